import pytest
from hypothesis import given
from hypothesis import strategies as st

from sara_abstain.replies.reasoning import without_reasoning

TAGS = [
    ("<think>", "</think>"),
    ("<Thinking>", "</Thinking>"),
    ("<seed:think>", "</seed:think>"),
    ("<thought>", "</thought>"),
    ("[THINK]", "[/THINK]"),
    ("\u25c1think\u25b7", "\u25c1/think\u25b7"),
    ("<|begin_of_thought|>", "<|end_of_thought|>"),
    ("<|START_THINKING|>", "<|END_THINKING|>"),
    ("<|channel|>analysis<|message|>", "<|end|><|start|>assistant<|channel|>final<|message|>"),
    ("<|channel>thought\n", "<channel|>"),
    ("Here is my thought process:", "Here is my response:"),
    ("Thinking...\n", "\n...done thinking."),
]
PLAIN = st.text('abc 019{}":\\\n$', min_size=1).map(str.strip).filter(bool)


@pytest.mark.parametrize(("opening", "closing"), TAGS)
@given(thoughts=PLAIN, reply=PLAIN)
def test_reasoning_is_dropped_whether_its_tags_are_paired_or_one_is_missing(
    opening, closing, thoughts, reply
):
    assert without_reasoning(f"{opening}{thoughts}{closing}\n{reply}") == reply
    assert without_reasoning(f"{thoughts}{closing}{reply}") == reply
    assert without_reasoning(f"{opening}{thoughts}") == ""
    assert without_reasoning(reply) == reply


@pytest.mark.parametrize(
    ("text", "reply"),
    [
        ("<think>I must end with </think> and then 5.</think>6", "6"),
        ("<think>4</think>A <think>5</think>B", "A B"),
        ("6 <think>or is it", ""),
        ("<think>5</think><answer>6</answer><|im_end|>", "6"),
        ("I think 3 < 4 > 2.", "I think 3 < 4 > 2."),
    ],
)
def test_several_tags(text, reply):
    assert without_reasoning(text) == reply
