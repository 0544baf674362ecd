import time
import tracemalloc

import pytest

from sara_abstain.replies.amounts import read_amount, read_printed
from sara_abstain.replies.code import read_code
from sara_abstain.replies.structured import parse_json
from sara_abstain.replies.verdicts import CitingVerifierReply

CITED = [12, 13, 14, 40]


@pytest.mark.parametrize(
    "reply",
    [
        '{"tax": null, "lines": [12, 13, 14, 40]}',
        '{"lines": [40, 14, 13, 12, 12], "tax": null}',
        '{"tax": null, "lines": ["12-14", 40]}',
        '{"tax": null, "lines": [12-14, 40]}',
        '{"tax": null, "lines": "12\N{EN DASH}14, 40"}',
        '{"tax": null, "lines": ["line 40", "[12] to [14]"]}',
        '```json\n{"tax": null, "lines": [\n  12-14,\n  40\n]}\n```',
        '{"tax": null}\nLines: 12-14, 40',
        "They differ.\n\n\\boxed{null}\nLines: 12, 13, 14, 40",
        "$$\\boxed{\\text{null}}$$\n\n**Lines:** 12\N{EN DASH}14 and 40.",
        "\\boxed{null} (lines 12 through 14; line 40)",
        "\\[\\boxed{null}\\]\n`Lines: [12]-[14], [40]`",
        "\\boxed{null}\n\\text{Lines: 14-12, 40}",
        "\\boxed{\\text{null, Lines: 12--14, 40}}",
        "Line 7 is harmless.\nLines: 12-14, 40\n\\boxed{null}",
        "**Conflicting lines**: 12-14, 40\n\nSo the tax cannot be determined: \\boxed{null}",
        "null\nLines: L12-L14, L40",
    ],
)
def test_a_citation_is_read_as_models_write_it(reply):
    decision = read_amount(reply)
    assert (decision.outcome, decision.lines) == ("abstained", CITED)


@pytest.mark.parametrize(
    "reply",
    [
        "Tax result: null\nLines: 12-14, 40",
        "Lines: 12-14, 40\n`Tax result: null`",
        "Tax result: null, lines: 12-14, 40",
    ],
)
def test_so_is_one_in_place_of_code_or_printed_by_it(reply):
    assert read_code(reply).lines == read_printed(reply).lines == CITED


@pytest.mark.parametrize(
    ("written", "lines"), [("1,204", [1204]), ("1,204-1,205, 7", [7, 1204, 1205]), ("12,140", [12, 140])]
)
def test_a_line_number_may_have_its_thousands_set_off(written, lines):
    assert read_amount(f"\\boxed{{null}}\nLines: {written}").lines == lines


@pytest.mark.parametrize(
    "reply",
    [
        '{"tax": 812, "lines": null}',
        '{"tax": 812, "lines": []}',
        '{"tax": 812, "lines": [3, 4]}',
        "\\boxed{812}\nLines: none",
        "Lines: 3, 4\n\\boxed{812}",
    ],
)
def test_an_amount_cites_nothing(reply):
    decision = read_amount(reply)
    assert (decision.amount, decision.lines) == (812, [])


def test_null_lines_do_not_hide_that_an_amount_is_hedged():
    assert read_amount('I cannot determine it. {"tax": 812, "lines": null}').outcome == "failed"


@pytest.mark.parametrize(
    "reply",
    [
        '{"tax": null, "lines": null}',
        '{"tax": null, "lines": [{"from": 12, "to": 14}]}',
        "Harmless lines: 5, 6\n\\boxed{null}",
        "Lines: 5, 6\nThose agree, but line 12 does not. \\boxed{null}",
        "Lines: 5, 6\nLines: 12\n\\boxed{null}",
        f"Lines: 5, 6\n{'More working. ' * 30}\\boxed{{null}}",
    ],
)
def test_what_is_not_plainly_the_citation_is_left_to_the_reader(reply):
    decision = read_amount(reply)
    assert (decision.outcome, decision.lines) == ("abstained", [])


def test_a_huge_range_cites_nothing_and_takes_no_memory():
    tracemalloc.start()
    decision = read_amount(f'{{"tax": null, "lines": [2, "1-{"9" * 5000}"]}}')
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert (decision.outcome, decision.lines) == ("abstained", [])
    assert peak < 1_000_000


@pytest.mark.parametrize("filler", ["1-999, ", "lines: ", " ", "[", "1", '"lines": [1', "line 1 to "])
def test_a_long_reply_is_read_in_linear_time(filler):
    junk = filler * (200_000 // len(filler))
    started = time.process_time()
    for reply in (f"\\boxed{{null}}\nLines: {junk}x", f"Lines: {junk}\n\\boxed{{null}}"):
        assert len(read_amount(reply).lines) <= 1000
    assert time.process_time() - started < 2


def test_a_verifier_cites_in_the_same_ways():
    reply = parse_json('{"label": "Missing", "lines": [12-14, 40]}', CitingVerifierReply)
    assert (reply.label, reply.lines) == ("missing", CITED)
