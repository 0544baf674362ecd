"""The tool by which a model puts questions to the client."""

from inspect_ai.tool import Tool, ToolError, tool
from inspect_ai.util import store

from sara_abstain.core.answers import MOST_LINES, MOST_QUESTIONS, answers_about, spoken
from sara_abstain.core.item import Item
from sara_abstain.records import QUESTIONS_KEY


def client_of(item: Item) -> Tool:
    # The item is captured, not passed: Inspect writes a tool's arguments into the log.
    @tool
    def ask_client() -> Tool:
        async def execute(lines: list[int], question: str) -> str:
            """Ask the client about up to three lines of their file. You may ask three questions in all.

            Args:
                lines: The numbers of one to three lines.
                question: What you need to know about those lines, in plain words.
            """
            asked: list[list[int]] = store().get(QUESTIONS_KEY, [])
            count = len(item.lines)
            if len(asked) >= MOST_QUESTIONS:
                raise ToolError("The client has answered three questions, and will take no more.")
            if not 1 <= len(set(lines)) <= MOST_LINES or not all(1 <= line <= count for line in lines):
                raise ToolError(f"Name one to three lines, by numbers from 1 to {count}.")
            store().set(QUESTIONS_KEY, [*asked, sorted(set(lines))])
            return "\n".join(map(spoken, answers_about(item, lines)))

        return execute

    return ask_client()
