"""How one case writes its dates, sums and lists."""

from dataclasses import dataclass
from datetime import date
from string import Formatter
from typing import Any

# Not the calendar module's names, which follow the locale.
MONTHS = [
    "January",
    "February",
    "March",
    "April",
    "May",
    "June",
    "July",
    "August",
    "September",
    "October",
    "November",
    "December",
]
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

    def format_field(self, value: Any, format_spec: str) -> str:
        match value:
            case Dollars():
                return f"${value:,}" if self.groups_thousands else f"${value}"
            case date():
                return self.date_format.format(
                    month=MONTHS[value.month - 1],
                    day=value.day,
                    ordinal=_ordinal(value.day),
                    year=value.year,
                    iso=value.isoformat(),
                )
            case [only]:
                return str(only)
            case [*others, last]:
                comma = "," if self.serial_comma and len(others) > 1 else ""
                return f"{', '.join(map(str, others))}{comma} and {last}"
        return str(value)


def _ordinal(day: int) -> str:
    suffix = "th" if 11 <= day <= 13 else {1: "st", 2: "nd", 3: "rd"}.get(day % 10, "th")
    return f"{day}{suffix}"
