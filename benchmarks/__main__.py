"""Every ratio, side by side: `python -m benchmarks`."""

from benchmarks import casefiles, engine, generator, order, report, runner, tasks, training, transcription
from benchmarks.harness import show
from sara_abstain.errors import UserError

ratios = []
for benchmark in (runner, engine, transcription, generator, casefiles, order, tasks, training, report):
    print(f"Measuring {benchmark.__name__}")
    try:
        ratios += benchmark.measure()
    except UserError as error:
        print(f"Left out: {error}")
show(ratios)
