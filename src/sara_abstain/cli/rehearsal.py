"""What a task would send, found by running it against a stand-in that only counts."""

import os
import tempfile
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any
from unittest.mock import patch

from inspect_ai import eval as run_eval
from inspect_ai.model import ChatMessage, Model, ModelOutput, ModelUsage, StopReason, get_model
from inspect_ai.util import registry_create

from sara_abstain.errors import UserError
from sara_abstain.solvers.prompts import RANKER

CHARACTERS_PER_TOKEN = 4
"""Each vendor has its own tokenizer, so token counts are estimates."""

_REPLY = '{"ranking": [1, 2, 3, 4, 5]}'


@dataclass
class Traffic:
    calls: int = 0
    characters: int = 0
    prefixes: Counter[str] = field(default_factory=Counter)

    @property
    def tokens(self) -> int:
        return self.characters // CHARACTERS_PER_TOKEN

    @property
    def cacheable_share(self) -> float:
        """The share of the input that lies in a system message which more than one call sends."""
        shared = sum(len(prefix) * count for prefix, count in self.prefixes.items() if count > 1)
        return shared / self.characters if self.characters else 0.0

    def stand_in(self) -> Model:
        def reply(messages: list[ChatMessage], *unused: object) -> ModelOutput:
            self.calls += 1
            self.characters += sum(len(message.text) for message in messages)
            self.prefixes[messages[0].text] += 1
            # No pipeline reads, runs or mends a reply that was cut off, so each makes its fewest calls.
            ending: StopReason = "stop" if messages[0].text == RANKER else "max_tokens"
            output = ModelOutput.from_content("mockllm/model", _REPLY, ending)
            output.usage = ModelUsage()  # Without it, mockllm downloads a tokenizer.
            return output

        return get_model("mockllm/model", custom_outputs=reply, memoize=False)


@dataclass
class Rehearsal:
    items: int
    epochs: int
    solving: Traffic
    """For one model and one epoch."""
    ranking: Traffic


def rehearse(task: str, arguments: Mapping[str, Any], limit: int | tuple[int, int] | None) -> Rehearsal:
    solving, ranking = Traffic(), Traffic()
    # A cache of its own, or rankings that an earlier rehearsal left would go uncounted.
    with tempfile.TemporaryDirectory() as scratch, patch.dict(os.environ, INSPECT_CACHE_DIR=scratch):
        planned = registry_create("task", task, **arguments)
        epochs = planned.epochs or 1
        [log] = run_eval(
            planned,
            model=solving.stand_in(),
            model_roles={"ranker": ranking.stand_in()},
            limit=limit,
            epochs=1,
            score=False,
            log_samples=False,
            log_realtime=False,
            log_dir=scratch,
            display="none",
        )
    if log.error or not log.results:
        raise UserError(f"The dry run of {task} stopped: {log.error.message if log.error else log.status}")
    return Rehearsal(log.results.total_samples, epochs, solving, ranking)
