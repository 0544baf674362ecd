import pytest

from sara_abstain.replies.amounts import INVALID
from sara_abstain.replies.code import read_code

RULES = "rate(0.15).\n"
MAIN = 'main :- rate(R), format("Tax result: ~w~n", [R]).\n:- main.\n'
BLOCK = f"```prolog\n{MAIN}```\n"


def reply(*blocks):
    return "".join(f"Some words.\n```{tag}\n{code}```\n" for tag, code in blocks)


def test_a_block_needs_no_language_tag_or_fence():
    assert read_code(reply(("", MAIN))) == read_code(MAIN) == MAIN


def test_commands_sample_output_and_explanations_are_left_out():
    blocks = [("prolog", MAIN), ("bash", "swipl -g 'main(1)' tax.pl\n"), ("", "Tax result: 5\n")]
    assert read_code(reply(*blocks) + "If you run it, it prints the tax.") == MAIN


@pytest.mark.parametrize(
    "text",
    [
        reply(("prolog", RULES), ("Prolog", MAIN)),
        reply(("prolog", MAIN), ("prolog", RULES + MAIN)),
        f"If the later date were right, the program would be:\n{BLOCK}",
        f"{BLOCK}On reflection I cannot determine the tax.",
        f"{BLOCK}Sorry, the rate should be 0.28.",
        f"{BLOCK}Were a sum missing, I would write\nTax result: null",
        "The tax is small (about $5).",
        "Tax result: 7",
    ],
)
def test_anything_but_one_block_that_the_reply_stands_by_is_left_to_the_reader(text):
    assert read_code(text) == INVALID


@pytest.mark.parametrize("before", ["", f"These lines disagree:\n{BLOCK}\n"])
def test_a_reply_that_ends_in_null_declines_whatever_it_quotes(before):
    assert str(read_code(f"{before}**Tax result: null**")) == "abstained: declined"
