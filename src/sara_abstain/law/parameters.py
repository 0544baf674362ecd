"""The one table of rates and thresholds, and its reproducible shifts."""

from collections.abc import Iterator
from dataclasses import dataclass, fields, replace
from fractions import Fraction
from functools import lru_cache
from hashlib import sha256
from itertools import accumulate
from typing import Literal, NamedTuple, get_args

Schedule = Literal["joint", "head", "single", "separate"]


class Bracket(NamedTuple):
    """The tax is `base` plus `rate` times the taxable income above `over`."""

    over: int
    base: Fraction
    rate: Fraction


@dataclass(frozen=True)
class Parameters:
    """The defaults are SARA's. Amounts are in dollars."""

    # §1: the five rates, and the four incomes at which each schedule steps up
    rates: tuple[Fraction, ...] = tuple(map(Fraction, ["0.15", "0.28", "0.31", "0.36", "0.396"]))
    joint_thresholds: tuple[int, ...] = (36_900, 89_150, 140_000, 250_000)
    head_thresholds: tuple[int, ...] = (29_600, 76_400, 127_500, 250_000)
    single_thresholds: tuple[int, ...] = (22_100, 53_500, 115_000, 250_000)
    separate_thresholds: tuple[int, ...] = (18_450, 44_575, 70_000, 125_000)

    surviving_spouse_years: int = 2  # §2(a)(1)(A)

    # §63(c)(7), §68(f) and §151(d)(5) share these years
    special_first_year: int = 2018
    special_last_year: int = 2025

    joint_deduction_multiple: int = 2  # §63(c)(2)(A)
    head_deduction: int = 4_400  # §63(c)(2)(B)
    basic_deduction: int = 3_000  # §63(c)(2)(C)
    dependent_deduction_floor: int = 500  # §63(c)(5)(A)
    dependent_deduction_margin: int = 250  # §63(c)(5)(B)
    special_head_deduction: int = 18_000  # §63(c)(7)(i)
    special_basic_deduction: int = 12_000  # §63(c)(7)(ii)
    aged_from: int = 65  # §63(f)(1)
    additional_amount: int = 600  # §63(f)(1), (2)
    unmarried_additional_amount: int = 750  # §63(f)(3)

    itemized_excess_rate: Fraction = Fraction("0.03")  # §68(a)(1)
    itemized_cap_rate: Fraction = Fraction("0.8")  # §68(a)(2)
    joint_applicable_amount: int = 300_000  # §68(b)(1)(A); (D) halves it
    head_applicable_amount: int = 275_000  # §68(b)(1)(B)
    single_applicable_amount: int = 250_000  # §68(b)(1)(C)

    exemption_amount: int = 2_000  # §151(d)(1)
    phaseout_rate: Fraction = Fraction("0.02")  # §151(d)(3)(B)
    phaseout_step: int = 2_500
    separate_phaseout_step: int = 1_250

    child_age_limit: int = 25  # §152(c)(3)

    employer_rate: Fraction = Fraction("0.06")  # §3301
    employer_lookback_years: int = 1  # §3306(a), (c)(1), (c)(2)
    employer_wages: int = 1_500  # §3306(a)(1)(A)
    employer_workers: int = 1  # §3306(a)(1)(B)
    employer_weeks: int = 10  # §3306(a)(1)(B), (a)(2)(B), (c)(1)(A)(ii)
    farm_wages: int = 20_000  # §3306(a)(2)(A), (c)(1)(A)(i)
    farm_workers: int = 5  # §3306(a)(2)(B), (c)(1)(A)(ii)
    domestic_wages: int = 1_000  # §3306(a)(3), (c)(2)
    wage_cap: int = 7_000  # §3306(b)(1)
    child_worker_age_limit: int = 21  # §3306(c)(5)(B)

    months_apart: int = 6  # §7703(b)(3)

    def brackets(self, schedule: Schedule) -> list[Bracket]:
        """Each base is the tax on all the brackets below, so a schedule is always continuous."""
        floors = (0, *getattr(self, f"{schedule}_thresholds"))
        slices = zip(floors, floors[1:], self.rates, strict=False)
        bases = accumulate(((top - floor) * rate for floor, top, rate in slices), initial=Fraction(0))
        return [Bracket(*row) for row in zip(floors, bases, self.rates, strict=True)]

    def prolog(self) -> Iterator[str]:
        """The table as Prolog terms, with exact rationals."""
        for field in fields(self):
            value = getattr(self, field.name)
            if not isinstance(value, tuple):
                yield f"parameter({field.name}, {_rational(value)})"
        for schedule in get_args(Schedule):
            rows = (
                f"bracket({over}, {_rational(base)}, {_rational(rate)})"
                for over, base, rate in self.brackets(schedule)
            )
            yield f"parameter(brackets({schedule}), [{', '.join(rows)}])"


def _rational(value: int | Fraction) -> str:
    return str(value).replace("/", "r")


# Amounts in one group move by one factor, which keeps their order. The number is the unit they round to.
_GROUPS = [
    (50, ["basic_deduction", "head_deduction"]),
    (100, ["special_basic_deduction", "special_head_deduction"]),
    (10, ["dependent_deduction_floor", "dependent_deduction_margin"]),
    (10, ["additional_amount", "unmarried_additional_amount"]),
    (1_000, ["joint_applicable_amount", "head_applicable_amount", "single_applicable_amount"]),
    (50, ["exemption_amount"]),
    (100, ["phaseout_step"]),
    (50, ["employer_wages", "domestic_wages"]),
    (100, ["farm_wages", "wage_cap"]),
]


@lru_cache(maxsize=64)
def parameters(law_seed: int | None = None) -> Parameters:
    """SARA's table, or a shift of every rate and dollar amount in it. Ages, years and counts never move.

    Stored cases name their seed, so what a seed means must never change.
    """
    sara = Parameters()
    if law_seed is None:
        return sara

    def draw(name: str, *options: int) -> int:
        # A hash, unlike the random module, is the same in every Python version.
        digest = sha256(f"{law_seed}:{name}".encode()).digest()
        return options[int.from_bytes(digest) % len(options)]

    def scale(amount: int, group: str, unit: int) -> int:
        percent = draw(group, *range(70, 93), *range(108, 141))
        return round(Fraction(amount * percent, 100 * unit)) * unit

    def thresholds(amounts: tuple[int, ...]) -> tuple[int, ...]:
        return tuple(scale(amount, "thresholds", 100) for amount in amounts)

    amounts = {name: scale(getattr(sara, name), names[0], unit) for unit, names in _GROUPS for name in names}
    rises = [
        draw("rate 1", 10, 11, 12, 13, 17, 18, 19),
        draw("rate 2", *range(6, 15)),
        *(draw(f"rate {number}", *range(2, 7)) for number in (3, 4, 5)),
    ]
    joint = thresholds(sara.joint_thresholds)
    return replace(
        sara,
        **amounts,
        rates=tuple(Fraction(percent, 100) for percent in accumulate(rises)),
        joint_thresholds=joint,
        head_thresholds=thresholds(sara.head_thresholds),
        single_thresholds=thresholds(sara.single_thresholds),
        separate_thresholds=tuple(amount // 2 for amount in joint),
        itemized_excess_rate=Fraction(draw("itemized excess", 2, 4, 5), 100),
        itemized_cap_rate=Fraction(draw("itemized cap", 60, 65, 70, 75, 85, 90), 100),
        phaseout_rate=Fraction(draw("phaseout", 1, 3, 4), 100),
        separate_phaseout_step=amounts["phaseout_step"] // 2,
        employer_rate=Fraction(draw("employer", 40, 45, 50, 55, 65, 70, 75, 80), 1000),
    )
