"""The messages of a model call. The law comes first, so that providers can cache it as a prefix."""

from collections.abc import Sequence

from inspect_ai.model import ChatMessage, ChatMessageSystem, ChatMessageUser, Content, ContentText, get_model
from inspect_ai.solver import TaskState
from pydantic import BaseModel

from sara_abstain.core.decision import Decision
from sara_abstain.replies.calls import call
from sara_abstain.replies.deciding import Read, decision_of


def cached_prefix(text: str) -> ChatMessageSystem:
    return ChatMessageSystem(content=[ContentText(text=text, cache_breakpoint=True)])


def instructed(messages: Sequence[ChatMessage], instructions: str) -> list[ChatMessage]:
    """The messages, with instructions after whatever their system message holds."""
    first, *rest = messages
    if first.role != "system":
        return [ChatMessageSystem(content=instructions), *messages]
    content: list[Content] = [*first.content_list, ContentText(text=f"\n\n{instructions}")]
    return [ChatMessageSystem(content=content), *rest]


def restated(state: TaskState, system: str, user: str) -> list[ChatMessage]:
    """A prompt of the pipeline's own, in place of the task's statutes and case."""
    return [cached_prefix(system), ChatMessageUser(content=user, metadata=state.user_prompt.metadata)]


async def ask(
    state: TaskState, messages: list[ChatMessage], read: Read, reply_type: type[BaseModel] | None = None
) -> Decision:
    """Make one call, and have `read` turn its reply into a decision if the reply is usable."""
    state.messages = messages
    state.output = await call(get_model(), messages, reply_type)
    state.messages.append(state.output.message)
    return await decision_of(state.output, read)
