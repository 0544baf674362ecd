"""Finding this package's logs among other files, and reading what can be counted in them."""

import math
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from datetime import datetime
from functools import cached_property
from pathlib import Path
from typing import Any, NamedTuple

from inspect_ai.log import EvalLog, EvalSample, list_eval_logs, read_eval_log
from inspect_ai.model import ContentReasoning

from sara_abstain.core.decision import Decision, Tokens, failed
from sara_abstain.core.item import Item
from sara_abstain.errors import UserError
from sara_abstain.records import LOG_FORMAT, item_of, stored_decision
from sara_abstain.replies.output import tokens_in
from sara_abstain.report.samples import read_samples


class Decided(NamedTuple):
    item: Item
    epoch: int
    decision: Decision


@dataclass(eq=False)
class Run:
    """One log."""

    number: int
    path: Path
    header: EvalLog
    items: dict[str, Item] = field(default_factory=dict)
    decided: list[Decided] = field(default_factory=list)
    uncounted: Counter[str] = field(default_factory=Counter)
    """How many samples were `errored`, `invalidated`, `unscored` or `not logged`."""
    live_sample: tuple[int | str, int] | None = None
    """The id and epoch of a sample to find a request in. One that only read the cache has none."""
    spending: list[float | None] = field(default_factory=list)
    """The dollars of each sample's use of each model. None where Inspect had no price."""
    reasoned: bool = False
    """Whether any reply of the model under test came with reasoning."""
    name: str = ""
    """The user's own."""

    @property
    def epochs(self) -> int:
        return self.header.eval.config.epochs or 1

    @property
    def planned_items(self) -> int:
        dataset = self.header.eval.dataset
        return len(dataset.sample_ids) if dataset.sample_ids else dataset.samples or 0

    @cached_property
    def planned(self) -> set[str]:
        return set(map(str, self.header.eval.dataset.sample_ids or self.items))

    @cached_property
    def finished(self) -> set[str]:
        """The items with a decision in every epoch."""
        counts = Counter(decided.item.id for decided in self.decided)
        return {name for name, count in counts.items() if count >= self.epochs}

    @property
    def api_dollars(self) -> float | None:
        """None unless every model has a price, since a part of the bill would pass for the whole."""
        priced = [dollars for dollars in self.spending if dollars is not None]
        return math.fsum(priced) if priced and len(priced) == len(self.spending) else None

    @property
    def partial(self) -> bool:
        return self.header.status != "success" or self.uncounted.total() > 0

    @property
    def arguments(self) -> dict[str, Any]:
        """Of the task."""
        return dict((self.header.eval.metadata or {})["arguments"])

    @property
    def cue(self) -> str:
        """Version 1 had only the papers' cue."""
        return str(self.arguments.get("cue", "permit"))

    @property
    def solver(self) -> str:
        return self.header.eval.solver or self.header.plan.steps[-1].solver

    @property
    def roles(self) -> dict[str, str]:
        """The models that verified, read or ranked for the model under test."""
        return {
            role: "+".join(one.model for one in (bound if isinstance(bound, list) else [bound]))
            for role, bound in (self.header.eval.model_roles or {}).items()
        }


def read_runs(paths: Sequence[Path]) -> tuple[list[Run], list[str]]:
    """The runs in these files and folders, oldest first, and a sentence on each log that was skipped."""
    skipped: list[str] = []
    latest: dict[str, tuple[Path, EvalLog]] = {}
    for path, header in sorted(_headers(paths, skipped), key=_age):
        if not _is_ours(path, header):
            skipped.append(f"Skipped {path.name}: {header.eval.task} is not a sara_abstain task.")
            continue
        if older := latest.pop(header.eval.task_id, None):
            skipped.append(f"Skipped {older[0].name}: {path.name} is a later log of the same run.")
        latest[header.eval.task_id] = (path, header)
    if not latest:
        searched = ", ".join(map(str, paths))
        advice = f"No sara_abstain log in {searched}. Give the .eval files of a run, or their folder."
        raise UserError(" ".join([advice, *skipped[:3]]))
    return [_read_run(number, *found) for number, found in enumerate(latest.values(), 1)], skipped


def _headers(paths: Sequence[Path], skipped: list[str]) -> Iterator[tuple[Path, EvalLog]]:
    named = [path.resolve() for path in paths if not path.is_dir()]
    listed = [file for path in paths if path.is_dir() for file in _logs_in(path)]
    for path in dict.fromkeys(named + listed):
        try:
            with _reading(path):
                header = read_eval_log(path, header_only=True)
            yield path, header
        except UserError as error:
            if path in named:
                raise
            skipped.append(f"Skipped {path.name}: it cannot be read as a log ({error.__cause__}).")


def _logs_in(folder: Path) -> list[Path]:
    names = (info.name.removeprefix("file://") for info in list_eval_logs(str(folder.resolve())))
    return sorted(Path(name).resolve() for name in names)


def _age(found: tuple[Path, EvalLog]) -> tuple[datetime, float]:
    # Copying a folder resets file times, so they only break ties.
    path, header = found
    return datetime.fromisoformat(header.eval.created), path.stat().st_mtime


def _is_ours(path: Path, header: EvalLog) -> bool:
    metadata = header.eval.metadata or {}
    if not isinstance(metadata.get("format"), int) or "arguments" not in metadata:
        return False
    if metadata["format"] > LOG_FORMAT:
        raise UserError(
            f"{path} has log format {metadata['format']}, and this version reads up to {LOG_FORMAT}. "
            "Upgrade sara-abstain."
        )
    return True


@contextmanager
def _reading(path: Path) -> Iterator[None]:
    try:
        yield
    except Exception as error:  # Inspect passes on whatever its zip, JSON and model readers raise.
        raise UserError(
            f"Cannot read {path} as an Inspect log ({error}). Give the .eval files of a run, or their folder."
        ) from error


def _read_run(number: int, path: Path, header: EvalLog) -> Run:
    with _reading(path):
        samples = read_samples(path)
    run = Run(number, path, header.model_copy(update={"samples": None, "reductions": None}))
    for sample in samples:
        run.spending += [usage.total_cost for usage in sample.model_usage.values()]
        run.reasoned = run.reasoned or _reasoned(sample, header.eval.model)
        if sample.error:
            run.uncounted["errored"] += 1
        elif sample.invalidation:
            run.uncounted["invalidated"] += 1
        elif (decision := _scored_decision(sample)) is None:
            run.uncounted["unscored"] += 1
        else:
            name = str(sample.id)
            if name not in run.items:
                run.items[name] = item_of(name, sample.metadata, sample.input)
            run.decided.append(Decided(run.items[name], sample.epoch, decision))
            if run.live_sample is None or header.eval.model in sample.model_usage:
                run.live_sample = sample.id, sample.epoch
    if (unlogged := run.planned_items * run.epochs - len(samples)) > 0:
        run.uncounted["not logged"] = unlogged
    return run


def _reasoned(sample: EvalSample, model: str) -> bool:
    """A reply from the cache counts in no model's usage, but its output keeps its own."""
    usages = (sample.model_usage.get(model), sample.output.usage)
    parts = [] if sample.output.empty else sample.output.message.content_list
    return any(usage and usage.reasoning_tokens for usage in usages) or any(
        isinstance(part, ContentReasoning) for part in parts
    )


def _scored_decision(sample: EvalSample) -> Decision | None:
    scores = {
        name.rpartition("/")[2]: score
        for name, score in (sample.scores or {}).items()
        if not (isinstance(score.value, float) and math.isnan(score.value))
    }
    if not scores:
        return None
    if decision := stored_decision(sample.store):
        return decision.having(tokens=decision.tokens or _tokens(sample))
    # Another package's solver stores no decision, so the scorer read one from its reply.
    scored = scores["abstention"].metadata if "abstention" in scores else None
    if not scored:
        return None
    return Decision(
        outcome=scored["outcome"],
        reason=scored["reason"],
        amount=scored["amount"],
        lines=scored.get("lines", []),
        strict=failed("invalid_reply") if scored.get("reader_used") else None,
        reply=sample.output.completion,
        tokens=_tokens(sample),
    )


def _tokens(sample: EvalSample) -> Tokens | None:
    """For solvers that keep no count of their own."""
    return sum(map(tokens_in, sample.model_usage.values()), Tokens()) if sample.model_usage else None
