"""Which subsections the synthetic cases reach, counted from the engine's proofs.

python -m benchmarks.coverage [N] [SEED]
"""

import statistics
import sys
from collections import Counter
from dataclasses import replace
from itertools import groupby

from benchmarks.harness import Ratio, show
from sara_abstain.cases.synthetic.drafts import draft_case
from sara_abstain.core.text import sentences
from sara_abstain.law import Step, assess_all, subsections


def proofs(n: int, seed: int) -> list[Step]:
    queries = [replace(draft_case(seed, index).query, proof=True) for index in range(n)]
    return [assessment.proof for assessment in assess_all(queries)]


def citations(found: list[Step]) -> dict[str, int]:
    """For every subsection that a proof can cite, how many of these proofs cite it."""
    counts = Counter(section for proof in found for section in {step.section for step in proof.walk()})
    return {section: counts[section] for section in subsections()}


def _reach(counts: dict[str, int]) -> Ratio:
    reached = sum(count > 0 for count in counts.values())
    return Ratio("Subsections that synthetic cases reach", reached, len(counts), "subsections", at_least=0.9)


def measure() -> list[Ratio]:
    return [_reach(citations(proofs(2_000, seed=0)))]


def main(n: int = 2_000, seed: int = 0) -> None:
    found = proofs(n, seed)
    counts = citations(found)
    print("| Section | Cases that cite each subsection |\n|---|---|")
    for number, group in groupby(counts, key=lambda section: section.partition("(")[0]):
        cells = (f"{section.removeprefix(number) or 'all'} {counts[section]}" for section in group)
        print(f"| §{number} | {', '.join(cells)} |")
    texts = [draft_case(seed, index).item.description for index in range(n)]
    for unit, split in [("Sentences", sentences), ("Words", str.split)]:
        lengths = [len(split(text)) for text in texts]
        print(f"{unit}: {min(lengths)} to {max(lengths)}, median {statistics.median(lengths):g}")
    print(f"Labels of $0: {sum(proof.amount == 0 for proof in found)} of {n}")
    show([_reach(counts)])


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
