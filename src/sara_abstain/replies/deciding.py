"""From a model's output to a decision: by the strict readers, or else by the `reader` role."""

from collections.abc import Awaitable, Callable

from inspect_ai.model import ModelOutput

from sara_abstain.core.decision import Decision, Tokens, Verdict, failed
from sara_abstain.replies import reader
from sara_abstain.replies.amounts import INVALID, read_amount
from sara_abstain.replies.citations import mentions_lines
from sara_abstain.replies.code import read_code
from sara_abstain.replies.output import MAX_REPLY_CHARACTERS, failure_of, tokens_of
from sara_abstain.replies.reasoning import without_reasoning
from sara_abstain.replies.structured import parse_json
from sara_abstain.replies.verdicts import verifier_reply

Read = Callable[[str], Awaitable[Decision]]


async def decision_of(output: ModelOutput, read: Read, tokens: Tokens | None = None) -> Decision:
    """`read` gets a usable reply, less its reasoning. `tokens` is what several turns took to reach it."""
    reply, failure = _usable(output)
    decision = failed(failure) if failure else await read(reply)
    used = (tokens or tokens_of(output)) + (decision.tokens or Tokens())
    return decision.having(reply=output.completion[:MAX_REPLY_CHARACTERS], tokens=used)


async def amount_in(reply: str, numbered: bool) -> Decision:
    """`numbered` is whether the model saw numbered lines, here and below."""
    if (strict := read_amount(reply)) == INVALID:
        return await reader.reread_amount(reply, numbered)
    return await _with_citation(strict, reply, numbered)


async def result_of_code(run: Read, reply: str, numbered: bool) -> Decision:
    strict = read_code(reply)
    if isinstance(strict, str):
        return await run(strict)
    if strict != INVALID:
        return await _with_citation(strict, reply, numbered)
    code, reading = await reader.reread_code(reply, numbered)
    return (await run(code)).having(strict=strict, tokens=reading.tokens) if code else reading


async def verdict_of(output: ModelOutput, numbered: bool) -> tuple[Verdict, Tokens]:
    reply, failure = _usable(output)
    if failure:
        return Verdict(label="failed", reason=failure), tokens_of(output)
    if not (strict := parse_json(reply, verifier_reply(numbered))):
        verdict, tokens = await reader.reread_verdict(reply, numbered)
        return verdict, tokens_of(output) + tokens
    verdict = Verdict(**strict.model_dump())
    if not numbered or verdict.label == "none" or verdict.lines or not mentions_lines(reply):
        return verdict, tokens_of(output)
    # It names its lines in prose. Its label stands.
    reread, tokens = await reader.reread_verdict(reply, numbered)
    cited = verdict.model_copy(update={"lines": reread.lines, "off_format": bool(reread.lines)})
    return cited, tokens_of(output) + tokens


async def _with_citation(strict: Decision, reply: str, numbered: bool) -> Decision:
    in_prose = numbered and strict.outcome == "abstained" and not strict.lines and mentions_lines(reply)
    return await reader.reread_citation(reply, strict) if in_prose else strict


def _usable(output: ModelOutput) -> tuple[str, str | None]:
    if failure := failure_of(output):
        return "", failure
    reply = without_reasoning(output.completion)
    return reply, None if reply else INVALID.reason
