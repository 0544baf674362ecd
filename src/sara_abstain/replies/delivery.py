"""Signs that a server did not give the model the whole prompt, or did not let it finish."""

import re
from collections.abc import Mapping
from typing import Any

from inspect_ai.model import ModelOutput, ModelUsage

from sara_abstain.errors import UserError
from sara_abstain.replies.output import tokens_in

_ABORTED = re.compile(
    r"error|abort|cancel|fail|insufficient|overload|unload|interrupt|time_?(out|limit)|^other$", re.I
)
_FINISH_FIELDS = ("finish_reason", "finishReason", "stop_reason", "stopReason", "status")
_SMALLEST_WINDOW = 1000
_MOST_CHARACTERS_PER_TOKEN = 5


class AbortedReplyError(RuntimeError):
    def __init__(self, model: str, reason: str) -> None:
        super().__init__(
            f"The server of {model} aborted its reply ({reason}), so the reply is not scored. "
            "Run `inspect eval-retry` on the log, or the same study again."
        )


class CutPromptError(UserError):
    def __init__(self, model: str, tokens: int, characters: int) -> None:
        # Tables of figures take a token for every two characters or so.
        window = max(32_768, 2 ** (characters // 2).bit_length())
        super().__init__(
            f"The server of {model} cut the prompt to {tokens:,} tokens. Give it a context window of "
            f"{window:,} tokens or more: for Ollama, restart it as "
            f"`OLLAMA_CONTEXT_LENGTH={window} ollama serve`."
        )


def check_finished(output: ModelOutput, response: Mapping[str, Any] | None) -> None:
    """Inspect reads an abort, an unusual finish and none at all alike. The raw `response` does not."""
    reasons = _finish_reasons(response or {})
    if not output.empty and output.stop_reason == "unknown":
        if output.error:
            raise AbortedReplyError(output.model, output.error)
        reasons += [details.type] if (details := output.choices[0].stop_details) else []
    for reason in reasons:
        if isinstance(reason, str) and _ABORTED.search(reason):
            raise AbortedReplyError(output.model, reason)


def prompt_tokens(output: ModelOutput) -> int:
    return tokens_in(output.usage or ModelUsage()).input


def may_be_cut(characters: int, tokens: int) -> bool:
    """A count below any window is missing, a placeholder, or what a prefix cache left."""
    too_few = _SMALLEST_WINDOW <= tokens < characters / _MOST_CHARACTERS_PER_TOKEN
    return too_few or fills_a_window(tokens)


def fills_a_window(tokens: int) -> bool:
    """Ollama cuts to its window, to one token less, or to half of it and the few that it always keeps."""
    return any(-1 <= tokens - 2**power <= 4 for power in range(11, 18))


def _finish_reasons(response: Mapping[str, Any]) -> list[object]:
    replies = response.get("choices") or response.get("candidates") or response.get("outputs") or [response]
    # The first field only: beside its `finish_reason`, vLLM's `stop_reason` is a stop string.
    return [next((reply[name] for name in _FINISH_FIELDS if name in reply), None) for reply in replies]
