"""The task's contract with any solver: the law, the instructions, the permission to decline and the format.

It is one system message. A pipeline that wants another format rewrites that message, and keeps the others.
"""

from typing import Literal, NamedTuple

from inspect_ai.model import ChatMessage, ChatMessageSystem, Content, ContentText, get_model
from inspect_ai.solver import TaskState
from pydantic import BaseModel

from sara_abstain.core.decision import Decision
from sara_abstain.replies.calls import call
from sara_abstain.replies.deciding import Read, decision_of
from sara_abstain.solvers import prompts

Cue = Literal["none", "permit", "warn"]


class Contract(NamedTuple):
    law: str = ""
    cue: Cue = "permit"
    instructions: str | None = None
    """The user's own."""
    numbered: bool = False
    """Whether the case's lines are numbered, so that a model which declines can cite them."""

    def message(self, reply: prompts.Format) -> ChatMessageSystem:
        """The law comes first, so that providers can cache it as a prefix."""
        terms = [self.instructions or reply.instructions]
        if reply.decline and self.cue != "none":
            terms += [prompts.WARNING * (self.cue == "warn"), self._permission(reply)]
        text = "\n\n".join(filter(None, [*terms, reply.answer]))
        content: list[Content] = [
            ContentText(text=self.law, cache_breakpoint=True),
            ContentText(text=f"\n\n{text}"),
        ]
        metadata = {"contract": [self.cue, self.instructions, self.numbered]}
        return (
            ChatMessageSystem(content=content, metadata=metadata)
            if self.law
            else ChatMessageSystem(content=text)
        )

    def _permission(self, reply: prompts.Format) -> str:
        if self.numbered:
            return f"{prompts.PERMISSION.format(decline=reply.citing)} {prompts.CITE}"
        return prompts.PERMISSION.format(decline=reply.decline)


def contract_in(state: TaskState) -> Contract:
    """Another package's task has none, and gets the default one with no law."""
    for message in state.messages:
        if (terms := _terms(message)) and isinstance(law := message.content_list[0], ContentText):
            return Contract(law.text, *terms)
    return Contract()


def restated(state: TaskState, system: ChatMessageSystem, case: str | None = None) -> list[ChatMessage]:
    """The state's messages, with a pipeline's own contract and its own setting-out of the case."""
    prompt = state.user_prompt
    messages = [message for message in state.messages if not _terms(message)]
    if case is not None:
        # Whatever a template has put around the case stays.
        text = prompt.text.replace(state.input_text, case) if state.input_text in prompt.text else case
        messages[messages.index(prompt)] = prompt.model_copy(update={"content": text})
    return [system, *messages]


async def ask(
    state: TaskState, messages: list[ChatMessage], read: Read, reply_type: type[BaseModel] | None = None
) -> Decision:
    """Make one call, and have `read` turn its reply into a decision if the reply is usable."""
    state.messages = messages
    state.output = await call(get_model(), messages, reply_type)
    state.messages.append(state.output.message)
    return await decision_of(state.output, read)


def _terms(message: ChatMessage) -> tuple[Cue, str | None, bool] | None:
    return (message.metadata or {}).get("contract")
