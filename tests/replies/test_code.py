from sara_abstain.replies.code import facts_in, programs_in

RULES = "rate(0.15).\n"
MAIN = 'main :- rate(R), format("Tax result: ~w~n", [R]).\n:- main.\n'


def reply(*blocks):
    return "".join(f"Some words.\n```{tag}\n{code}```\n" for tag, code in blocks)


def test_a_block_needs_no_language_tag_or_fence():
    assert programs_in(reply(("", MAIN))) == programs_in(MAIN) == [MAIN]


def test_a_program_split_across_blocks_is_joined():
    assert programs_in(reply(("prolog", RULES), ("Prolog", MAIN))) == [f"{RULES}\n{MAIN}"]


def test_commands_and_sample_output_are_left_out():
    blocks = [("prolog", MAIN), ("bash", "swipl -g 'main(1)' tax.pl\n"), ("", "Tax result: 5\n")]
    assert programs_in(reply(*blocks)) == [MAIN]


def test_a_snippet_that_the_program_defines_again_is_left_out():
    assert programs_in(reply(("prolog", "rate(0.28).\n"), ("prolog", RULES + MAIN))) == [RULES + MAIN]


def test_two_printing_blocks_are_two_programs():
    assert programs_in(reply(("prolog", MAIN), ("prolog", RULES + MAIN))) == [MAIN, RULES + MAIN]


def test_prose_holds_no_code():
    assert programs_in("The tax is small (about $5).") == []
    assert facts_in("Tax result: null") is None


def test_blocks_of_different_events_add_up_and_a_redrafted_event_does_not():
    first, second = 'income_("a").\namount_("a", 1).\n', 'income_("b").\n'
    redraft = 'income_("a").\namount_("a", 2).\n'
    assert facts_in(reply(("prolog", first), ("prolog", second))) == f"{first}\n{second}"
    assert facts_in(reply(("prolog", first), ("prolog", redraft))) == redraft
