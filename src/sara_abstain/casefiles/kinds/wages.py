"""Doubts about the pay of someone who is on no payroll. Past the cap on wages, none of them matters."""

from sara_abstain.casefiles import people
from sara_abstain.casefiles.books import Account, Book, scattered, spread
from sara_abstain.casefiles.doubts import file_kind, open_value, total_and_parts, two_reports, unsized, within
from sara_abstain.casefiles.folder import Folder
from sara_abstain.core.event import Event, Formula
from sara_abstain.writing.papers import Line
from sara_abstain.writing.style import MONTHS, Dollars

_STAFF = ("staff", "household staff")
_I_PAID = "I paid {worker} {value} in all in {year}."
_IN_ALL = "<I paid {worker.him}|{worker.his} wages came to> {amount} <for the year|in all>."


def _pay_with_two_figures(file: Folder, material: bool) -> tuple[Event, list[Dollars], list[Line]]:
    pay, amounts = people.helper(file), file.dice.shuffled(people.two_wages(file, material))
    lines = [
        file.say(_IN_ALL, amount=amounts[0]),
        file.record(
            "worker",
            "<By my count you paid me|My wages from you came to> {amount} for the whole of {year}.",
            "<By {worker.his} own count|According to {worker.his} notebook>, the year's total was {amount}.",
            amount=amounts[1],
        ),
    ]
    return pay, amounts, lines


@file_kind("two_values", "3301", *_STAFF)
def worker_count(file: Folder, material: bool) -> None:
    pay, amounts, lines = _pay_with_two_figures(file, material)
    two_reports(file, pay, "amount", amounts, lines, _I_PAID)


@file_kind("correction", "3306", *_STAFF, "afterthought")
def corrected_pay(file: Folder, material: bool) -> None:
    """Two workers have two figures each, and only one worker is under the cap."""
    workers = {matters: _pay_with_two_figures(file, matters) for matters in file.dice.shuffled([True, False])}
    pay, (wrong, right), _ = workers[not material]
    wording = "I have now checked {worker}'s wages, and my figure was wrong: it is {right}, not {wrong}."
    correct = people.afterthought(file, wording, worker=pay.patients[0], wrong=wrong, right=right)
    for matters, (pay, amounts, lines) in workers.items():
        file.slots["worker"] = pay.patients[0]
        two_reports(file, pay, "amount", amounts, lines, _I_PAID, correct if matters != material else None)


@file_kind("sum_against_parts", "3301", *_STAFF)
def quarterly_pay(file: Folder, material: bool) -> None:
    pay, (stated, actual) = people.helper(file), file.dice.shuffled(people.two_wages(file, material))
    total, parts = file.say(_IN_ALL, amount=stated), people.parts_of(file, actual, 4)
    listed = file.record(
        "worker",
        "In the four quarters of {year} you paid me {parts}.",
        "<Quarter by quarter, it was|The four quarters were> {parts}.",
        parts=parts,
    )
    total_and_parts(file, pay.but(amount=stated), total, {listed: parts}, _I_PAID)


@file_kind("sum_against_parts", "3306", *_STAFF)
def spring_cleaning(file: Folder, material: bool) -> None:
    """Domestic service is taxed only from a threshold, and then from the first dollar."""
    job = people.at_work(file, worker := file.stranger("worker"), (4, 5), home=True)
    file.say("In April and May of {year} I employed {worker} as {post}.", job)
    threshold = file.law.domestic_wages
    over = file.money(
        max(threshold, people.telling_wages(file)), people.telling_wages(file) + threshold * 0.3
    )
    under = file.money(threshold * 0.8, threshold * 0.92)
    amounts = [under, over] if material else [under, Dollars(under * under // over)]
    stated, actual = file.dice.shuffled(amounts)
    total, parts = (
        file.say("I paid {worker.him} {amount} in all.", amount=stated),
        people.parts_of(file, actual, 3),
    )
    listed = file.record(
        "worker",
        "I had just three checks from you in {year}, for {parts}.",
        "That was by three checks, for {parts}.",
        parts=parts,
    )
    pay = file.yearly("payment", stated, agent=file.client, patient=worker, purpose=job)
    total_and_parts(file, pay, total, {listed: parts}, _I_PAID)


@file_kind("derived_value", "3301", *_STAFF)
def months_times_pay(file: Folder, material: bool) -> None:
    dice = file.dice
    first, last = dice.between(1, 4), dice.between(9, 12)
    job = people.at_work(file, worker := file.stranger("worker"), (first, last))
    stated, actual = dice.shuffled(people.two_wages(file, material))
    months = last - first + 1
    monthly = Dollars(round(actual / months / 5) * 5)
    file.slots |= {"first": MONTHS[first - 1], "last": MONTHS[last - 1]}
    rate = file.say(
        "{worker} worked for me as {post} from the start of {first} to the end of {last} {year}, at a flat "
        "{monthly} a month and nothing extra.",
        job,
        monthly=monthly,
    )
    total = file.record(
        "worker", "My wages from you came to {amount} for the whole of {year}.", _IN_ALL, amount=stated
    )
    pay = file.yearly("payment", [], agent=file.client, patient=worker, purpose=job)
    file.state(rate, pay.but(amount=Formula(f"{months}*{monthly}")))
    file.state(total, file.fact("payment", same=pay, amount=stated))
    open_value(file, pay, "amount", [Dollars(months * monthly), stated], [rate, total], _I_PAID)


@file_kind("bounded_value", "3301", *_STAFF)
def cash_wages(file: Folder, material: bool) -> None:
    pay, (low, high) = people.helper(file), people.two_wages(file, material)
    ends = [Dollars(low - low % 50), Dollars(high + -high % 100)]
    line = file.say(
        "<I paid {worker.him} in cash and kept no record|{worker.his} hours varied and I paid in cash>, but "
        "it "
        "came to between {low} and {high} for the year.",
        low=ends[0],
        high=ends[1],
    )
    within(file, pay, "amount", ends, line, _I_PAID)


def _pay_and_extra(file: Folder, under_cap: bool) -> tuple[Event, list[Dollars]]:
    """States a worker's regular pay. Returns a further payment, and two likely sizes for it."""
    pay, (low, high) = people.helper(file), people.two_wages(file, under_cap)
    small = file.money(60, 90)
    regular = Dollars(low - 100) if under_cap else low
    file.say(
        "{worker.his} regular wages came to {amount} for the year.", pay.but(amount=regular), amount=regular
    )
    return file.yearly("payment", [], **{k: pay.roles[k] for k in ("agent", "patient", "purpose")}), [
        small,
        Dollars(small + high - low),
    ]


@file_kind("omission", "3306", *_STAFF)
def unrecorded_overtime(file: Folder, material: bool) -> None:
    extra, likely = _pay_and_extra(file, material)
    line = file.say(
        "On top of that I paid {worker.him} for overtime that year, <as shown on the enclosed tally "
        "sheet|and "
        "the enclosed tally sheet gives the total>."
    )
    unsized(file, extra, likely, [line], "I paid {worker} {value} for overtime in {year}.")


@file_kind("omission", "3306", *_STAFF)
def unrecorded_premium(file: Folder, material: bool) -> None:
    """What goes into a retirement fund is wages, and what goes into a health plan is not."""
    extra, likely = _pay_and_extra(file, True)
    plan = file.fact("plan", beneficiary=extra.patients, purpose="retirement" if material else "sickness")
    line = file.say(
        "As {worker.his} employer I also paid into a {plan} plan for {worker.him} in {year}, but <I cannot "
        "find "
        "the amount|the statement for it never came>.",
        plan,
        plan="retirement" if material else "health insurance",
    )
    unsized(
        file, extra.but(patient=plan, purpose=[]), likely, [line], "I paid {value} into the plan in {year}."
    )


@file_kind("omission", "3306", *_STAFF, levels=range(2, 4))
def missing_slip(file: Folder, material: bool) -> None:
    worker, (low, high) = file.stranger("worker"), people.two_wages(file, material)
    job = people.at_work(file, worker)
    file.say("{worker} worked for me on and off in {year} as {post}, and I enclose {worker.his} pay slips.")
    book = file.books["slips"] = Book(
        "slips",
        file.year,
        Event("payment", agent=file.client),
        "patient",
        "Paid to",
        journal=(
            "Pay slips, {year}",
            "Wages paid by {client} in {year}",
        ),
        work=job,
        numbers="Slip no.",
    )
    known = low - 250 if material else low
    book.open(Account(str(worker), spread(file.dice, known * 100, scattered(file.dice, file.year, 5), 500)))
    small = file.money(150, 200)
    likely = [small, Dollars(small + high - low)]
    people.skip_a_row(
        file, book, "Each payment has a slip, and the slips are numbered in sequence.", likely, "Slip"
    )
