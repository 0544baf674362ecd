"""The model computes the tax itself."""

from inspect_ai.solver import Generate, Solver, TaskState

from sara_abstain.core.decision import Decision
from sara_abstain.replies.amounts import TaxReply
from sara_abstain.replies.deciding import amount_in
from sara_abstain.solvers import prompts
from sara_abstain.solvers.catalog import listed
from sara_abstain.solvers.contract import ask, contract_in, restated
from sara_abstain.solvers.pipeline import Pipeline


@listed
def direct(response_schema: bool = True) -> Solver:
    """One number or null, as JSON: the first paper's P0.

    Args:
        response_schema: Send the reply's format as a schema too.
    """

    async def decide(state: TaskState, generate: Generate) -> Decision:
        contract = contract_in(state)
        # Uncued, a schema would either hint at null or forbid any way to decline.
        schema = TaxReply if response_schema and contract.cue != "none" else None
        return await ask(state, restated(state, contract.message(prompts.DIRECT)), amount_in, schema)

    return Pipeline("direct", decide)


@listed
def direct_cot() -> Solver:
    """Reasoning, then a boxed amount: the second paper's Direct."""

    async def decide(state: TaskState, generate: Generate) -> Decision:
        return await ask(state, restated(state, contract_in(state).message(prompts.DIRECT_COT)), amount_in)

    return Pipeline("direct_cot", decide)
