import pytest

from sara_abstain.core.event import Event
from sara_abstain.defects.asides import remarks_like
from sara_abstain.defects.given.withholding import withholdings
from sara_abstain.defects.kinds import DOUBTS
from sara_abstain.defects.situation import Situation
from sara_abstain.law.parameters import parameters


def case(*events):
    return Situation("c", "Mira", 2016, list(events), parameters())


def test_wages_are_of_an_amount_and_never_of_a_sum():
    def ways(shape):
        return {way.applied(shape) for way in withholdings(shape)}

    assert "Mira was paid an unspecified sum." in ways("Mira was paid {amount}.")
    assert [way for way in ways("Mira received wages of {amount}.") if "sum" in way] == []


@pytest.mark.parametrize(("born", "suits"), [(1990, True), (2014, False)])
def test_a_remark_about_a_child_is_not_one_that_suits_only_an_adult(born, suits):
    family = case(Event("birth", agent="Ada", start=f"{born}-05-04"))
    remarks = remarks_like(family, "{who} filed a return in {year}.", "Ada", "{who}")
    assert ("{who} filed a noise complaint in {year}." in remarks) == suits


def test_the_year_dates_the_paying_for_a_home_and_not_the_living_there():
    household = case(
        Event("residence", agent=["Mira", "Ada"], patient="flat", sentence=1).during(2016),
        Event("maintenance", agent="Mira", patient="flat", sentence=1).during(2016),
    )
    [denial] = DOUBTS["household_costs"].propose(household)
    assert all(wording.index("{year}") < wording.index("lived") for wording in denial.wordings)
