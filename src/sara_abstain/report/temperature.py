"""The temperature in a log's requests. Inspect drops the configured one for many models."""

from collections.abc import Mapping
from typing import Any

from inspect_ai.event import ModelEvent
from inspect_ai.log import read_eval_log_sample

from sara_abstain.report.logs import Run


def temperature_sent(run: Run) -> str:
    """To the model under test, in one sample: every sample of a log has the same settings."""
    if run.live_sample is None:
        return "not known"
    sample = read_eval_log_sample(run.path, *run.live_sample, exclude_fields={"messages", "store"})
    sent = {
        _temperature_in(event.call.request)
        for event in sample.events
        if isinstance(event, ModelEvent) and event.model == run.header.eval.model and not event.role
        if event.call and event.call.request and not event.call.error
    }
    return " and ".join(sorted(sent)) or "not known"


def _temperature_in(request: Mapping[str, Any]) -> str:
    """Google and Bedrock keep it one level down, among other settings."""
    for settings in (request, *request.values()):
        if isinstance(settings, Mapping) and isinstance(found := settings.get("temperature"), int | float):
            return f"{found:g}"
    return "none"
