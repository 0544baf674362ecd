"""Every ratio, side by side: `python -m benchmarks`."""

from benchmarks import casefiles, engine, generator, report, runner, tasks, transcription
from benchmarks.harness import show
from sara_abstain.errors import UserError

ratios = []
for benchmark in (runner, engine, transcription, generator, casefiles, tasks, report):
    print(f"Measuring {benchmark.__name__}")
    try:
        ratios += benchmark.measure()
    except UserError as error:
        print(f"Left out: {error}")
show(ratios)
