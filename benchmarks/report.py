"""`report` and re-scoring at 30,000 samples against 3,000.

The logs repeat the samples of one real `gated` eval under new ids, so each sample has its usual size.

Re-scoring here is reading a log and scoring it, without writing it back. The `inspect score` command misses
the target, because Inspect's log writer scans every buffered sample each time it is given another. With
`--stream` it reads the archive's directory again for each sample instead.
"""

import json
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZipFile

from inspect_ai import eval as run_eval
from inspect_ai.model import ModelOutput, ModelUsage, get_model

from benchmarks.harness import Ratio, cpu_seconds, show

SMALL, LARGE = 3_000, 30_000
SEED_SAMPLES = 100
COMMANDS = Path(sys.executable).parent
RESCORE = """
import sys
from inspect_ai import score
from inspect_ai.log import read_eval_log
from sara_abstain.scorers import break_even

log = score(read_eval_log(sys.argv[1]), break_even(), model="none", action="overwrite", copy=False)
assert log.results.scores[0].scored_samples == len(log.samples)
"""


def measure() -> list[Ratio]:
    with TemporaryDirectory() as name:
        folder = Path(name)
        seed = _seed_log(folder)
        reporting, rescoring = {}, {}
        for size in (SMALL, LARGE):
            log = folder / f"{size}.eval"
            _repeat(seed, size, log)
            reporting[size] = _cpu(COMMANDS / "sara-abstain", "report", log, "-o", folder / f"report{size}")
            rescoring[size] = _cpu(sys.executable, "-c", RESCORE, log)
    return [
        Ratio(f"{work}, {LARGE:,} samples against {SMALL:,}", cpu[LARGE], cpu[SMALL], "CPU s", at_most=11)
        for work, cpu in (("report", reporting), ("re-scoring in memory", rescoring))
    ]


def _seed_log(folder: Path) -> Path:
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
    return Path(log.location)


def _repeat(seed: Path, size: int, path: Path) -> None:
    """Writes the archive itself, because `write_eval_log` takes minutes at the larger size."""
    copies = range(size // SEED_SAMPLES)
    with ZipFile(seed) as source, ZipFile(path, "w", source.getinfo("header.json").compress_type) as target:
        samples = [json.loads(source.read(name)) for name in source.namelist() if name.startswith("samples/")]
        for sample in (_renamed(sample, copy) for copy in copies for sample in samples):
            target.writestr(f"samples/{sample['id']}_epoch_1.json", json.dumps(sample))
        originals = json.loads(source.read("summaries.json"))
        summaries = [_renamed(summary, copy) for copy in copies for summary in originals]
        target.writestr("summaries.json", json.dumps(summaries))
        header = json.loads(source.read("header.json"))
        header["eval"]["dataset"] |= {"samples": size, "sample_ids": [one["id"] for one in summaries]}
        header["eval"]["config"]["limit"] = None
        header["results"] |= {"total_samples": size, "completed_samples": size}
        target.writestr("header.json", json.dumps(header))


def _renamed(sample: dict, copy: int) -> dict:
    metadata = sample["metadata"]
    names = {"case": f"{copy}-{metadata['case']}"}
    # A summary may hold a placeholder where the details were.
    if isinstance(details := metadata["details"], dict) and "pair" in details:
        names["details"] = details | {"pair": f"{copy}-{details['pair']}"}
    return sample | {key: f"{copy}-{sample[key]}" for key in ("id", "uuid")} | {"metadata": metadata | names}


def _cpu(*command: object) -> float:
    before = cpu_seconds()
    subprocess.run([str(word) for word in command], check=True, stdout=subprocess.DEVNULL)
    return cpu_seconds() - before


if __name__ == "__main__":
    show(measure())
