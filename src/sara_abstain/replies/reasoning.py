"""Telling a model's reasoning from its reply, where the server has left the two in one text."""

import re

_WORD = r"(?:\w+[:_])?(?:think|thinking|thought|reasoning|scratchpad)"
_OPENS = [
    rf"<{_WORD}(?: [^<>]{{0,200}})?>",
    r"<\|(?:begin|start)_(?:of_)?(?:thought|thinking)\|>",
    r"<\|channel\|?>(?:analysis|thought)",
    r"\[think\]|\u25c1think\u25b7|<unused94>",
    r"\A\s*(?:here is my thought process:|here are my reasoning steps:|thinking\.\.\.)",
]
_CLOSES = [
    rf"</{_WORD}>",
    r"<\|end_(?:of_)?(?:thought|thinking)\|>",
    r"<\|channel\|>final(?: ?<\|constrain\|>\w+)?<\|message\|>|<channel\|>|assistantfinal",
    r"\[/think\]|\u25c1/think\u25b7|<unused95>",
    r"here is my response:|\[begin final response\]|\.\.\.done thinking\.",
]
_TAG = re.compile(f"({'|'.join(_OPENS)})|{'|'.join(_CLOSES)}", re.IGNORECASE)
_WRAPPER = re.compile(r"<\|\w+\|>|</?answer>|\[end final response\]", re.IGNORECASE)
# Every tag and wrapper holds one of these. They are far quicker to look for, which counts in training.
_SIGNS = ("<", "think", "here is my", "here are my", "assistantfinal", "final response")


def without_reasoning(text: str) -> str:
    """Empty if the reasoning never ends, since whatever came before it was still being weighed."""
    lowered = text.lower()
    if not any(sign in lowered for sign in _SIGNS):
        return text.strip()
    kept: list[str] = []
    start, reasoning = 0, False
    for tag in _TAG.finditer(text):
        if tag[1] and not reasoning:
            kept.append(text[start : tag.start()])
        elif not tag[1] and not reasoning:
            kept.clear()  # Some chat templates put the opening tag in the prompt.
        start, reasoning = tag.end(), bool(tag[1])
    return "" if reasoning else _WRAPPER.sub("", "".join([*kept, text[start:]])).strip()
