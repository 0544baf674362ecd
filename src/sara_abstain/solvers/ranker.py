"""Precedents ranked by a model, as in the second paper."""

from collections import defaultdict

import anyio
from inspect_ai.model import (
    CachePolicy,
    ChatMessage,
    ChatMessageSystem,
    ChatMessageUser,
    ModelOutput,
    get_model,
)
from pydantic import BaseModel, ConfigDict

from sara_abstain.core.item import Item
from sara_abstain.replies.calls import call
from sara_abstain.replies.output import failure_of
from sara_abstain.replies.structured import parse_json
from sara_abstain.solvers import prompts
from sara_abstain.solvers.precedents import PRECEDENTS, Casebook


class Ranking(BaseModel):
    model_config = ConfigDict(defer_build=True)

    ranking: list[int]


class ModelRanker:
    """Ranks each source case once. Inspect's cache keeps a usable ranking for other epochs and runs."""

    def __init__(self, response_schema: bool) -> None:
        self._schema = Ranking if response_schema else None
        self._locks: dict[str, anyio.Lock] = defaultdict(anyio.Lock)

    async def most_alike(self, casebook: Casebook, item: Item) -> list[Item] | None:
        """None if the reply does not name enough cases."""
        source = casebook.source_of(item)
        candidates = dict(enumerate(casebook.eligible(item), 1))
        listing = "\n".join(f"{number}. {case.description}" for number, case in candidates.items())
        messages: list[ChatMessage] = [
            ChatMessageSystem(content=prompts.RANKER),
            ChatMessageUser(content=f"{listing}\n\nNew case: {source.description}"),
        ]
        # An edited item waits for its sibling's call, and then finds the reply in the cache.
        async with self._locks[item.case]:
            output = await call(
                get_model(role="ranker"),
                messages,
                self._schema,
                cache=CachePolicy(expiry=None, per_epoch=False),
                usable=lambda output: _chosen(output, candidates),
            )
        return _chosen(output, candidates)


def _chosen(output: ModelOutput, candidates: dict[int, Item]) -> list[Item] | None:
    reply = None if failure_of(output) else parse_json(output.completion, Ranking)
    numbers = [number for number in dict.fromkeys(reply.ranking if reply else []) if number in candidates]
    return [candidates[number] for number in numbers[:PRECEDENTS]] if len(numbers) >= PRECEDENTS else None
