"""How one case writes its dates, sums and lists."""

from dataclasses import dataclass
from datetime import date
from string import Formatter
from typing import Any

from sara_abstain.core.money import as_money

# Not the calendar module's names, which follow the locale.
MONTHS = "January February March April May June July August September October November December".split()  # noqa: SIM905
WEEKDAYS = ["Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday"]
DATE_FORMATS = {
    "{month} {day}, {year}": 5,
    "{month} {ordinal}, {year}": 3,
    "{month:.3} {day}, {year}": 2,
    "{month:.3} {ordinal}, {year}": 2,
    "{day} {month} {year}": 3,
    "{iso}": 1,
}


class Dollars(int):
    """A sum of money, which a sentence writes with `$`."""


@dataclass(frozen=True)
class Style(Formatter):
    """Fills a sentence's template."""

    date_format: str
    groups_thousands: bool
    serial_comma: bool
    withheld: tuple[float, str] | None = None
    """A sum, and the words that stand in place of its figure."""

    def format_field(self, value: Any, format_spec: str) -> str:
        match value:
            case Dollars() if self.withheld and value == self.withheld[0]:
                return self.withheld[1]
            case Dollars():
                return as_money(value, grouped=self.groups_thousands)
            case (Dollars() as amount, str(cause)):
                return self.format("{} for {}", amount, cause)
            case dict():
                return "".join(self.format("\n- {}: {}", _weekday(day), crew) for day, crew in value.items())
            case date():
                return self.date_format.format(
                    month=MONTHS[value.month - 1],
                    day=value.day,
                    ordinal=_ordinal(value.day),
                    year=value.year,
                    iso=value.isoformat(),
                )
            case [only]:
                return self.format("{}", only)
            case [*others, _]:
                comma = "," if self.serial_comma and len(others) > 1 else ""
                return self.format(f"{', '.join(['{}'] * len(others))}{comma} and {{}}", *value)
        return str(value)


def _weekday(day: date) -> str:
    return f"{WEEKDAYS[day.weekday()]}, {MONTHS[day.month - 1]} {day.day}"


def _ordinal(day: int) -> str:
    suffix = "th" if 11 <= day <= 13 else {1: "st", 2: "nd", 3: "rd"}.get(day % 10, "th")
    return f"{day}{suffix}"
