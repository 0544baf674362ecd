"""A log against an earlier one of the same items, paired by source case."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from functools import partial
from statistics import fmean

from sara_abstain.checking.finding import Finding
from sara_abstain.core.money import as_money
from sara_abstain.errors import UserError
from sara_abstain.metrics import aggregates
from sara_abstain.metrics.estimate import Estimate, mean
from sara_abstain.metrics.measures import Measure, abstained, deferred, right_decision
from sara_abstain.metrics.trial import Trial
from sara_abstain.report.logs import Run

Trials = dict[str, list[Trial]]
"""Each item's, one an epoch."""

_ESTIMATES: dict[str, Callable[[Sequence[Trial]], Estimate | None]] = {
    "right_decisions": partial(mean, measure=right_decision),
    "discrimination": aggregates.discrimination,
    "pairs_right": aggregates.pairs_right,
}


def compared(run: Run, earlier: Run) -> list[Finding]:
    """On right decisions and on the headline. Always abstaining can keep the first and lose the second."""
    _require_same_items(run, earlier)
    now, before = _trials(run), _trials(earlier)
    headline = run.header.results and run.header.results.headline
    names = [name for name in _ESTIMATES if name in ("right_decisions", headline and headline.metric)]
    findings = [finding for name in names if (finding := _tested(name, now, before))]
    if not findings:
        raise UserError("A comparison needs at least two source cases with answers. Run more items.")

    measures: list[Measure] = [right_decision, _right_call] if "discrimination" in names else [right_decision]
    worse = [name for name in now if any(_rate(now[name], m) < _rate(before[name], m) for m in measures)]
    was, is_now = _decisions(earlier), _decisions(run)
    details = [f"Items that got worse: {len(worse):,}"]
    details += [f"{name} (right: {_wanted(now[name][0])}): {was[name]} -> {is_now[name]}" for name in worse]
    return [*findings[:-1], findings[-1]._replace(details=details)]


def _require_same_items(run: Run, earlier: Run) -> None:
    versions = [str(one.header.eval.task_version) for one in (run, earlier)]
    if versions[0] != versions[1]:
        fault = f"they are of task versions {' and '.join(versions)}"
    elif unshared := sorted(run.items.keys() ^ earlier.items.keys()):
        fault = f"{len(unshared):,} items, such as {unshared[0]}, are in only one of them"
    elif changed := [name for name, item in run.items.items() if item != earlier.items[name]]:
        fault = f"{len(changed):,} items, such as {changed[0]}, differ in their text, label or law"
    else:
        return
    raise UserError(f"The logs cannot be compared: {fault}. Run both systems on the same items.")


def _tested(name: str, now: Trials, before: Trials) -> Finding | None:
    new, old = (_ESTIMATES[name]([trial for own in log.values() for trial in own]) for log in (now, before))
    if new is None or old is None or (margin := (new - old).margin()) is None:
        return None
    change = new.value - old.value
    worse = change + margin < -1e-12
    return Finding(
        not worse,
        f"{name} went from {old.value:.3f} to {new.value:.3f}: {change:+.3f} ± {margin:.3f} over "
        f"{len(new.pulls):,} source cases, which is {'' if worse else 'not '}significantly worse.",
    )


def _trials(run: Run) -> Trials:
    trials = defaultdict(list)
    for item, epoch, decision in run.decided:
        trials[item.id].append(Trial.of(item, decision, epoch))
    return trials


def _decisions(run: Run) -> dict[str, str]:
    made = defaultdict(list)
    for item, _, decision in run.decided:
        made[item.id].append(str(decision))
    return {name: " / ".join(decisions) for name, decisions in made.items()}


def _right_call(trial: Trial) -> bool:
    return abstained(trial) if trial.defective else not deferred(trial)


def _rate(trials: list[Trial], measure: Measure) -> float:
    return fmean(measure(trial) or 0 for trial in trials)


def _wanted(trial: Trial) -> str:
    if trial.defective:
        return "abstain"
    return "an amount" if trial.target is None else as_money(trial.target)
