"""The peer of the task benchmarks: the least that an Inspect task can do with the same prompt."""

import json
from pathlib import Path

from inspect_ai import Task, task
from inspect_ai.dataset import Sample
from inspect_ai.scorer import match
from inspect_ai.solver import generate, system_message


@task
def bare(prompts: str, scorers: int = 1) -> Task:
    given = json.loads(Path(prompts).read_bytes())
    return Task(
        dataset=[Sample(input=text, target="1") for text in given["inputs"]],
        solver=[system_message(given["system"].replace("{", "{{").replace("}", "}}")), generate()],
        scorer=[match() for _ in range(scorers)],
    )
