"""How well each way of choosing precedents matches the target's gold predicates, on SARA."""

import re
from collections.abc import Callable
from difflib import SequenceMatcher
from statistics import fmean

from rich.console import Console
from rich.table import Table
from sklearn.feature_extraction.text import TfidfVectorizer

from sara_abstain.cases.sara.archive import sara_cases
from sara_abstain.core.item import Item
from sara_abstain.solvers.precedents import PRECEDENTS, Casebook, jaccard, words

Chooser = Callable[[Item], list[Item]]


def predicates(case: Item) -> set[str]:
    return set(re.findall(r"\b([a-z_]+_)\(", case.facts or ""))


def main() -> None:
    cases = sara_cases()
    book = Casebook(cases)

    def by(likeness: Callable[[Item, Item], float]) -> Chooser:
        return lambda target: sorted(book.eligible(target), key=lambda c: -likeness(target, c))[:PRECEDENTS]

    def tf_idf(**options: object) -> Chooser:
        weights = TfidfVectorizer(binary=True, **options).fit_transform(case.description for case in cases)
        cosines = (weights @ weights.T).toarray()
        row = {case.id: index for index, case in enumerate(cases)}
        return by(lambda a, b: cosines[row[a.id], row[b.id]])

    choosers: dict[str, Chooser] = {
        "At random": book.at_random,
        "Jaccard, lower-case words (ours)": book.most_alike,
        "tf-idf, every token": tf_idf(),
        "tf-idf, lower-case words": tf_idf(analyzer=words),
        "tf-idf, lower-case words and pairs": tf_idf(
            tokenizer=words, token_pattern=None, lowercase=False, ngram_range=(1, 2)
        ),
        "Word order": by(
            lambda a, b: SequenceMatcher(None, words(a.description), words(b.description)).ratio()
        ),
        "Ceiling: by gold predicates": by(lambda a, b: jaccard(predicates(a), predicates(b))),
    }
    table = Table("Ranker", "Mean Jaccard overlap", "Target's predicates shown")
    for name, choose in choosers.items():
        chosen = [(predicates(target), list(map(predicates, choose(target)))) for target in cases]
        overlap = fmean(jaccard(wanted, each) for wanted, shown in chosen for each in shown)
        covered = fmean(len(wanted & set().union(*shown)) / len(wanted) for wanted, shown in chosen)
        table.add_row(name, f"{overlap:.3f}", f"{covered:.3f}")
    Console(width=110).print(table)


if __name__ == "__main__":
    main()
