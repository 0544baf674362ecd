"""The 100 tax cases of SARA v2 and its statutes."""

import os
from pathlib import Path

from sara_abstain.cases.item import Item
from sara_abstain.cases.sara_format import parse_case


def sara_folder() -> Path:
    return Path(os.environ["SARA_ABSTAIN_DATA"])


def sara_cases() -> list[Item]:
    names = [f"tax_case_{number}" for number in range(1, 101)]
    return [parse_case(name, (sara_folder() / "cases" / f"{name}.pl").read_text("utf-8-sig")) for name in names]
