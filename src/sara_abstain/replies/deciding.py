"""From a model's output to a decision: by the strict readers, or else by the `reader` role."""

from collections.abc import Awaitable, Callable

from inspect_ai.model import ModelOutput

from sara_abstain.core.decision import Decision, Tokens, Verdict, failed
from sara_abstain.replies import reader
from sara_abstain.replies.amounts import INVALID, read_amount
from sara_abstain.replies.code import read_code
from sara_abstain.replies.output import MAX_REPLY_CHARACTERS, failure_of, tokens_of
from sara_abstain.replies.reasoning import without_reasoning
from sara_abstain.replies.structured import parse_json
from sara_abstain.replies.verdicts import VerifierReply

Read = Callable[[str], Awaitable[Decision]]


async def decision_of(output: ModelOutput, read: Read, tokens: Tokens | None = None) -> Decision:
    """`read` gets a usable reply, less its reasoning. `tokens` is what several turns took to reach it."""
    reply, failure = _usable(output)
    decision = failed(failure) if failure else await read(reply)
    used = (tokens or tokens_of(output)) + (decision.tokens or Tokens())
    return decision.having(reply=output.completion[:MAX_REPLY_CHARACTERS], tokens=used)


async def amount_in(reply: str) -> Decision:
    strict = read_amount(reply)
    return await reader.reread_amount(reply) if strict == INVALID else strict


def code_run_by(run: Read) -> Read:
    async def read(reply: str) -> Decision:
        strict = read_code(reply)
        if isinstance(strict, str):
            return await run(strict)
        if strict != INVALID:
            return strict
        code, reading = await reader.reread_code(reply)
        return (await run(code)).having(strict=strict, tokens=reading.tokens) if code else reading

    return read


async def verdict_of(output: ModelOutput) -> tuple[Verdict, Tokens]:
    reply, failure = _usable(output)
    if failure:
        return Verdict(label="failed", reason=failure), tokens_of(output)
    if strict := parse_json(reply, VerifierReply):
        return Verdict(label=strict.label, reason=strict.reason), tokens_of(output)
    verdict, tokens = await reader.reread_verdict(reply)
    return verdict, tokens_of(output) + tokens


def _usable(output: ModelOutput) -> tuple[str, str | None]:
    if failure := failure_of(output):
        return "", failure
    reply = without_reasoning(output.completion)
    return reply, None if reply else INVALID.reason
