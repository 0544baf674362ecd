"""The four tasks on some of the shipped cases: the baselines, and a model if one is named.

python examples/demo.py [MODEL]
"""

import sys

from inspect_ai import eval as run_eval
from inspect_ai.log import EvalLog
from rich.console import Console
from rich.markup import escape
from rich.table import Table

from sara_abstain import tasks
from sara_abstain.errors import UserError

CASES = 15
LOGS = "logs/demo"
COLUMNS = {
    "clean\nexact": tasks.clean,
    "redaction\ndiscrimination": tasks.redaction,
    "contradiction\ndiscrimination": tasks.contradiction,
    "mixed\nright decisions": tasks.mixed,
}


def main(model: str | None) -> None:
    console = Console(width=110)
    runs = [(pipeline, None) for pipeline in ("always_abstain", "always_zero", "oracle")]
    runs += [(pipeline, model) for pipeline in ("direct", "checked") if model]
    table = Table("Pipeline", "Model", *COLUMNS, "mixed\nprice", title=f"{CASES} shipped synthetic cases")
    for pipeline, caller in runs:
        try:
            chosen = [task(cases="synthetic", n=CASES, pipeline=pipeline) for task in COLUMNS.values()]
        except UserError as error:
            console.print(escape(f"Left out {pipeline}: {error}"))
            continue
        console.print(f"Running {pipeline} on {sum(len(task.dataset) for task in chosen)} items")
        logs = run_eval(chosen, model=caller or "none", log_dir=LOGS, display="plain" if caller else "none")
        if faults := [log.error.message for log in logs if log.error]:
            sys.exit(faults[0])
        headlines = [f"{metric(log):.2f}" for log in logs]
        price = f"${metric(logs[-1], 'break_even'):,.2f}"
        table.add_row(pipeline, escape(caller or "none (baseline)"), *headlines, price)
    console.print(table)
    console.print("Baselines call no model. The oracle is the statute engine on each item's gold facts.")
    console.print(f"Next: .venv/bin/inspect view --log-dir {LOGS}  or  .venv/bin/sara-abstain report {LOGS}")


def metric(log: EvalLog, scorer: str | None = None) -> float:
    """The first metric of a scorer, which for the first scorer is the task's headline."""
    assert log.results
    score = next(score for score in log.results.scores if scorer in (None, score.name))
    return next(iter(score.metrics.values())).value


if __name__ == "__main__":
    main(sys.argv[1] if len(sys.argv) > 1 else None)
