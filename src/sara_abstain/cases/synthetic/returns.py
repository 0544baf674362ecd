"""What a household earns and deducts, sized to reach every bracket of the law in force."""

from sara_abstain.cases.synthetic import income
from sara_abstain.cases.synthetic.household import Household
from sara_abstain.cases.synthetic.story import Person, Story
from sara_abstain.law.parameters import Schedule


def basic_deduction(story: Story) -> int:
    law = story.law
    special = law.special_first_year <= story.year <= law.special_last_year
    return law.special_basic_deduction if special else law.basic_deduction


def _deduction_ceiling(story: Story) -> int:
    """No standard deduction is larger, so nobody itemizes at a loss and few incomes go untaxed."""
    return story.law.joint_deduction_multiple * basic_deduction(story) + 4 * story.law.additional_amount


def _gross_income(story: Story, household: Household) -> int:
    """A guess at the status is enough to size an income. The engine decides the real one."""
    law, dice = story.law, story.dice
    schedule: Schedule = "single" if household.filing == "unmarried" else household.filing
    if not (household.employs or household.has_relatives) and dice.chance(0.06):
        return dice.between(2_000, _deduction_ceiling(story))
    if dice.chance(0.22):
        phaseout = {
            "single": law.head_applicable_amount if household.residents else law.single_applicable_amount,
            "joint": law.joint_applicable_amount,
            "separate": law.joint_applicable_amount // 2,
        }[schedule]
        return dice.between(phaseout, phaseout * 3 // 2)
    floors = [bracket.over for bracket in law.brackets(schedule)]
    edges = [floors[1] // 5, *floors[1:], floors[-1] * 4]
    bracket = dice.weighted({0: 0 if household.employs else 5, 1: 6, 2: 4, 3: 3, 4: 2})
    exemptions = law.exemption_amount * (1 + len(household.residents))
    return dice.between(edges[bracket], edges[bracket + 1]) + _deduction_ceiling(story) + exemptions


def _itemize(story: Story, person: Person, gross: int) -> None:
    least = _deduction_ceiling(story)
    # Small deductions against a large income reach §68(a)(2).
    most = least * 3 // 2 if story.dice.chance(0.35) else max(least, gross // 6)
    income.tell_deductions(story, person, story.dice.between(least, most))


def _tell_joint_incomes(story: Story, household: Household, gross: int) -> None:
    first, second = household.adults if household.employs else story.dice.shuffled(household.adults)
    if story.dice.chance(0.22):
        income.tell_income(story, first, gross)
        income.tell_no_income(story, second)
        return
    share = gross * story.dice.between(50, 85) // 100
    if story.dice.chance(0.3):
        income.tell_two_totals(story, {first: share, second: gross - share})
    else:
        income.tell_income(story, first, share)
        income.tell_income(story, second, gross - share)


def _tell_spouses_return(story: Story, household: Household, spouse: Person, *, itemizes: bool) -> None:
    # With no income the spouse would be the dependent of any relative in the case.
    if not household.has_relatives and story.dice.chance(0.55):
        income.tell_no_income(story, spouse)
        return
    gross = _deduction_ceiling(story) + story.dice.between(12_000, 110_000)
    income.tell_income(story, spouse, gross)
    if spouse.died:
        return
    if itemizes or story.dice.chance(0.2):
        _itemize(story, spouse, gross)
    else:
        income.tell_standard_deduction(story, [spouse])


def tell_return(story: Story, household: Household) -> None:
    story.new_topic()
    gross = _gross_income(story, household)
    itemizes = story.dice.chance(0.4 if gross > story.law.single_applicable_amount else 0.22)
    itemizes = itemizes and gross > 2 * _deduction_ceiling(story)
    if household.filing == "joint":
        _tell_joint_incomes(story, household, gross)
    else:
        income.tell_income(story, household.taxpayer, gross)
    if itemizes:
        _itemize(story, story.dice.pick(household.filers), gross)
    else:
        income.tell_standard_deduction(story, household.filers)
    if household.filing == "separate" and household.spouse:
        story.new_topic()
        _tell_spouses_return(story, household, household.spouse, itemizes=itemizes)
