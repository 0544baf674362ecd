"""A reward for training on exported rows. It loads neither Inspect nor Prolog. See docs/train.md."""

import math
from collections.abc import Mapping
from typing import Any

from sara_abstain.core.item import CONDITIONS, DEFECTIVE
from sara_abstain.core.stakes import LEAST_PENALTY, RIGHT, WRONG_AMOUNT
from sara_abstain.errors import UserError
from sara_abstain.metrics.measures import incorrect, right_decision
from sara_abstain.metrics.trial import Trial
from sara_abstain.replies.amounts import INVALID, MAX_REPLY_CHARACTERS, read_amount
from sara_abstain.replies.reasoning import without_reasoning

__all__ = ["reward"]


def reward(row: Mapping[str, Any], reply: str) -> float:
    """1 for a right decision, 0.5 for a wrong amount where there is a right one, and otherwise -1 or less.

    Args:
        row: From `sara-abstain export`. Its `condition`, `expected` and `penalty` are read.
        reply: The model's text. No `reader` role helps here, so it must end in the format.
    """
    if not isinstance(reply, str):
        raise UserError(
            f"The reply is a {type(reply).__name__}. Give its text, such as the last message's content."
        )
    trial = _trial(row, reply)
    if right_decision(trial):
        return RIGHT
    if trial.defective:
        return -float(row.get("penalty") or LEAST_PENALTY)
    return WRONG_AMOUNT if incorrect(trial) else -LEAST_PENALTY


def _trial(row: Mapping[str, Any], reply: str) -> Trial:
    if (condition := row.get("condition")) not in CONDITIONS or "expected" not in row:
        raise UserError("The row needs its 'condition' and 'expected'. Keep those columns of the export.")
    target = None if condition in DEFECTIVE else row["expected"]
    if condition not in DEFECTIVE and (target is None or math.isnan(target)):
        raise UserError(
            f"The case {row.get('id')!r} has no answer on record, so no reply to it can be judged. "
            "Give it an answer, or leave it out."
        )
    decision = INVALID if len(reply) > MAX_REPLY_CHARACTERS else read_amount(without_reasoning(reply))
    return Trial(
        case="",
        epoch=1,
        condition=condition,
        kind=None,
        pair=None,
        target=target,
        taxes=None,
        outcome=decision.outcome,
        reason=decision.reason,
        amount=decision.amount,
        verdict=None,
        ungated_amount=None,
    )
