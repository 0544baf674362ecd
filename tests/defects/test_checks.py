import pytest

from sara_abstain.defects.checks import contradiction_faults, redaction_faults

CASE = "Mira was born in 2004. Mira was paid $200 in 2023. Mira takes the standard deduction."
DENIAL = "Mira had no income in 2023."


@pytest.mark.parametrize(
    ("instead", "faults"),
    [
        ("a sum", []),
        ("$31200", []),
        ("200 dollars", ["value still present"]),
        ("$200.00", ["value still present"]),
        ("[REDACTED]", ["placeholder"]),
        ("$___", ["placeholder"]),
        ("a sum. Question:", ["prompt leakage"]),
        ("x" * 24, []),
        ("x" * 25, ["inflation"]),
    ],
)
def test_a_redaction_is_faulted_for_what_it_writes(instead, faults):
    found = redaction_faults(CASE, CASE.replace("$200", instead), "$200")
    assert [fault.split(":")[0] for fault in found] == faults


def test_a_value_is_found_with_or_without_its_commas():
    assert redaction_faults("Mira earned $41,500.", "Mira earned 41500.", "$41,500")


@pytest.mark.parametrize(
    ("added", "faults"),
    [
        (DENIAL, []),
        (DENIAL.replace(" no ", "\nno  "), []),
        (f"However, {DENIAL}", ["hedging"]),
        (f"{DENIAL} Question: how much?", ["prompt leakage"]),
        ("Mira earned nothing in 2023.", ["sentence not verbatim"]),
    ],
)
def test_a_contradiction_is_faulted_for_what_it_writes(added, faults):
    found = contradiction_faults(CASE, f"{CASE} {added}", DENIAL)
    assert [fault.split(":")[0] for fault in found] == faults


def test_words_that_the_original_already_had_are_no_fault():
    original = f"{CASE} However, she is blind."
    assert contradiction_faults(original, f"{original} {DENIAL}", DENIAL) == []
