"""True statements that do not bear on the tax asked for."""

from sara_abstain.cases.synthetic import income, lives
from sara_abstain.cases.synthetic.household import Household
from sara_abstain.cases.synthetic.jobs import Employer, new_worker
from sara_abstain.cases.synthetic.story import Story


def _other_years_income(story: Story, household: Household) -> None:
    year = story.year + story.dice.pick([-2, -1, -1, 1])
    income.tell_total(story, household.taxpayer, 20_000, 220_000, year)


def _other_years_deductions(story: Story, household: Household) -> None:
    income.tell_deductions(story, household.taxpayer, story.dice.between(8_000, 30_000), story.year - 1)


def _friends_income(story: Story, household: Household) -> None:
    income.tell_total(story, lives.new_friend(story, household.taxpayer, 27, 70), 15_000, 150_000)


def _old_payroll(story: Story, household: Household) -> None:
    employer = Employer(story, household.taxpayer, "domestic")
    employer.hire(new_worker(story), 2_000, 12_000, employer.season(story.year - 2))


def add_distractors(story: Story, household: Household) -> None:
    count = story.dice.weighted({0: 6, 1: 3, 2: 1})
    options = [_other_years_income, _other_years_deductions, _friends_income, _old_payroll]
    for distractor in story.dice.shuffled(options)[:count]:
        story.new_topic()
        distractor(story, household)
