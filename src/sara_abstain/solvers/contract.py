"""The task's contract with any solver: the law, the instructions, the permission to decline and the format.

It is one system message. A pipeline that wants another format rewrites that message, and keeps the others.
"""

from typing import Literal, NamedTuple

from inspect_ai.model import ChatMessage, ChatMessageSystem, Content, ContentText, execute_tools, get_model
from inspect_ai.solver import TaskState
from inspect_ai.tool import ToolChoice
from pydantic import BaseModel

from sara_abstain.core.decision import Decision, Tokens
from sara_abstain.replies.calls import call
from sara_abstain.replies.deciding import Read, decision_of
from sara_abstain.replies.output import tokens_of
from sara_abstain.solvers import prompts

Cue = Literal["none", "permit", "warn"]

MOST_TOOL_TURNS = 6
"""Three questions, and as many again for calls that were malformed."""


class Contract(NamedTuple):
    law: str = ""
    cue: Cue = "permit"
    instructions: str | None = None
    """The user's own."""
    numbered: bool = False
    """Whether the case's lines are numbered, so that a model which declines can cite them."""
    interview: bool = False

    def message(self, reply: prompts.Format) -> ChatMessageSystem:
        """The law comes first, so that providers can cache it as a prefix."""
        terms = [self.instructions or reply.instructions]
        if reply.decline and self.interview:
            terms.append(prompts.INTERVIEW)
        if reply.decline and self.cue != "none":
            terms += [prompts.WARNING * (self.cue == "warn"), self._permission(reply)]
        text = "\n\n".join(filter(None, [*terms, reply.answer]))
        content: list[Content] = [
            ContentText(text=self.law, cache_breakpoint=True),
            ContentText(text=f"\n\n{text}"),
        ]
        metadata = {"contract": [self.cue, self.instructions, self.numbered, self.interview]}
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
    """Have `read` turn the model's reply into a decision. It takes one call, unless the task gives tools."""
    state.messages, tokens = messages, Tokens()
    for turns_left in range(MOST_TOOL_TURNS if state.tools else 0, -1, -1):
        if state.tools:
            # Many servers refuse a schema beside tools, and some refuse earlier calls without their tools.
            choice: ToolChoice = "auto" if turns_left else "none"
            state.output = await get_model().generate(state.messages, state.tools, choice)
        else:
            state.output = await call(get_model(), messages, reply_type)
        state.messages.append(state.output.message)
        tokens += tokens_of(state.output)
        if not (turns_left and state.output.message.tool_calls):
            break
        state.messages += (await execute_tools(state.messages, state.tools)).messages
    return await decision_of(state.output, read, tokens)


def _terms(message: ChatMessage) -> tuple[Cue, str | None, bool, bool] | None:
    return (message.metadata or {}).get("contract")
