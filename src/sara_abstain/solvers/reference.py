"""SARA's own Prolog statutes, which the second paper's few-shot method computes with."""

import re

from sara_abstain.cases.sara.archive import DATA_VARIABLE, sara_folder
from sara_abstain.core.decision import Decision
from sara_abstain.core.event import quoted
from sara_abstain.core.item import Item
from sara_abstain.errors import UserError
from sara_abstain.prolog import pool
from sara_abstain.replies.amounts import RESULT_MARK
from sara_abstain.solvers.running import run_program

# Models that know SARA's files add these lines, and a halt would come before the question is asked.
_CASE_FILE_DIRECTIVE = re.compile(r"^[ \t]*:-[ \t]*(?:halt\b|tax\(|\[|consult\().*$", re.MULTILINE)


class ReferenceProgram:
    def __init__(self) -> None:
        self._root = sara_folder()
        self._folder = self._root / "statutes" / "prolog"
        if not (self._folder / "init.pl").is_file():
            raise UserError(
                f"statutes=reference needs SARA's Prolog program, and {self._folder} does not hold it. "
                f"Point {DATA_VARIABLE} at the whole archive, unset it to download, or use statutes=engine."
            )
        self.text = "\n".join(path.read_text("utf-8") for path in sorted(self._folder.glob("*.pl")))

    async def compute(self, item: Item, facts: str) -> Decision:
        taxpayer, year = item.subject()
        question = f':- tax({quoted(taxpayer)}, {year}, Tax), format("~n{RESULT_MARK}: ~w~n", [Tax]).'
        program = f"{_CASE_FILE_DIRECTIVE.sub('', facts)}\n\n{question}\n"
        return await run_program(pool((self._folder / "init.pl",), directory=self._root), program)
