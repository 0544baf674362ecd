"""Facts that the text does not bear out give errors, and never a tax."""

import pytest

# $15,000 less the $3,000 standard deduction and a $2,000 exemption, at 15%.
TAX = 1500
EARNED = "Nora earned $15,000 in 2016."


def event(kind, name, line=1, **roles):
    roles = {"agent": '"Nora"', "sentence": line} | roles
    return f'{kind}_("{name}"). ' + " ".join(f'{role}_("{name}", {value}).' for role, value in roles.items())


def income(amount, day='"2016-12-31"', name="pay", line=1):
    return event("income", name, line, amount=amount, start=day) + "\n"


@pytest.mark.parametrize(
    ("line", "amount", "day"),
    [
        (EARNED, "15000", '"2016-12-31"'),
        ("Nora made fifteen grand last year.", "15000", '"2016-12-31"'),
        ("Nora, of the class of '16, earned $15,000.", "15000", '"2016-12-31"'),
        ("A thousand thanks. Nora made fifteen.", "15000", '"2016-12-31"'),
        ("Nora was paid $1,250 a month.", "12 * 1250", '"2016-12-31"'),
        ("Nora worked 750 hours at $20 an hour.", "750 * 20", '"2016-12-31"'),
        ("Nora got 10% of a $150k sale on 3/4/16.", "150000 * 10 / 100", '"2016-03-04"'),
        ("Nora got half of $30,000 that spring.", "30000 / 2", 'between("2016-03-01", "2016-06-21")'),
        ("Nora got $15,000 two weeks after 5 May.", "15000", '"2016-05-05" + weeks(2)'),
    ],
)
def test_what_is_stated_or_computed_passes(verified, line, amount, day):
    result = verified([line], income(amount, day))
    assert (result.errors, result.assessment.tax, result.set_aside) == ([], TAX, {})


@pytest.mark.parametrize(
    ("line", "facts", "error"),
    [
        (EARNED, income(51000), "51000 is not in the lines"),
        (EARNED, income("2 * 15000"), "2 is not in the lines"),
        (EARNED, income("unknown"), "gives 15,000"),
        (EARNED, income(15000, '"2015-12-31"'), "gives 2016"),
        ("Nora earned $15,000.", income(15000, '"2006-12-31"'), '"2006-12-31" is not in'),
        (EARNED, income(15000, line=2), "must cite its lines"),
        ("Nora earned a good salary.", income(60000), "60000 is not in the lines"),
        ("Nora earned a good salary.", income(0), "0 is not in the lines"),
        ("Nora earned a good salary each month.", income("12 * 300"), "is not in the lines"),
        ("Nora was paid $1,250 a month.", income(15000), "write arithmetic"),
        ("Nora earned $15,000 and won $900.", income(15000), "gives 900"),
        ("Nora earned $15,000 back in 2015, that is true.", income(15000), "gives 2015"),
        ("Nora was born on 7 May 1952.", event("birth", "b", start='"1925-05-07"'), '"1925-05-07" is not'),
        ("Nora was born on 7 May 1952.", event("birth", "b", start='"1952-07-05"'), '"1952-07-05" is not'),
        ("Nora was born in 1951.", event("birth", "b", start='"1951-01-01"'), "the range"),
        ("Nora went blind on 7 May 2016.", event("blindness", "b", start='"2016-01-01"'), "gives 7 May"),
        ("Bo worked for Nora.", event("service", "job", agent='"Bo"', patient='"Nora"'), "work with no pay"),
        (EARNED, income(15000) + 'set_aside_(between(1, 9), "x").', "is no line"),
        (EARNED, income(15000, "2016-12-31"), "double quotes"),
        (EARNED, income(15000) + "salary_(pay).", "salary_"),
        (EARNED, income(15000) + "income_(", "syntax error"),
        (EARNED, income(15000) + ":- shell('true').", "forbidden"),
        (EARNED, income("+".join(["15000"] * 5000)), "too many terms"),
    ],
    ids=lambda value: value[:40],
)
def test_what_is_miscopied_invented_or_dropped_is_an_error(verified, line, facts, error):
    result = verified([line], facts)
    assert any(error in message for message in result.errors), result.errors
    assert "Tax of" not in result.markdown([line])


def test_every_line_is_cited_or_set_aside_and_a_sum_that_is_set_aside_is_listed(verified):
    lines = [EARNED, "Hello.", "She put $2,000 in a *401(k)*.", "Her aunt earns well."]
    assert "[2, 3, 4]" in verified(lines, income(15000)).errors[0]
    result = verified(lines, income(15000) + 'set_aside_([2, between(3, 4)], "not in this law").')
    assert (result.assessment.tax, list(result.set_aside)) == (TAX, [3, 4])
    assert r"Line 3: She put $2,000 in a \*401(k)\*." in result.markdown(lines)


def test_work_that_was_not_paid_can_say_so(verified):
    job = event("service", "job", 2, agent='"Bo"', patient='"Nora"')
    result = verified([EARNED, "Bo helped Nora for free."], f'{income(15000)} {job} unpaid_("job").')
    assert (result.errors, result.assessment.tax) == ([], TAX)


def test_the_model_names_the_taxpayer_and_the_year_where_the_item_does_not(verified):
    question = "What do I owe?"
    assert "asked_" in verified([EARNED], income(15000), question).errors[0]
    assert "asked_" in verified([EARNED], income(15000) + 'asked_("Nora", 2019).', question).errors[0]
    assert verified([EARNED], income(15000) + 'asked_("Nora", 2016).', question).assessment.tax == TAX


def test_a_couple_who_file_separately_owe_both_taxes(verified):
    facts = income(15000) + income(15000, name="his").replace("Nora", "Omar")
    facts += event("marriage", "m") + ' agent_("m", "Omar"). asked_(["Nora", "Omar"], 2016).'
    result = verified(["Nora and her husband Omar each earned $15,000 in 2016."], facts, "What do we owe?")
    assert (result.errors, result.assessment.tax) == ([], 2 * TAX)
