"""Our plain-language statement of the law, with the figures of the parameter table."""

from dataclasses import asdict
from fractions import Fraction
from functools import lru_cache
from pathlib import Path

from sara_abstain.core.money import as_money
from sara_abstain.law.parameters import Parameters, Schedule, parameters

CONVENTIONS = Path(__file__).with_name("conventions.md").read_text("utf-8")
"""What SARA's labels depend on and its statutes do not say. Our own statement of the law includes it all."""

_TITLES: dict[Schedule, str] = {
    "joint": "Joint, or surviving spouse",
    "head": "Head of household",
    "single": "Single",
    "separate": "Separate",
}
_NOT_DOLLARS = ("_year", "_years", "_from", "_limit", "_weeks", "_workers")


@lru_cache(maxsize=64)
def plain_statement(law_seed: int | None = None) -> str:
    """The whole law as the engine applies it, with every convention that a label can depend on."""
    law = parameters(law_seed)
    figures = asdict(law) | {
        "joint_deduction": law.joint_deduction_multiple * law.basic_deduction,
        "special_joint_deduction": law.joint_deduction_multiple * law.special_basic_deduction,
        "separate_applicable_amount": law.joint_applicable_amount // 2,
    }
    words = {name: _in_words(name, value) for name, value in figures.items() if not isinstance(value, tuple)}
    schedules = "\n\n".join(_schedule(law, schedule) for schedule in _TITLES)
    return Path(__file__).with_suffix(".md").read_text("utf-8").format(**words, schedules=schedules)


def _in_words(name: str, value: int | Fraction) -> str:
    if name.endswith("_rate"):
        return _percent(value)
    return str(value) if name.endswith(_NOT_DOLLARS) else as_money(value)


def _schedule(law: Parameters, schedule: Schedule) -> str:
    first, *others = law.brackets(schedule)
    lines = [f"{_TITLES[schedule]}:", "", f"- up to {as_money(others[0].over)}: {_percent(first.rate)} of it"]
    for bracket, above in zip(others, [*others[1:], None], strict=True):
        limit = f" and up to {as_money(above.over)}" if above else ""
        floor = as_money(bracket.over)
        tax = f"{as_money(bracket.base)} plus {_percent(bracket.rate)} of the part above {floor}"
        lines.append(f"- above {floor}{limit}: {tax}")
    return "\n".join(lines)


def _percent(rate: int | Fraction) -> str:
    return f"{float(rate * 100):g}%"
