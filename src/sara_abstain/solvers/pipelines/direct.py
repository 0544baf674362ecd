"""The model computes the tax itself."""

from inspect_ai.solver import Generate, Solver, TaskState

from sara_abstain.core.decision import Decision
from sara_abstain.replies.amounts import TaxReply
from sara_abstain.replies.deciding import Read, amount_in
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
    return one_call("direct", prompts.DIRECT, amount_in, TaxReply if response_schema else None)


@listed
def direct_cot() -> Solver:
    """Reasoning, then a boxed amount: the second paper's Direct."""
    return one_call("direct_cot", prompts.DIRECT_COT, amount_in)


def one_call(name: str, reply: prompts.Format, read: Read, schema: type[TaxReply] | None = None) -> Pipeline:
    async def decide(state: TaskState, generate: Generate) -> Decision:
        contract = contract_in(state)
        # Uncued, a schema would either hint at null or forbid any way to decline.
        sent = None if contract.cue == "none" else schema
        return await ask(state, restated(state, contract.message(reply)), read, sent)

    return Pipeline(name, decide)
