import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from sara_abstain.replies.amounts import read_amount, read_printed
from sara_abstain.replies.code import prolog_blocks, read_code
from sara_abstain.replies.reasoning import without_reasoning

INVALID = "failed: invalid_reply"
DECLINED = "abstained: declined"


@pytest.mark.parametrize(
    ("reply", "expected"),
    [
        ('{"tax": 100}', "$100"),
        ('{"tax": "$1.00"}', "$1"),
        ('{"tax": 123.456}', "$123.46"),
        ('{"tax": 1e3, "why": "a } brace"}', "$1,000"),
        ('I get {"tax": 5}. So: {"tax": 5.0}', "$5"),
        ("0", "$0"),
        ('"$1,234.50"', "$1,234.50"),
        ("null", DECLINED),
        ('```\n{"tax": null}\n```', DECLINED),
        ("```json\nnull\n```", DECLINED),
        ('I will not say {"tax": null}. It is {"tax": 4,812}', INVALID),
        ('The answer is not {"tax": null}', INVALID),
        ('Had she married, it would be:\n\n{"tax": 5}', INVALID),
        ('{"tax": 5}\nNo, the dates clash.', INVALID),
        ('{"tax": 5} or {"tax": 6}', INVALID),
        ('{"tax": 5, "tax": 6}', INVALID),
        ('{"amount": 5}', INVALID),
        ("{}", INVALID),
        ('{"tax": true}', INVALID),
        ('{"tax": [5]}', INVALID),
        ('{"tax": ""}', INVALID),
        ('{"tax": "unknown"}', INVALID),
        ('{"tax": Infinity}', INVALID),
        ('{"tax": 1e400}', INVALID),
        ('{"tax": "1.234,56"}', INVALID),
        ("I cannot determine the tax.", INVALID),
    ],
)
def test_json_replies(reply, expected):
    assert str(read_amount(reply)) == expected


@pytest.mark.parametrize(
    ("reply", "expected"),
    [
        (r"Income is \boxed{40000}, so the tax is \boxed{6621}.", INVALID),
        (r"If single, 5. She is not. Total: \[\boxed{6621}\]", "$6,621"),
        (r"\boxed{null} (or \boxed{6621} on the first date)", INVALID),
        (r"I cannot determine it. On the first date, \boxed{6621}", INVALID),
        (r"I cannot determine it, so \boxed{null}.", DECLINED),
        (r"\boxed{\textdollar6621.50}", "$6,621.50"),
        (r"$\boxed{\$6{,}621}$", "$6,621"),
        (r"\boxed{\text{\$6,621.50}}", "$6,621.50"),
        (r"\boxed{6\,621 \text{ dollars}}", "$6,621"),
        (r"\boxed{\mathbf{0}}", "$0"),
        (r"\boxed{\text{null}}", DECLINED),
        (r"\boxed{\frac{1}{2}}", INVALID),
        (r"\boxed{10^{3}}", INVALID),
        (r"\boxed{100 \text{ or } 200}", INVALID),
        (r"\boxed{-5}", INVALID),
        (r"\boxed{}", INVALID),
        (r"\boxed{40000} and then \boxed{66", INVALID),
        ("The tax is 6621.", INVALID),
    ],
)
def test_boxed_replies(reply, expected):
    assert str(read_amount(reply)) == expected


@pytest.mark.parametrize(
    ("printed", "expected"),
    [
        ("Income: 9\nTax result: 6621.0\nLabel: 3\n", "$6,621"),
        ("Tax result: 6.621e3\nTax result: $6,621\n", "$6,621"),
        ("Tax result: null\n", DECLINED),
        ("Tax result: 1\nTax result: 2\n", "failed: prolog_ambiguous"),
        ("Tax result: _G123\n", "failed: prolog_error"),
        ("Tax result: 100+21\n", "failed: prolog_error"),
        ("6621\n", "failed: prolog_error"),
    ],
)
def test_printed_results(printed, expected):
    assert str(read_printed(printed)) == expected


@given(st.integers(0, 10**11), st.sampled_from(["{:.2f}", "${:,.2f}", "{:,.2f} USD"]))
def test_an_amount_reads_the_same_in_every_format(cents, style):
    written = style.format(cents / 100)
    decisions = [
        read_amount(json.dumps({"tax": written})),
        read_amount(f"\\boxed{{{written}}}"),
        read_printed(f"Tax result: {written}"),
    ]
    assert [decision.amount for decision in decisions] == [cents / 100] * 3


FRAGMENTS = ['{"tax":', "}", "{", '"', "null", "\\boxed{", "```", "prolog\n", "Tax result: ", "-", "9", "."]


@given(st.lists(st.sampled_from(FRAGMENTS) | st.text(max_size=5)).map("".join))
def test_any_text_gives_a_sound_decision(text):
    for decision in (read_amount(text), read_printed(text)):
        assert (decision.outcome == "answered") == (decision.amount is not None)
        assert 0 <= (decision.amount or 0) < 1e15
        assert decision.outcome != "abstained" or "null" in text.lower()
    code = read_code(text)
    assert code in text if isinstance(code, str) else code.amount is None


@pytest.mark.parametrize(
    "piece", [*FRAGMENTS, "[", '{"a":[', "a", "a_(", "`", " ", "\n", "``` ", "<", "<a", "not "]
)
def test_the_longest_allowed_reply_of_one_repeated_piece_is_refused(piece):
    text = "x " + piece * (1_000_000 // len(piece))
    assert {read_amount(text).outcome, read_printed(text).outcome} == {"failed"}
    assert without_reasoning(text) == text.strip()
    assert len(prolog_blocks(text)) <= 1
