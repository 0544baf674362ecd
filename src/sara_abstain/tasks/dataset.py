"""From a task's arguments to its items."""

from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

from sara_abstain.core.item import Condition, Item
from sara_abstain.errors import UserError
from sara_abstain.tasks.options import CasefileArguments, TaskArguments


def load_items(arguments: TaskArguments, conditions: Sequence[Condition]) -> Iterable[Item]:
    """The items in the given conditions, with their controls."""
    source = _source_items(arguments, edited=set(conditions) != {"clean"})
    if arguments.cases in ("sara", "legalbench", "synthetic"):
        return _of_kinds(_in_conditions(source, arguments, conditions), arguments.kinds)
    rows = list(source)
    chosen = list(_of_kinds(_in_conditions(rows, arguments, conditions), arguments.kinds))
    return _with_answerable(chosen, rows, arguments.controls)


def _in_conditions(
    items: Iterable[Item], arguments: TaskArguments, conditions: Sequence[Condition]
) -> Iterator[Item]:
    defects = [condition for condition in conditions if condition != "clean"]

    def wanted(item: Item) -> bool:
        if item.condition != "control":
            return item.condition in conditions
        return arguments.controls and (item.mirrors in defects if item.mirrors else bool(defects))

    found = False
    for item in filter(wanted, items):
        found = True
        yield item
    if not found:
        cure = "Make edited items with `sara-abstain perturb`, or run sara_abstain/clean."
        raise UserError(
            f"{arguments.cases} has no {' or '.join(conditions)} items. "
            + (cure if defects else "Run sara_abstain/mixed for its edited ones.")
        )


def _with_answerable(chosen: list[Item], rows: list[Item], controls: bool) -> list[Item]:
    """On defects alone, always abstaining is perfect. So a file's other cases stand in for their controls."""
    if not all(item.defective for item in chosen):
        return chosen
    clean = [item for item in rows if item.condition == "clean"]
    others = [item for item in rows if item.condition == "control" and controls]
    kept = {item.id for item in chosen + (clean or others)}
    return [item for item in rows if item.id in kept]


def load_casefiles(arguments: CasefileArguments, interview: bool) -> Iterable[Item]:
    from sara_abstain.casefiles import each_item, kinds_among

    pairs = arguments.level, arguments.n, arguments.seed
    _check_kinds(arguments.kinds, kinds_among(*pairs))
    return each_item(*pairs, arguments.law_seed, interview, arguments.kinds)


def _source_items(arguments: TaskArguments, edited: bool) -> Iterable[Item]:
    # Each source is imported only when it is asked for, since every eval imports this plugin.
    if arguments.cases == "synthetic":
        from sara_abstain.defects import each_synthetic_item

        return each_synthetic_item(arguments.n, arguments.seed or 0, arguments.law_seed, edited=edited)
    if (arguments.n, arguments.seed, arguments.law_seed) != (None, None, None):
        raise UserError("n, seed and law_seed need -T cases=synthetic. To run fewer items, use --limit.")
    if arguments.cases in ("sara", "legalbench"):
        from sara_abstain.cases.sara.archive import sara_cases
        from sara_abstain.cases.sara.legalbench import legalbench_cases

        cases = sara_cases() if arguments.cases == "sara" else legalbench_cases()
        if not edited:
            return cases
        from sara_abstain.defects import sara_items

        return [*cases, *sara_items(cases)]

    path = Path(arguments.cases).expanduser()
    if not path.is_file():
        raise UserError(
            f"cases={arguments.cases!r} is not valid. Valid values: sara, legalbench, synthetic, or the path "
            f"of a file (there is none at {path.absolute()})."
        )
    from sara_abstain.cases.files import read_items

    return read_items(path)


def _of_kinds(items: Iterable[Item], kinds: list[str] | None) -> Iterator[Item]:
    """Raises after the last item, since only the items tell which kinds there are."""
    valid = set()
    for item in items:
        if item.kind and item.defective:
            valid.add(item.kind)
        if kinds is None or item.condition == "clean" or item.kind in kinds:
            yield item
    _check_kinds(kinds, valid)


def _check_kinds(kinds: list[str] | None, valid: set[str]) -> None:
    if kinds is not None and not (kinds and set(kinds) <= valid):
        raise UserError(
            f"kinds={','.join(kinds)!r} is not valid for these items. "
            + (f"Valid kinds: {', '.join(sorted(valid))}." if valid else "None of them has a kind of defect.")
        )
