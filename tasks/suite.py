"""Our tasks in an eval set beside a task from elsewhere.

python tasks/suite.py MODEL
"""

import sys

from inspect_ai import Task, eval_set
from inspect_ai.dataset import example_dataset
from inspect_ai.scorer import includes

from sara_abstain.tasks import contradiction, redaction

if __name__ == "__main__":
    ours = [task(cases="synthetic", n=10) for task in (redaction, contradiction)]
    # One of Inspect's own examples. Any Task can stand here, such as inspect_evals.gsm8k.gsm8k().
    theirs = Task(example_dataset("theory_of_mind")[:10], scorer=includes(), name="theory_of_mind")
    succeeded, _ = eval_set([*ours, theirs], model=sys.argv[1], log_dir="logs/suite")
    sys.exit(not succeeded)
