"""SARA's tax cases as LegalBench publishes them: the same texts, without facts."""

import re
from typing import Any

from sara_abstain.cases.sara.pins import is_sara_statute, pins, text_digest
from sara_abstain.core.item import Item
from sara_abstain.core.money import parse_dollars
from sara_abstain.core.text import normalise
from sara_abstain.errors import UserError

DATASET = "nguha/legalbench"
CONFIGURATION = "sara_numeric"


def legalbench_cases() -> list[Item]:
    """The training and test rows together, under SARA's ids and in SARA's order."""
    from datasets import load_dataset

    try:
        splits = load_dataset(DATASET, CONFIGURATION)
    except (OSError, ValueError, RuntimeError) as error:
        raise UserError(
            f"Could not load {DATASET} from Hugging Face ({type(error).__name__}). Check the connection, "
            "or use -T cases=sara, or pass a copy of its TSV file as -T cases=FILE."
        ) from error

    rows = [row for split in splits.values() for row in split]
    found = {text_digest(case): case for case in map(_case, rows)}
    statutes = restore_line_breaks(rows[0]["statute"])
    differing = [name for name, pin in pins()["cases"].items() if pin["text"] not in found]
    if differing or not is_sara_statute(statutes):
        raise UserError(
            f"{DATASET} differs from the pinned SARA in {', '.join(differing[:5]) or 'its statutes'}. "
            "Use -T cases=sara, or pass its TSV file as -T cases=FILE to run it as it is."
        )
    return [
        found[pin["text"]].having(id=name, case=name, statute=statutes, disputed=pin["disputed"])
        for name, pin in pins()["cases"].items()
    ]


def restore_line_breaks(text: str) -> str:
    """LegalBench writes a line break as ` <br> `."""
    return re.sub(r" ?<br> ?", "\n", text).strip()


def _case(row: dict[str, Any]) -> Item:
    return Item(
        id="",
        case="",
        description=normalise(restore_line_breaks(row["description"])),
        question=normalise(row["question"]),
        answer=parse_dollars(str(row["answer"])),
    )
