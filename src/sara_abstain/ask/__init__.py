"""One case, outside any eval: `checked` on a client's papers. See docs/checked.md."""

from sara_abstain.ask.advice import Advice, Question, ask, ask_async

__all__ = ["Advice", "Question", "ask", "ask_async"]
