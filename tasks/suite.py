"""Our tasks in an eval set beside a task from elsewhere.

python tasks/suite.py MODEL
"""

import sys
from pathlib import Path

from inspect_ai import eval_set

from sara_abstain.tasks import contradiction, redaction

# Any Inspect task can stand here, such as "inspect_evals/gsm8k".
ELSEWHERE = str(Path(__file__).parent.parent / "examples" / "timetable.py")

if __name__ == "__main__":
    ours = [task(cases="synthetic", n=10) for task in (redaction, contradiction)]
    succeeded, _ = eval_set([*ours, ELSEWHERE], model=sys.argv[1], log_dir="logs/suite")
    sys.exit(not succeeded)
