"""A sample's one decision: as a pipeline recorded it, or as read from any other solver's output."""

from collections.abc import Sequence
from functools import partial

from inspect_ai.event import ErrorEvent, Event, ModelEvent, SampleLimitEvent, SpanBeginEvent
from inspect_ai.log import transcript
from inspect_ai.solver import TaskState
from inspect_ai.util import sample_limits

from sara_abstain.core.decision import Decision, Tokens, failed
from sara_abstain.errors import UserError
from sara_abstain.records import DECISION_KEY, QUESTIONS_KEY, is_tax_sample, item_in, stored_decision
from sara_abstain.replies.amounts import INVALID, read_amount
from sara_abstain.replies.deciding import Read, amount_in, decision_of
from sara_abstain.replies.output import tokens_of

_DECIDED_OUTPUT = "sara_abstain:decided_output"


def record(state: TaskState, decision: Decision | None) -> None:
    state.store.set(DECISION_KEY, decision and decision.model_dump(exclude_defaults=True))
    state.store.set(_DECIDED_OUTPUT, _output_id(state))


def recorded(state: TaskState) -> Decision | None:
    """None also if a later solver in a chain has replaced the output that was decided on."""
    current = _output_id(state)
    fresh = state.store.get(_DECIDED_OUTPUT, current) == current
    return (
        stored_decision({key: state.store.get(key) for key in (DECISION_KEY, QUESTIONS_KEY)})
        if fresh
        else None
    )


async def decision_in(state: TaskState) -> Decision | None:
    """None if the sample ended in an error: `inspect score` offers such samples to scorers too."""
    if decision := recorded(state):
        return decision
    events = transcript().events
    if any(isinstance(event, ErrorEvent) for event in events):
        return None
    endings = [event for event in events if isinstance(event, ModelEvent | SampleLimitEvent)]
    if not endings or not isinstance(limit := endings[-1], SampleLimitEvent):
        decision = await read_output(state)
    elif limit.type in ("time", "working", "operator"):
        _refuse_to_score(limit)
        return None
    else:
        decision = failed("limit_exceeded").having(tokens=tokens_within(None))
    record(state, decision)
    return recorded(state)


async def read_output(state: TaskState, span_id: str | None = None, tokens: Tokens | None = None) -> Decision:
    """The decision of another package's solver, which ran in this span or in the whole sample."""
    on_tax = is_tax_sample(state.metadata)
    read: Read = partial(amount_in, numbered=item_in(state).numbered) if on_tax else _any_answer
    return await decision_of(state.output, read, tokens or tokens_within(span_id))


def tokens_within(span_id: str | None) -> Tokens:
    return sum((tokens_of(call.output) for call in _calls(transcript().events, span_id)), Tokens())


def _calls(events: Sequence[Event], span_id: str | None) -> list[ModelEvent]:
    spans = {span_id}
    for event in events:
        if isinstance(event, SpanBeginEvent) and event.parent_id in spans:
            spans.add(event.id)
    calls = [event for event in events if isinstance(event, ModelEvent) and not event.error]
    return [call for call in calls if span_id is None or call.span_id in spans]


async def _any_answer(reply: str) -> Decision:
    """On a task that is not about tax, an answer need not be an amount."""
    strict = read_amount(reply)
    return Decision(outcome="answered") if strict == INVALID else strict


def _output_id(state: TaskState) -> str | None:
    return None if state.output.empty else state.output.message.id


def _refuse_to_score(limit: SampleLimitEvent) -> None:
    """A slow server is no fault of the model's, and Inspect retries only samples that end in an error."""
    try:
        sample_limits()
    except RuntimeError:
        return  # A finished log is being scored again.
    raise UserError(
        f"The sample was cut short ({limit.message}), so it has no decision. Finish the log with "
        "`inspect eval-retry`, or run again with a longer limit. --continue-on-fail lets other samples go on."
    )
