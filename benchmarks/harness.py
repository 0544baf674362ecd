"""What every benchmark shares: a CPU clock that counts child processes, and the table of ratios."""

from dataclasses import dataclass

import psutil
from rich.console import Console
from rich.table import Table


@dataclass(frozen=True)
class Ratio:
    """`top / bottom`, with the bound that it is held to."""

    work: str
    top: float
    bottom: float
    unit: str
    at_least: float | None = None
    at_most: float | None = None

    @property
    def value(self) -> float:
        return self.top / self.bottom

    @property
    def met(self) -> bool:
        return (self.at_least or 0) <= self.value <= (self.at_most or float("inf"))


def cpu_seconds() -> float:
    """CPU time so far of this process and of all its descendants, living or reaped."""
    me = psutil.Process()
    total = 0.0
    for process in [me, *me.children(recursive=True)]:
        try:
            times = process.cpu_times()
        except psutil.NoSuchProcess:
            continue
        total += times.user + times.system + times.children_user + times.children_system
    return total


def show(ratios: list[Ratio]) -> None:
    table = Table("Work", "Measured", "Ratio", "Target", "Met")
    for ratio in ratios:
        target = f"at least {ratio.at_least}" if ratio.at_least else f"at most {ratio.at_most}"
        measured = f"{ratio.top:,.2f} / {ratio.bottom:,.2f} {ratio.unit}"
        table.add_row(ratio.work, measured, f"{ratio.value:.2f}", target, "yes" if ratio.met else "NO")
    Console(width=150).print(table)
