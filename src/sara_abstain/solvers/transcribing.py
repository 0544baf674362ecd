"""The conversation in which a model transcribes a case, and mends what the checks find."""

from functools import cache
from typing import NamedTuple

from anyio import to_thread
from inspect_ai.model import ChatMessage, ChatMessageUser, Model, ModelOutput

from sara_abstain import transcription
from sara_abstain.cases.worked import worked_cases
from sara_abstain.core.decision import Tokens
from sara_abstain.core.item import Item
from sara_abstain.core.numbering import numbered
from sara_abstain.law import vocabulary
from sara_abstain.replies.calls import call
from sara_abstain.replies.code import prolog_blocks
from sara_abstain.replies.output import failure_of, tokens_of
from sara_abstain.replies.reasoning import without_reasoning
from sara_abstain.solvers import prompts
from sara_abstain.transcription import Verified, verify

MENDS = 2
SHOWN_ERRORS = 30


class Transcribed(NamedTuple):
    facts: str
    verified: Verified
    failure: str | None
    """Why the last reply does not count, as a decision's reason."""
    output: ModelOutput
    tokens: Tokens


@cache
def guide() -> str:
    examples = [prompts.worked_example(numbered(case), case.facts or "") for case in worked_cases()]
    return "\n\n".join([vocabulary.GUIDE.strip(), transcription.GUIDE.strip(), "# Examples", *examples])


async def transcribe(model: Model, messages: list[ChatMessage], item: Item) -> Transcribed:
    """Adds each reply, and each request to mend it, to `messages`."""
    tokens, asked_of_names = Tokens(), False
    for mends_left in range(MENDS, -1, -1):
        output = await call(model, messages)
        messages += [choice.message for choice in output.choices[:1]]
        tokens += tokens_of(output)
        if failure := failure_of(output):
            return Transcribed("", Verified(), failure, output, tokens)
        blocks = list({block["code"] for block in prolog_blocks(without_reasoning(output.completion))})
        facts = blocks[0] if len(blocks) == 1 else ""
        verified = await to_thread.run_sync(verify, item, facts) if facts else Verified([prompts.ONE_BLOCK])
        errors = verified.errors
        if not errors and not asked_of_names:
            # The text often settles what the engine can only suspect from two names.
            suspected = [doubt for doubt in verified.assessment.doubts if doubt.kind == "two_names"]
            errors = [prompts.TWO_NAMES.format(question=doubt.question) for doubt in suspected]
            asked_of_names = True
        if not errors or not mends_left:
            break
        listed = "\n".join(f"- {error[:600]}" for error in errors[:SHOWN_ERRORS])
        messages.append(ChatMessageUser(content=prompts.MEND.format(errors=listed)))
    status = verified.assessment.status
    failure = f"prolog_{status}" if status != "finished" else "bad_transcription" if verified.errors else None
    return Transcribed(facts, verified, failure, output, tokens)
