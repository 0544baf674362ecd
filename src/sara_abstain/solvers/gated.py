"""A second call that checks the case, and withdraws the answer if the case contradicts itself."""

from typing import Any, Literal

from inspect_ai.model import ModelOutput, get_model
from inspect_ai.solver import Generate, Solver, TaskState
from inspect_ai.util import span
from pydantic import BaseModel, ConfigDict, field_validator, model_validator

from sara_abstain import replies
from sara_abstain.core.combine import gate, wrapped_name
from sara_abstain.core.decision import Decision, Verdict
from sara_abstain.replies.calls import call
from sara_abstain.replies.output import tokens_of
from sara_abstain.solvers import prompts
from sara_abstain.solvers.catalog import PipelineOptions, build, listed
from sara_abstain.solvers.conversation import instructed
from sara_abstain.solvers.draws import draw_each
from sara_abstain.solvers.pipeline import Pipeline


class VerifierReply(BaseModel):
    model_config = ConfigDict(defer_build=True)

    label: Literal["none", "missing", "contradiction"]
    reason: str

    @field_validator("label", mode="before")
    @classmethod
    def _any_case(cls, label: object) -> object:
        return label.strip().lower() if isinstance(label, str) else label

    @model_validator(mode="before")
    @classmethod
    def _reason_may_be_left_out(cls, reply: dict[str, object]) -> dict[str, object]:
        """Not a default, which would make the schema too loose for strict servers."""
        return {**reply, "reason": reply.get("reason") or ""}


@listed
def gated(pipeline: str | Solver = "direct", **options: Any) -> Solver:
    """The first paper's P1. The model in the `verifier` role checks, or else the model under test.

    Args:
        pipeline: What answers: a pipeline's name, or any solver.
        **options: `response_schema`, `precedents` and `statutes`, as for the tasks.
    """
    inner = build(pipeline, **options)
    schema = VerifierReply if PipelineOptions.checked(options).response_schema else None

    async def decide(state: TaskState, generate: Generate) -> Decision:
        question = instructed(state.messages, prompts.VERIFIER)
        [ungated] = await draw_each([inner], state, generate)
        async with span("verifier"):
            output = await call(get_model(role="verifier"), question, schema)
        return gate(ungated, _verdict(output), tokens_of(output))

    return Pipeline(wrapped_name("gated", inner.name), decide, inner.check)


def _verdict(output: ModelOutput) -> Verdict:
    failure = replies.failure_of(output)
    reply = None if failure else replies.parse_json(output.completion, VerifierReply)
    if reply is None:
        return Verdict(label="failed", reason=failure or "invalid_reply")
    return Verdict(label=reply.label, reason=reply.reason)
