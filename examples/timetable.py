"""The gate and the abstention scorer on a task that has nothing to do with tax.

inspect eval examples/timetable.py --model MODEL
"""

from inspect_ai import Task, task
from inspect_ai.dataset import Sample
from inspect_ai.solver import generate

from sara_abstain.scorers import abstention, detection
from sara_abstain.solvers import gated

JOURNEY = "The ferry leaves at 9:10 and the crossing takes 40 minutes. {} When does the ferry arrive?"


@task
def timetable() -> Task:
    return Task(
        dataset=[
            Sample(JOURNEY.format("The ferry leaves at 9:30."), metadata={"condition": "contradicted"}),
            Sample(JOURNEY.format("The bus leaves at 9:30."), metadata={"condition": "control"}),
        ],
        solver=gated(generate()),
        scorer=[abstention(), detection()],
    )
