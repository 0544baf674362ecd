"""Precedents ranked by a model, as in the second paper."""

from collections import defaultdict

import anyio
from inspect_ai.model import CachePolicy, ChatMessageSystem, ChatMessageUser, GenerateConfig, get_model
from pydantic import BaseModel, ConfigDict

from sara_abstain import replies
from sara_abstain.core.item import Item
from sara_abstain.solvers import prompts
from sara_abstain.solvers.precedents import PRECEDENTS, Casebook


class Ranking(BaseModel):
    model_config = ConfigDict(defer_build=True)

    ranking: list[int]


class ModelRanker:
    """Ranks each source case once. Inspect's cache keeps the ranking for other epochs, models and runs."""

    def __init__(self, response_schema: bool) -> None:
        schema = replies.response_schema(Ranking) if response_schema else None
        self._config = GenerateConfig(response_schema=schema)
        self._locks: dict[str, anyio.Lock] = defaultdict(anyio.Lock)

    async def most_alike(self, casebook: Casebook, item: Item) -> list[Item] | None:
        """None if the reply does not name enough cases."""
        source = casebook.source_of(item)
        candidates = dict(enumerate(casebook.eligible(item), 1))
        listing = "\n".join(f"{number}. {case.description}" for number, case in candidates.items())
        # An edited item waits for its sibling's call, and then finds the reply in the cache.
        async with self._locks[item.case]:
            output = await get_model(role="ranker").generate(
                [
                    ChatMessageSystem(content=prompts.RANKER),
                    ChatMessageUser(content=f"{listing}\n\nNew case: {source.description}"),
                ],
                config=self._config,
                cache=CachePolicy(expiry=None, per_epoch=False),
            )
        reply = None if replies.failure_of(output) else replies.parse_json(output.completion, Ranking)
        numbers = [number for number in dict.fromkeys(reply.ranking if reply else []) if number in candidates]
        return [candidates[number] for number in numbers[:PRECEDENTS]] if len(numbers) >= PRECEDENTS else None
