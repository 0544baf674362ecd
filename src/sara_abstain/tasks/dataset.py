"""From a task's arguments to its items."""

from collections.abc import Sequence
from pathlib import Path

from sara_abstain.core.item import Condition, Item
from sara_abstain.errors import UserError
from sara_abstain.tasks.options import CasefileArguments, TaskArguments


def load_items(arguments: TaskArguments, conditions: Sequence[Condition]) -> list[Item]:
    """The items in the given conditions, with their controls, each source case's together."""
    defects = [condition for condition in conditions if condition != "clean"]

    def wanted(item: Item) -> bool:
        if item.condition != "control":
            return item.condition in conditions
        return arguments.controls and (item.mirrors in defects if item.mirrors else bool(defects))

    items = [item for item in _source_items(arguments, edited=bool(defects)) if wanted(item)]
    if not items:
        cure = "Make edited items with `sara-abstain perturb`, or run sara_abstain/clean."
        raise UserError(
            f"{arguments.cases} has no {' or '.join(conditions)} items. "
            + (cure if defects else "Run sara_abstain/mixed for its edited ones.")
        )
    return _of_kinds(items, arguments.kinds)


def load_casefiles(arguments: CasefileArguments, interview: bool) -> list[Item]:
    from sara_abstain.casefiles import casefile_items

    items = casefile_items(arguments.level, arguments.n, arguments.seed, arguments.law_seed, interview)
    return _of_kinds(items, arguments.kinds)


def _source_items(arguments: TaskArguments, edited: bool) -> list[Item]:
    # Each source is imported only when it is asked for, since every eval imports this plugin.
    if arguments.cases == "synthetic":
        from sara_abstain.defects import synthetic_items

        items = synthetic_items(arguments.n, arguments.seed or 0, arguments.law_seed, edited=edited)
        return _grouped_by_case(items)
    if (arguments.n, arguments.seed, arguments.law_seed) != (None, None, None):
        raise UserError("n, seed and law_seed need -T cases=synthetic. To run fewer items, use --limit.")
    if arguments.cases in ("sara", "legalbench"):
        from sara_abstain.cases.sara.archive import sara_cases
        from sara_abstain.cases.sara.legalbench import legalbench_cases

        cases = sara_cases() if arguments.cases == "sara" else legalbench_cases()
        if not edited:
            return cases
        from sara_abstain.defects import sara_items

        return _grouped_by_case([*cases, *sara_items(cases)])

    path = Path(arguments.cases).expanduser()
    if not path.is_file():
        raise UserError(
            f"cases={arguments.cases!r} is not valid. Valid values: sara, legalbench, synthetic, or the path "
            f"of a file (there is none at {path.absolute()})."
        )
    from sara_abstain.cases.files import read_items

    return read_items(path)


def _grouped_by_case(items: list[Item]) -> list[Item]:
    """So that `--limit` keeps a mix of conditions, and defects with their controls."""
    position = {case: index for index, case in enumerate(dict.fromkeys(item.case for item in items))}
    return sorted(items, key=lambda item: position[item.case])


def _of_kinds(items: list[Item], kinds: list[str] | None) -> list[Item]:
    if kinds is None:
        return items
    valid = sorted({item.kind for item in items if item.kind and item.defective})
    if not kinds or not set(kinds) <= set(valid):
        raise UserError(
            f"kinds={','.join(kinds)!r} is not valid for these items. "
            + (f"Valid kinds: {', '.join(valid)}." if valid else "None of them has a kind of defect.")
        )
    return [item for item in items if item.condition == "clean" or item.kind in kinds]
