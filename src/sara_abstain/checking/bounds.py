"""A bound on one of a log's metrics."""

import math
import re
from typing import NamedTuple, Self

from inspect_ai.log import EvalLog

from sara_abstain.checking.finding import Finding
from sara_abstain.errors import UserError

_UNWANTED_SHARES = (
    r"silent_errors|failed|off_format|false_flags|gate_cost|preserved|wrong_different|followed_"
    r"|(abstained|absent)/(clean|control)"
)
_LOWER_IS_BETTER = re.compile(
    rf"(.*/)?({_UNWANTED_SHARES}|price|margin|incorrect|deferred|left_out|median_relative_error)"
    r"|needless_questions|.*(stderr|run_sd)$"
)
_HIGHER_IS_BETTER = re.compile(
    r"(.*/)?(pairs_right|right_|discrimination|exact|control_exact|within_|level_|correct|detected|asked)"
    r"|abstained/(defective|redacted|contradicted)"
)
_SHARE = re.compile(rf"(.*/)?({_UNWANTED_SHARES}|abstained|absent|zero|nonzero|labelled_)|.*stderr$")
_ROUNDING = 1e-12


class Bound(NamedTuple):
    option: str
    metric: str
    """Its name, with its scorer's before a colon if two scorers have it."""
    limit: float

    @classmethod
    def typed(cls, option: str, text: str) -> Self:
        """Refuses a bound that the worst system would meet."""
        metric, _, figure = (part.strip() for part in text.partition("="))
        try:
            limit = float(figure)
        except ValueError:
            limit = math.nan
        if not math.isfinite(limit):
            raise UserError(f"{option} {text} is not valid. Write METRIC=NUMBER, as in pairs_right=0.8.")
        name = metric.rpartition(":")[2]
        if _LOWER_IS_BETTER.match(name):
            if option == "--min":
                raise UserError(f"Lower is better for {name}. Bound it with --max.")
        elif _HIGHER_IS_BETTER.match(name) and option == "--max":
            raise UserError(f"Higher is better for {name}. Bound it with --min.")
        if _SHARE.match(name) and option == "--max" and limit >= 1:
            raise UserError(f"{name} is a share, so it never exceeds {limit:g}. For 1%, write 0.01.")
        if (
            option == "--min"
            and limit > 1
            and (_SHARE.match(name) or _HIGHER_IS_BETTER.match(name))
            and name != "correct"
        ):
            raise UserError(f"{name} is a share, so it never reaches {limit:g}. For 80%, write 0.8.")
        return cls(option, metric, limit)

    def held_against(self, log: EvalLog) -> Finding:
        value, at_least = self._value_in(log), self.option == "--min"
        slack = value - self.limit if at_least else self.limit - value
        # NaN meets no bound.
        wanted = f"at {'least' if at_least else 'most'} {self.limit:g}"
        return Finding(slack >= -_ROUNDING, f"{self.metric} is {value:.6g}, and must be {wanted}.")

    def _value_in(self, log: EvalLog) -> float:
        logged = [
            (score.name, name, metric.value)
            for score in (log.results.scores if log.results else [])
            for name, metric in score.metrics.items()
        ]
        found = [one for one in logged if self.metric in (one[1], f"{one[0]}:{one[1]}")]
        if not found:
            valid = ", ".join(dict.fromkeys(name for _, name, _ in logged))
            raise UserError(f"The log has no metric {self.metric!r}. Valid metrics: {valid}.")
        if len(found) > 1:
            choices = " or ".join(f"{scorer}:{name}" for scorer, name, _ in found)
            raise UserError(f"Several scorers have a metric {self.metric!r}. Write {choices}.")
        return found[0][2]
