"""A second call that checks the case, and withdraws the answer if it objects."""

from collections.abc import Awaitable
from typing import Any

from inspect_ai.model import ChatMessage, get_model
from inspect_ai.solver import Generate, Solver, TaskState
from inspect_ai.util import collect

from sara_abstain.core.combine import gate, wrapped_name
from sara_abstain.core.decision import Decision, Tokens, Verdict
from sara_abstain.replies.calls import call
from sara_abstain.replies.deciding import verdict_of
from sara_abstain.replies.verdicts import verifier_reply
from sara_abstain.solvers import prompts
from sara_abstain.solvers.catalog import Given, PipelineOptions, build, listed
from sara_abstain.solvers.contract import contract_in, restated
from sara_abstain.solvers.draws import draw_each
from sara_abstain.solvers.pipeline import Pipeline


@listed
def gated(pipeline: Given = "direct", **options: Any) -> Solver:
    """The first paper's P1. The model in the `verifier` role checks, or else the model under test.

    Args:
        pipeline: What answers: a pipeline's name, or any solver.
        **options: `response_schema`, `precedents` and `statutes`, as for the tasks.
    """
    inner = build(pipeline, **options)
    sends_schema = PipelineOptions.checked(options).response_schema

    async def verify(question: list[ChatMessage], numbered: bool) -> tuple[Verdict, Tokens]:
        schema = verifier_reply(numbered) if sends_schema else None
        return await verdict_of(await call(get_model(role="verifier"), question, schema), numbered)

    async def decide(state: TaskState, generate: Generate) -> Decision:
        contract = contract_in(state)._replace(instructions=None)
        reply = prompts.CITING_VERIFIER if contract.numbered else prompts.VERIFIER
        question = restated(state, contract.message(reply))
        both: list[Awaitable[Any]] = [
            draw_each([inner], state, generate),
            verify(question, contract.numbered),
        ]
        [ungated], (verdict, tokens) = await collect(*both)
        return gate(ungated, verdict, tokens)

    return Pipeline(wrapped_name("gated", inner.name), decide, inner.check)
