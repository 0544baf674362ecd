"""Facts of work and its pay."""

from dataclasses import dataclass
from datetime import date, timedelta
from typing import Any, Literal

from sara_abstain.cases.synthetic import names
from sara_abstain.cases.synthetic.story import Person, Story
from sara_abstain.core.event import Event

Sector = Literal["business", "farm", "domestic"]
Period = tuple[date, date]

PURPOSES = {"farm": "agricultural labor", "domestic": "domestic service"}
WORK = {
    "business": [
        "bookkeeping in {boss}'s business",
        "sales work in {boss}'s business",
        "delivery work in {boss}'s business",
        "office work in {boss}'s business",
    ],
    "farm": ["agricultural labor", "agricultural labor on {boss}'s farm", "farm labor in {boss}'s fields"],
    "domestic": [
        "domestic service in {boss}'s private home",
        "housekeeping in {boss}'s private home",
        "cooking and cleaning in {boss}'s private home",
    ],
}
GOODS = {"farm": ["grain and firewood", "produce", "livestock"], "domestic": ["furniture", "clothing"]}


@dataclass
class Employer:
    """Hires people in one sector."""

    story: Story
    boss: Person | str
    sector: Sector = "business"

    def say(self, frame: str, *events: Event, **slots: object) -> None:
        self.story.say(frame, *events, boss=self.boss, **slots)

    def work(self) -> str:
        if isinstance(self.boss, str):
            return self.story.dice.pick(["office work", "maintenance work", "work in its cafeteria"])
        return self.story.dice.pick(WORK[self.sector]).format(boss=self.boss)

    def service(self, worker: Person, start: date, end: date, **roles: Any) -> Event:
        if self.sector in PURPOSES:
            roles["purpose"] = PURPOSES[self.sector]
        return Event("service", agent=worker, patient=self.boss, start=start, end=end, **roles)

    def payment(self, job: Event, amount: int, **roles: Any) -> Event:
        usual = {"agent": self.boss, "patient": job.roles["agent"], "start": job.roles["end"]}
        return Event("payment", **{**usual, "amount": amount, "purpose": job, **roles})

    def season(self, year: int | None = None) -> Period:
        """Well over the weeks that make an employer."""
        year = year or self.story.year
        return self.story.dice.day(year, 1, 4), self.story.dice.day(year, 9, 12)

    def stint(self) -> Period:
        """Well under them."""
        start = self.story.dice.day(self.story.year, 2, 10)
        return start, self.story.dice.later(start, 4, 18)

    def hire(
        self, worker: Person, low: float, high: float, period: Period | None = None, work: str = ""
    ) -> Event:
        """A job paid in cash, in the year of the work."""
        start, end = period or self.season()
        job = self.service(worker, start, end)
        frame = "short_job" if (end - start).days < 30 else "weekly_job"
        pay = self._cash([job], low, high)
        self.say(frame, job, *pay, w=worker, work=work or self.work(), year=end.year)
        return job

    def hire_team(self, size: int, low: float, high: float) -> None:
        team = [new_worker(self.story) for _ in range(size)]
        start, end = self.season()
        jobs = [self.service(worker, start, end) for worker in team]
        self.say("team", *jobs, *self._cash(jobs, low, high), team=team, work=self.work())

    def hire_by_day(self, roster: dict[date, list[Person]], low: float, high: float) -> None:
        jobs = [self.service(worker, day, day) for day, crew in roster.items() for worker in crew]
        self.say("roster", *jobs, work=self.work(), lines=roster)
        self.say("day_pay", *self._cash(jobs, low, high))

    def _cash(self, jobs: list[Event], low: float, high: float) -> list[Event]:
        amount = self.story.dollars(low, high)
        return [self.payment(job, amount, means="cash") for job in jobs]

    def pay_in_kind(self, job: Event) -> None:
        amount, goods = self.story.dollars(400, 3_000), self.story.dice.pick(GOODS[self.sector])
        pay = self.payment(job, amount, means=goods)
        self.say("pay_in_kind", pay, w=job.roles["agent"][0], work=PURPOSES[self.sector], goods=goods)

    def hire_abroad(self, worker: Person, low: float, high: float) -> None:
        city, country = self.story.dice.pick(names.CITIES_ABROAD)
        job = self.service(worker, *self.season(), location=city, country=country)
        pay = self.payment(job, self.story.dollars(low, high))
        self.say("job_abroad", job, pay, w=worker, work=self.work(), city=city, country=country)


def new_worker(story: Story) -> Person:
    return story.aged(26, 60)


def working_days(story: Story, weeks: int, extra_days: int) -> list[date]:
    """Days in so many weeks, all from Tuesday to Friday, so that weeks may start on Sunday or Monday."""
    first = date(story.year, 2, 1)
    tuesday = first + timedelta(days=(1 - first.weekday()) % 7)
    chosen = story.dice.shuffled(range(42))[:weeks]
    days = [tuesday + timedelta(weeks=week, days=story.dice.between(0, 2)) for week in chosen]
    return sorted(days + [day + timedelta(days=1) for day in days[:extra_days]])
