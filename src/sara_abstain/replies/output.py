"""What a model's output says of itself: whether it is usable, and what it took."""

from inspect_ai.model import ContentText, ModelOutput, ModelUsage

from sara_abstain.core.decision import Tokens
from sara_abstain.replies.amounts import MAX_REPLY_CHARACTERS as MAX_REPLY_CHARACTERS

_STOP_FAILURES = {"max_tokens": "truncated", "model_length": "context_overflow", "content_filter": "refused"}


def failure_of(output: ModelOutput) -> str | None:
    """Why a reply cannot be used, whatever it says. An overflow's text is an error, numbers and all."""
    if output.empty:
        return "invalid_reply"
    if output.stop_reason in _STOP_FAILURES:
        return _STOP_FAILURES[output.stop_reason]
    if any(isinstance(part, ContentText) and part.refusal for part in output.message.content_list):
        return "refused"
    if len(output.completion) > MAX_REPLY_CHARACTERS:
        return "reply_too_long"
    return None if output.completion.strip() else "invalid_reply"


def tokens_of(output: ModelOutput) -> Tokens:
    return Tokens(calls=1) + tokens_in(output.usage or ModelUsage())


def tokens_in(usage: ModelUsage) -> Tokens:
    cached = usage.input_tokens_cache_read or 0
    # Inspect counts cache reads and writes apart from the other input tokens.
    total = usage.input_tokens + cached + (usage.input_tokens_cache_write or 0)
    return Tokens(input=total, cached=cached, output=usage.output_tokens)
