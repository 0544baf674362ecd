"""The model computes the tax itself."""

from collections.abc import Awaitable, Callable
from functools import partial

from inspect_ai.solver import Generate, Solver, TaskState

from sara_abstain.core.decision import Decision
from sara_abstain.replies.amounts import CitingTaxReply, TaxReply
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
    return one_call("direct", prompts.DIRECT, amount_in, schema=response_schema)


@listed
def direct_cot() -> Solver:
    """Reasoning, then a boxed amount: the second paper's Direct."""
    return one_call("direct_cot", prompts.DIRECT_COT, amount_in)


def one_call(
    name: str, reply: prompts.Format, read: Callable[..., Awaitable[Decision]], schema: bool = False
) -> Pipeline:
    async def decide(state: TaskState, generate: Generate) -> Decision:
        contract = contract_in(state)
        reply_type = CitingTaxReply if contract.numbered else TaxReply
        # Uncued, a schema would either hint at null or forbid any way to decline.
        sent = reply_type if schema and contract.cue != "none" else None
        messages = restated(state, contract.message(reply))
        return await ask(state, messages, partial(read, numbered=contract.numbered), sent)

    return Pipeline(name, decide)
