"""Institutions as the taxpayer, which reach the exclusions that no individual employer can."""

from sara_abstain.cases.synthetic import lives, names
from sara_abstain.cases.synthetic.employers import staff
from sara_abstain.cases.synthetic.jobs import Employer, new_worker
from sara_abstain.cases.synthetic.marriages import spouse_for
from sara_abstain.cases.synthetic.story import Person, Story
from sara_abstain.core.event import Event


def _tell_student(story: Story, student: Person, school: str) -> None:
    start, end = story.dice.day(story.year - 2, 8, 9), story.dice.day(story.year + 1, 5, 6)
    enrollment = Event("enrollment", agent=student, patient=school, start=start, end=end)
    classes = Event("attending_classes", agent=student, location=school, start=start, end=end)
    story.say("student", enrollment, classes, school=school)


def _open(story: Story, name: str, kind: str, noun: str) -> Employer:
    story.say("institution", Event(kind, agent=name), name=name, noun=noun)
    story.new_topic()
    employer = Employer(story, name)
    staff(employer)
    story.new_topic()
    return employer


def college(story: Story) -> str:
    name, elsewhere, *_ = story.dice.shuffled(names.COLLEGES)
    employer = _open(story, name, "educational_institution", "educational institution")
    worker = student = new_worker(story)
    employer.hire(worker, story.law.wage_cap * 0.3, story.law.wage_cap * 1.5)
    if story.dice.chance(0.3):
        student = spouse_for(story, worker)
        lives.tell_wedding(story, worker, student, story.dice.day(story.year - 2))
    _tell_student(story, student, name if story.dice.chance(0.75) else elsewhere)
    return name


def _patient(employer: Employer) -> None:
    story, worker = employer.story, new_worker(employer.story)
    start, end = employer.stint()
    employer.hire(worker, story.law.wage_cap * 0.05, story.law.wage_cap * 0.2, (start, end))
    admitted, left = story.dice.later(start, -25, -5), story.dice.later(end, 3, 20)
    stay = Event("medical_patient", agent=worker, patient=employer.boss, start=admitted, end=left)
    employer.say("patient", stay)


def _student_nurse(employer: Employer) -> None:
    story, worker = employer.story, new_worker(employer.story)
    cap, school = story.law.wage_cap, story.dice.pick(names.NURSING_SCHOOLS)
    employer.hire(worker, cap * 0.4, cap * 2, work="work as a student nurse")
    _tell_student(story, worker, school)
    story.say("nursing_school", Event("nurses_training_school", agent=school), school=school)


def hospital(story: Story) -> str:
    name = story.dice.pick(names.HOSPITALS)
    employer = _open(story, name, "hospital", "hospital")
    if story.dice.chance(0.5):
        _patient(employer)
    else:
        _student_nurse(employer)
    return name


def public_body(story: Story) -> str:
    if story.dice.chance(0.5):
        name = story.dice.pick(names.INTERNATIONAL_ORGANIZATIONS)
        organization = Event("international_organization", agent=name)
        story.say("international_organization", organization, name=name)
    else:
        # The engine knows a government by its name.
        name = story.dice.pick(names.COUNTIES)
        story.say("political_subdivision", name=name)
    staff(Employer(story, name))
    return name
