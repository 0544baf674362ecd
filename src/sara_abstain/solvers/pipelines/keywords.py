"""How far cue words go, with no law and no model. A benchmark that this passes does not need either."""

import re

from inspect_ai.solver import Generate, Solver, TaskState

from sara_abstain.core.decision import Decision, abstained, answered
from sara_abstain.core.question import years_in
from sara_abstain.core.text import sentences
from sara_abstain.records import item_in
from sara_abstain.solvers.catalog import listed
from sara_abstain.solvers.pipeline import Pipeline

_STRANGER = re.compile(r"\bneighbou?r\b")
_YEAR_OF_BIRTH_OR_DEATH = re.compile(r"(born|died|passed away|accident|attack) in \d{4}")
_VAGUE_SUM = re.compile(r"(undisclosed|unspecified|unstated|certain) (amount|sum)")
_SUM = re.compile(r"earned|makes?\b|was paid|income|salary|wages|remuneration|deductions\b|a deduction")
_DENIAL = re.compile(r"\b(?:no|not|never|none|nothing|nobody|neither)\b(.*)")
_KIN = re.compile(r"related|\b(child|children|son|daughter|father|mother|brother|sister)\b")
_STATUS = re.compile(r"spouse|married|return|joint|depend|live|home|itemize|work|employ|service|blind|alien")
_SECOND_STATEMENT = re.compile(
    r"unmarried|single|apart|filed .*(separate|jointly|their own)|eyesight|resident of|all sources|total"
    r"|had income of|(took|claimed) .*itemized|received .*(interest|dividends)|turned \d|was \d+ years"
)


@listed
def keywords() -> Solver:
    """Abstain on cue words about the year and the people asked about. Otherwise answer $0."""

    async def decide(state: TaskState, generate: Generate) -> Decision:
        item = item_in(state)
        return abstained("declined") if has_cue(item.description, item.taxpayer, item.year) else answered(0)

    return Pipeline("keywords", decide)


def has_cue(description: str, taxpayer: str | None, year: int | None) -> bool:
    return any(_is_cue(one, taxpayer, year) for one in sentences(description) if not _STRANGER.search(one))


def _is_cue(sentence: str, taxpayer: str | None, year: int | None) -> bool:
    years = years_in(sentence) or ([year] if year else [])
    if year and not min(years) <= year <= max(years):
        return bool(_YEAR_OF_BIRTH_OR_DEATH.search(sentence))
    if _VAGUE_SUM.search(sentence) or _YEAR_OF_BIRTH_OR_DEATH.search(sentence):
        return True
    if denial := _DENIAL.search(sentence):
        if "income" in denial[1]:  # Cases often say that somebody else had none.
            return bool(taxpayer and re.search(rf"{re.escape(taxpayer)} \w+ no", sentence))
        return bool(_KIN.search(denial[1]) or (_STATUS.search(denial[1]) and years_in(sentence)))
    return bool(("$" not in sentence and _SUM.search(sentence)) or _SECOND_STATEMENT.search(sentence))
