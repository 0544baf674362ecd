"""Does the pool print what plain swipl prints? Checked on DeonticBench's model-written `hard` programs.

python -m benchmarks.faithfulness PATH_TO_DEONTICBENCH
"""

import json
import sys
from pathlib import Path

from benchmarks.harness import show
from benchmarks.runner import compare, run_in_swipl
from sara_abstain.prolog import pool


def hard_programs(checkout: Path) -> dict[str, str]:
    return {
        f"{file.parent.name}/{row['id']}": row["reference_prolog"]
        for file in sorted(checkout.glob("data/*/hard.json"))
        for row in json.loads(file.read_text(encoding="utf-8"))
    }


def main(checkout: Path) -> None:
    programs = hard_programs(checkout)
    if not programs:
        sys.exit(f"{checkout} has no data/*/hard.json. Give the path of a DeonticBench checkout.")
    different = 0
    for name, program in programs.items():
        ours, theirs = pool().submit(program).result(), run_in_swipl(program)
        if (ours.status, ours.stdout, ours.exit_code) != ("finished", theirs.stdout, theirs.returncode):
            different += 1
            print(f"{name}: swipl printed {theirs.stdout!r}, but the pool gave {ours}")
    print(f"{len(programs) - different} of {len(programs)} programs agree under the {ours.guard} guard.")
    show([compare("DeonticBench's hard programs", list(programs.values()))])
    sys.exit(different > 0)


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    main(Path(sys.argv[1]))
