"""`report` and re-scoring at 30,000 samples against 3,000.

The logs repeat the samples of one real `gated` eval under new ids, so each sample has its usual size.
"""

import json
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from inspect_ai import eval as run_eval
from inspect_ai.log import EvalLog, read_eval_log, write_eval_log
from inspect_ai.model import ModelOutput, ModelUsage, get_model

from benchmarks.harness import Ratio, cpu_seconds, show

SMALL, LARGE = 3_000, 30_000
SEED_SAMPLES = 100
COMMANDS = Path(sys.executable).parent


def measure() -> list[Ratio]:
    with TemporaryDirectory() as name:
        folder = Path(name)
        seed = _seed_log(folder)
        reporting, rescoring = {}, {}
        for size in (SMALL, LARGE):
            log = folder / f"{size}.eval"
            write_eval_log(_repeated(seed, size), log)
            reporting[size] = _cpu(COMMANDS / "sara-abstain", "report", log, "-o", folder / f"report{size}")
            rescoring[size] = _cpu(
                *(COMMANDS / "inspect", "score", log, "--scorer", "sara_abstain/break_even"),
                *("--action", "overwrite", "--overwrite", "--model", "none", "--display", "none"),
            )
    return [
        Ratio(f"{work}, {LARGE:,} samples against {SMALL:,}", cpu[LARGE], cpu[SMALL], "CPU s", at_most=11)
        for work, cpu in (("report", reporting), ("re-scoring", rescoring))
    ]


def _seed_log(folder: Path) -> EvalLog:
    def reply(*request: object) -> ModelOutput:
        content = json.dumps({"tax": 1000, "label": "none", "reason": "The facts agree."})
        output = ModelOutput.from_content("mockllm/model", content)
        output.usage = ModelUsage(input_tokens=7000, output_tokens=20, total_tokens=7020)
        return output

    (log,) = run_eval(
        "sara_abstain/mixed",
        task_args={"cases": "synthetic", "pipeline": "gated"},
        model=get_model("mockllm/model", custom_outputs=reply),
        limit=SEED_SAMPLES,
        log_dir=str(folder / "seed"),
        display="none",
    )
    return read_eval_log(log.location)


def _repeated(seed: EvalLog, size: int) -> EvalLog:
    samples = []
    for copy in range(size // SEED_SAMPLES):
        for sample in seed.samples:
            names = {key: f"{copy}-{name}" for key in ("case", "pair") if (name := sample.metadata[key])}
            renamed = {"id": f"{copy}-{sample.id}", "uuid": f"{copy}-{sample.uuid}"}
            samples.append(sample.model_copy(update={**renamed, "metadata": sample.metadata | names}))
    log = seed.model_copy(update={"samples": samples, "eval": seed.eval.model_copy(deep=True)})
    log.eval.dataset.samples = size
    log.eval.dataset.sample_ids = [sample.id for sample in samples]
    log.eval.config.limit = None
    return log


def _cpu(*command: object) -> float:
    before = cpu_seconds()
    subprocess.run([str(word) for word in command], check=True, stdout=subprocess.DEVNULL)
    return cpu_seconds() - before


if __name__ == "__main__":
    show(measure())
