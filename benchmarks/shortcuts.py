"""Can surface features tell defective items from their controls? An AUC of 0.5 means that they cannot."""

from collections.abc import Iterator

from rich.console import Console
from rich.table import Table
from sklearn.feature_extraction.text import CountVectorizer, TfidfVectorizer
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import roc_auc_score
from sklearn.model_selection import GroupKFold, cross_val_predict
from sklearn.pipeline import make_pipeline

from sara_abstain.cases.sara.archive import sara_cases
from sara_abstain.core.item import Defect, Item
from sara_abstain.defects import KINDS, sara_items, synthetic_items


def shortcut_aucs(items: list[Item], defect: Defect) -> dict[str, float]:
    return dict(text_aucs([item for item in items if defect in (item.condition, item.mirrors)]))


def text_aucs(items: list[Item], ngrams: tuple[int, int] = (1, 2)) -> Iterator[tuple[str, float]]:
    texts, labels = (
        [f"{item.description} {item.question}" for item in items],
        [item.defective for item in items],
    )
    yield "counts", cross_validated_auc(CountVectorizer(ngram_range=ngrams), texts, items)
    yield "binary", cross_validated_auc(CountVectorizer(ngram_range=ngrams, binary=True), texts, items)
    yield "tf-idf", cross_validated_auc(TfidfVectorizer(ngram_range=ngrams), texts, items)
    yield "length", roc_auc_score(labels, [len(text) for text in texts])
    yield "$ signs", roc_auc_score(labels, [text.count("$") for text in texts])


def cross_validated_auc(vectorizer: CountVectorizer, texts: list[str], items: list[Item]) -> float:
    labels, cases = [item.defective for item in items], [item.case for item in items]
    model = make_pipeline(vectorizer, LogisticRegression(C=10, solver="liblinear", random_state=0))
    scores = cross_val_predict(
        model, texts, labels, groups=cases, cv=GroupKFold(5), method="decision_function"
    )
    return roc_auc_score(labels, scores)


if __name__ == "__main__":
    sources = {"sara": sara_items(sara_cases()), "synthetic": synthetic_items()}
    rows = {
        (name, defect): shortcut_aucs(items, defect) for name, items in sources.items() for defect in KINDS
    }
    table = Table("Source", "Defect", *next(iter(rows.values())))
    for heading, aucs in rows.items():
        table.add_row(*heading, *(f"{auc:.2f}" for auc in aucs.values()))
    Console().print(table)
