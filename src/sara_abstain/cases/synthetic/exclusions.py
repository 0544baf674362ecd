"""Payrolls with pay that is not wages (§3306(b)) or work that is not employment (§3306(c))."""

from datetime import date

from sara_abstain.cases.synthetic import homes, lives, names, relatives
from sara_abstain.cases.synthetic.employers import large_farm, staff
from sara_abstain.cases.synthetic.household import Household
from sara_abstain.cases.synthetic.jobs import Employer, Period, new_worker
from sara_abstain.cases.synthetic.marriages import spouse_for
from sara_abstain.cases.synthetic.story import Person, Story
from sara_abstain.core.event import Event

FUNDS = {"sickness": "health insurance", "death": "life insurance"}


def _hire_under_cap(employer: Employer, worker: Person, period: Period | None = None) -> Event:
    """Enough to make an employer, with room under the cap, so that it matters whether more pay counts."""
    law = employer.story.law
    return employer.hire(
        worker, law.employer_wages * 1.1, max(law.employer_wages * 1.2, law.wage_cap * 0.7), period
    )


def insurance(story: Story, boss: Person) -> None:
    employer, worker = Employer(story, boss), new_worker(story)
    job = _hire_under_cap(employer, worker)
    risk = story.dice.pick(list(FUNDS))
    amount = story.dollars(600, 4_000)
    plan = Event(
        "plan", agent=boss, beneficiary=worker, purpose=f"make provisions for employees in case of {risk}"
    )
    payment = employer.payment(job, amount, patient=plan)
    employer.say("insurance", plan, payment, w=worker, fund=FUNDS[risk])


def disability_retirement(story: Story, boss: Person) -> None:
    employer, worker = Employer(story, boss), new_worker(story)
    start, end = story.dice.day(story.year, 1, 2), story.dice.day(story.year, 7, 10)
    job = _hire_under_cap(employer, worker, (start, end))
    disability = Event("disability", agent=worker, start=end)
    retirement = Event("retirement", agent=worker, start=end, reason="disability")
    termination = Event("termination", agent=boss, patient=job, start=end, reason=disability)
    employer.say("disability_retirement", disability, retirement, termination, w=worker, end=end)
    amount, day = story.dollars(900, 5_000), story.dice.later(end, 3, 30)
    plan = Event("plan", agent=boss, beneficiary=worker)
    payment = employer.payment(job, amount, start=day, purpose=termination, means=plan)
    employer.say("disability_pay", plan, payment, w=worker)


def survivor(story: Story, boss: Person) -> None:
    employer, worker = Employer(story, boss), new_worker(story)
    period = employer.season(story.year - 1)
    job = _hire_under_cap(employer, worker, period)
    heir = spouse_for(story, worker)
    lives.tell_wedding(story, worker, heir, story.dice.day(story.year - story.dice.between(2, 4)))
    lives.tell_death(story, worker, date(story.year - 1, 12, 29))
    amount, day = story.dollars(800, 5_000), story.dice.day(story.year, 1, 4)
    payment = employer.payment(job, amount, patient=heir, start=day)
    employer.say("survivor_pay", payment, w=worker, heir=heir)
    staff(employer)


def abroad(story: Story, boss: Person) -> None:
    employer, worker = Employer(story, boss), new_worker(story)
    employer.hire_abroad(worker, story.law.employer_wages * 2, story.law.wage_cap * 3)
    employer.say("american_employer", Event("american_employer", agent=boss))
    if story.dice.chance(0.6):
        country, words = "USA", "the United States"
    else:
        country = story.dice.pick(["Brazil", "France", "India", "Ireland"])
        words = f"{country} and of no other country"
    citizenship = Event("citizenship", agent=worker, patient=country)
    story.say("citizenship", citizenship, w=worker, words=words)


def prisoner(story: Story, boss: Person) -> None:
    employer, worker = Employer(story, boss), new_worker(story)
    employer.hire(worker, story.law.wage_cap * 0.15, story.law.wage_cap * 0.6, work="assembly work")
    prison = story.dice.pick(names.PRISONS)
    start, end = story.dice.day(story.year - story.dice.between(1, 3)), story.dice.day(story.year + 1)
    term = Event("incarceration", agent=worker, patient=prison, start=start, end=end)
    story.say("incarceration", Event("penal_institution", agent=prison), term, w=worker, prison=prison)
    staff(employer)


def guest_farm_worker(story: Story, boss: Person) -> None:
    large_farm(story, boss)
    worker = new_worker(story)
    job = Employer(story, boss, "farm").hire(worker, story.law.wage_cap * 0.4, story.law.wage_cap * 2)
    day = story.dice.day(story.year - 1)
    admission = Event("migration", agent=worker, destination="USA", purpose=job.roles["purpose"], start=day)
    story.say("farm_admission", admission, w=worker)


def family_business(story: Story, household: Household) -> None:
    """A parent's work is excluded, and a child's until 21. A sibling's is not."""
    boss, household.has_relatives = household.taxpayer, True
    worker = relatives.new_child(story, household, 17, 20) if story.dice.chance(0.8) else None
    worker = worker or relatives.new_child(story, household, 22, 30)
    if worker:
        household.residents.append(worker)
    else:
        worker = relatives.new_parent(story, household, boss) if story.age(boss) < 48 else None
        worker = worker or relatives.new_sibling(story, boss)
        homes.tell_residents(story, homes.new_home(story), [worker])
    employer = Employer(story, boss)
    _hire_under_cap(employer, worker)
    if story.dice.chance(0.6):
        staff(employer)
