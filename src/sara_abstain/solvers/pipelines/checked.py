"""The model only transcribes. The engine computes the tax with a proof, or shows why there is none."""

from inspect_ai.solver import Generate, Solver, TaskState

from sara_abstain.core.decision import Decision
from sara_abstain.core.item import Item
from sara_abstain.errors import UserError
from sara_abstain.replies.deciding import code_run_by
from sara_abstain.solvers import prompts
from sara_abstain.solvers.catalog import listed
from sara_abstain.solvers.contract import ask, contract_in, restated
from sara_abstain.solvers.pipeline import Pipeline, item_in


@listed
def checked() -> Solver:
    """One call, whose prompt holds the vocabulary of facts and not the statutes."""
    from sara_abstain.cases.worked import worked_cases
    from sara_abstain.law.vocabulary import GUIDE
    from sara_abstain.prolog import require_prolog
    from sara_abstain.solvers import computing

    require_prolog()
    examples = [prompts.worked_example(_numbered(case), case.facts or "") for case in worked_cases()]
    guide = "\n\n".join([GUIDE.strip(), "# Examples", *examples])

    async def decide(state: TaskState, generate: Generate) -> Decision:
        item = item_in(state)
        system = contract_in(state)._replace(law=guide).message(prompts.CHECKED)
        read = code_run_by(lambda facts: computing.compute(item, facts))
        return await ask(state, restated(state, system, _numbered(item)), read)

    return Pipeline("checked", decide, computing.check_computable)


@listed
def oracle() -> Solver:
    """`checked` on the item's gold facts, with no model: what a perfect transcriber would score."""
    from sara_abstain.prolog import require_prolog
    from sara_abstain.solvers import computing

    require_prolog()

    def check(item: Item) -> None:
        if not item.facts:
            raise UserError(
                f"The oracle pipeline needs gold facts, and {item.id} has none. "
                "Use cases=sara, cases=synthetic or a file with a facts column, or use pipeline=checked."
            )
        computing.check_computable(item)

    async def decide(state: TaskState, generate: Generate) -> Decision:
        item = item_in(state)
        return await computing.compute(item, item.facts or "")

    return Pipeline("oracle", decide, check)


def _numbered(item: Item) -> str:
    lines = [f"[{number}] {sentence}" for number, sentence in enumerate(item.lines, 1)]
    return "\n".join([*lines, f"Question: {item.question}"])
