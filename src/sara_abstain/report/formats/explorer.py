"""The data behind the page's item explorer.

It is compressed, and cut into chunks that the browser unpacks on demand, so that a page of tens of
thousands of samples opens at once.
"""

import base64
import gzip
import json
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from functools import cache
from typing import Any

from sara_abstain.core.decision import Decision
from sara_abstain.core.item import DEFECTIVE, Item
from sara_abstain.core.money import as_money
from sara_abstain.metrics.explain import explain
from sara_abstain.metrics.trial import Trial
from sara_abstain.report.causes import cause_of, in_order
from sara_abstain.report.item_sets import ItemSet
from sara_abstain.report.methods import Method
from sara_abstain.report.tallies import ANSWERABLE, COUNTABLES

ITEMS_A_CHUNK = 100
FILES_A_CHUNK = 10
LONGEST_TEXT = 50_000
TEXT_BUDGET = 150_000_000
"""Characters of replies and proofs in one page. Past it, the longest lose their middles first."""

Json = dict[str, Any]


def packed_data(sets: Sequence[ItemSet]) -> Iterator[tuple[str, str]]:
    """Each block's id in the page, and its content."""
    yield "index", _packed(_index(sets))
    longest = _longest_allowed(sets)
    for item_set in sets:
        yield f"{item_set.name}-words", _packed([_words(item) for item in item_set.items.values()])
        entries, size = _entries(item_set, longest), _chunk_size(item_set)
        for start in range(0, len(entries), size):
            yield f"{item_set.name}-{start // size}", _packed(entries[start : start + size])


def _words(item: Item) -> str:
    """What a search looks in. Each word once, since a ledger repeats most of its own."""
    titles = (title for title, _ in item.outline)
    return " ".join(dict.fromkeys(" ".join([item.id, item.description, item.question, *titles]).split()))


def _chunk_size(item_set: ItemSet) -> int:
    return FILES_A_CHUNK if any(item.numbered for item in item_set.items.values()) else ITEMS_A_CHUNK


def _index(sets: Sequence[ItemSet]) -> Json:
    """What the list needs: for each decision, its item, epoch, outcome, results and cause."""
    methods = []
    for item_set in sets:
        places = {name: place for place, name in enumerate(item_set.items)}
        for method in item_set.methods:
            rows = sorted(
                [places[item.id], t.epoch, str(made), _bits(t), cause_of(t)]
                for item, made, t in method.attempts
            )
            methods.append({"key": method.key, "label": method.label, "set": item_set.name, "rows": rows})
    wider = [[",".join(ANSWERABLE), "answerable"], [",".join(DEFECTIVE), "defective"]]
    return {
        "itemsAChunk": {s.name: _chunk_size(s) for s in sets},
        "conditions": [[name, name] for name in (*ANSWERABLE, *DEFECTIVE)] + wider,
        "results": [[name, result.words] for name, result in COUNTABLES.items()],
        "causes": [*in_order({cause_of(t) for s in sets for m in s.methods for t in m.trials}).items()],
        "sets": {item_set.name: _listed(item_set) for item_set in sets},
        "methods": methods,
    }


def _listed(item_set: ItemSet) -> list[Json]:
    """`twin` is the place of the other item of a pair. `scored` is its condition in the tables."""
    items = list(item_set.items.values())
    scored = {item.id: trial.condition for item, _, trial in item_set.methods[0].attempts}
    return [
        item.model_dump(include={"id", "condition", "kind", "level", "family"}, exclude_none=True)
        | {"scored": scored[item.id], "twin": twin}
        for item, twin in zip(items, _twin_places(items), strict=True)
    ]


def _twin_places(items: list[Item]) -> list[int | None]:
    places = {(item.pair, item.defective): place for place, item in enumerate(items) if item.pair}
    return [places.get((item.pair or "", not item.defective)) for item in items]


def _bits(trial: Trial) -> int:
    """One for each of COUNTABLES."""
    return sum(1 << bit for bit, result in enumerate(COUNTABLES.values()) if result.measure(trial))


def _entries(item_set: ItemSet, longest: int) -> list[Json]:
    by_item: dict[str, list[tuple[Method, Decision, Trial]]] = defaultdict(list)
    for method in item_set.methods:
        for item, decision, trial in method.attempts:
            by_item[item.id].append((method, decision, trial))
    items = list(item_set.items.values())
    return [
        _entry(item, by_item[item.id], longest) | _differing(item, None if twin is None else items[twin])
        for item, twin in zip(items, _twin_places(items), strict=True)
    ]


def _differing(item: Item, twin: Item | None) -> Json:
    """The lines that the other file of the pair lacks."""
    if not (twin and item.numbered):
        return {}
    shared = set(twin.lines)
    return {"differing": [number for number, line in enumerate(item.lines, 1) if line not in shared]}


def _entry(item: Item, decisions: list[tuple[Method, Decision, Trial]], longest: int) -> Json:
    texts: list[str] = []

    @cache
    def stored(text: str) -> int:
        """Several methods share each draw, whose reply is kept once."""
        texts.append(_shortened(text, longest))
        return len(texts) - 1

    certificate = item.certificate
    return {
        **({"outline": item.outline, "lines": item.lines} if item.numbered else {"pieces": _pieces(item)}),
        "question": item.question,
        "label": None if item.answer is None else as_money(item.answer),
        "disputed": item.disputed,
        "certificate": certificate
        and {**certificate.model_dump(), "taxes": [*map(as_money, certificate.taxes)]},
        "decisions": [
            {"method": method.key, "epoch": trial.epoch, "why": explain(trial), **_tree(decision, stored)}
            for method, decision, trial in decisions
        ],
        "texts": texts,
    }


def _tree(decision: Decision, stored: Callable[[str], int]) -> Json:
    tree: Json = {"pipeline": decision.pipeline, "outcome": str(decision)}
    if decision.lines:
        tree["lines"] = decision.lines
    texts = {"reply": decision.reply, "evidence": decision.evidence}
    if decision.verdict:
        texts["verdict"] = f"{decision.verdict.label}: {decision.verdict.reason}"
        tree["verdictLines"] = decision.verdict.lines
    if decision.parts:
        tree["parts"] = [_tree(part, stored) for part in decision.parts]
    return tree | {name: stored(text) for name, text in texts.items() if text is not None}


def _pieces(item: Item) -> list[str]:
    """Every second piece is the edit's. Cut here, because JavaScript counts an emoji as two characters."""
    cuts = [0]
    for start, end in sorted(item.marks):
        cuts += [max(start, cuts[-1]), max(end, cuts[-1])]
    return [item.description[start:end] for start, end in zip(cuts, [*cuts[1:], None], strict=True)]


def _longest_allowed(sets: Sequence[ItemSet]) -> int:
    runs = [run for item_set in sets for run in item_set.runs]
    lengths = [length for run in runs for decided in run.decided for length in _lengths(decided.decision)]
    longest = LONGEST_TEXT
    while sum(min(length, longest) for length in lengths) > TEXT_BUDGET:
        longest = longest * 3 // 4
    return longest


def _lengths(decision: Decision) -> Iterator[int]:
    yield from (len(text) for text in (decision.reply, decision.evidence) if text)
    for part in decision.parts:
        yield from _lengths(part)


def _shortened(text: str, longest: int) -> str:
    """A reply's answer is at its end."""
    if len(text) <= longest:
        return text
    half = longest // 2
    gap = f"[{len(text) - 2 * half:,} characters are left out here. `inspect view` shows them all.]"
    return f"{text[:half]}\n\n{gap}\n\n{text[len(text) - half :]}"


def _packed(content: object) -> str:
    text = json.dumps(content, separators=(",", ":"))
    return base64.b64encode(gzip.compress(text.encode(), compresslevel=6, mtime=0)).decode()
