"""What `check-installs` runs in each environment: a case file, an eval with a model, and its report."""

import json
import os
import subprocess
import sys
import tempfile
from pathlib import Path

from inspect_ai.log import list_eval_logs, read_eval_log

sys.path.append(str(Path(__file__).parent.parent / "tests"))
from loopback import MODEL, Loopback

with tempfile.TemporaryDirectory() as folder, Loopback() as server:
    os.chdir(folder)
    for line in (
        "sara-abstain generate --n 3 --seed 9 -o cases.jsonl",
        "inspect eval sara_abstain/contradiction -T cases=cases.jsonl -T pipeline=oracle --model none",
        f"inspect eval sara_abstain/mixed -T cases=synthetic -T n=3 -T pipeline=gated --model {MODEL}",
        "sara-abstain report logs",
    ):
        program, *arguments = line.split()
        installed = Path(sys.executable).with_name(program)
        subprocess.run(
            [installed, *arguments], env=os.environ | server.env, check=True, stdout=subprocess.DEVNULL
        )
    logs = [read_eval_log(log) for log in list_eval_logs("logs")]
    found = {log.eval.task: log.results.scores[0].metrics for log in logs}
    assert found["sara_abstain/contradiction"]["discrimination"].value == 1
    assert found["sara_abstain/mixed"]["exact"].value == 0
    print(json.dumps({log.eval.task: log.results.completed_samples for log in logs}))
