"""Payrolls on each side of §3306's tests of who is an employer."""

from sara_abstain.cases.synthetic.jobs import Employer, new_worker, working_days
from sara_abstain.cases.synthetic.story import Person, Story


def staff(employer: Employer) -> None:
    """Workers on each side of the wage cap, any one of whom makes a business or domestic employer."""
    story, law = employer.story, employer.story.law
    floor = max(law.employer_wages, law.domestic_wages) * 1.2
    if story.dice.chance(0.15):
        employer.hire_team(story.dice.between(3, 6), law.wage_cap * 1.3, law.wage_cap * 3)
        return
    for _ in range(story.dice.between(1, 2)):
        if story.dice.chance(0.6):
            employer.hire(new_worker(story), floor, max(floor, law.wage_cap))
        else:
            employer.hire(new_worker(story), law.wage_cap * 1.05, law.wage_cap * 4)


def _small_job(employer: Employer, threshold: int, *, over_last_year: bool = False) -> None:
    story = employer.story
    if over_last_year:
        period = employer.season(story.year - 1)
        employer.hire(new_worker(story), threshold * 1.2, threshold * 3, period)
    employer.hire(new_worker(story), threshold * 0.5, threshold * 0.95, employer.stint())


def business(story: Story, boss: Person) -> None:
    staff(Employer(story, boss))
    if story.dice.chance(0.25):
        _small_job(Employer(story, boss, "domestic"), story.law.domestic_wages)


def small_business(story: Story, boss: Person) -> None:
    """Under the wage test this year, but perhaps an employer by weeks or by last year's wages."""
    employer, threshold = Employer(story, boss), story.law.employer_wages
    route = story.dice.pick(["none", "weeks", "last year"])
    if route == "weeks":
        employer.hire(new_worker(story), threshold * 0.7, threshold * 0.95)
    else:
        _small_job(employer, threshold, over_last_year=route == "last year")


def domestic(story: Story, boss: Person) -> None:
    employer, threshold = Employer(story, boss, "domestic"), story.law.domestic_wages
    route = story.dice.weighted({"over": 4, "under": 1, "last year": 1})
    if route == "over":
        job = employer.hire(new_worker(story), threshold * 1.05, story.law.wage_cap * 1.5)
        if story.dice.chance(0.35):
            employer.pay_in_kind(job)
        elif story.dice.chance(0.4):
            _small_job(Employer(story, boss), story.law.employer_wages)
    else:
        _small_job(employer, threshold, over_last_year=route == "last year")


def large_farm(story: Story, boss: Person) -> None:
    """Over the wage test whether or not the wage cap is applied first."""
    employer, law = Employer(story, boss, "farm"), story.law
    size = law.farm_wages // law.wage_cap + story.dice.between(1, 3)
    employer.hire_team(size, law.wage_cap * 1.05, law.wage_cap * 2.5)
    if story.dice.chance(0.7):
        job = employer.hire(new_worker(story), law.wage_cap * 0.3, law.wage_cap * 0.8)
        if story.dice.chance(0.6):
            employer.pay_in_kind(job)


def small_farm(story: Story, boss: Person) -> None:
    employer, threshold = Employer(story, boss, "farm"), story.law.farm_wages
    for _ in range(story.dice.between(1, 2)):
        employer.hire(new_worker(story), threshold * 0.15, threshold * 0.45)


def farm_crew(story: Story, boss: Person) -> None:
    """Under the wage test, and within a week or two of the test of a full crew in enough weeks."""
    dice, law = story.dice, story.law
    pool = [new_worker(story) for _ in range(law.farm_workers + dice.between(1, 2))]
    full_weeks = law.employer_weeks + dice.weighted({-2: 1, -1: 2, 0: 4, 1: 2})
    days = working_days(story, full_weeks + dice.between(1, 3), dice.between(0, 2))
    weeks = list(dict.fromkeys(day.isocalendar().week for day in days))
    full = dice.shuffled(weeks)[:full_weeks]
    roster = {}
    for day in days:
        size = law.farm_workers + (dice.pick([0, 0, 1]) if day.isocalendar().week in full else -1)
        roster[day] = sorted(dice.shuffled(pool)[:size], key=pool.index)
    ceiling = law.farm_wages * 0.9 / sum(map(len, roster.values()))
    Employer(story, boss, "farm").hire_by_day(roster, ceiling * 0.6, ceiling)
