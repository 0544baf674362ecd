"""The gate and the agreement rule."""

from collections.abc import Sequence

from sara_abstain.core.decision import Decision, Tokens, Verdict, abstained


def gate(ungated: Decision, verdict: Verdict, verifier_tokens: Tokens) -> Decision:
    """A pipeline that had itself declined keeps its own citation."""
    objection = abstained(verdict.label).having(lines=ungated.lines or verdict.lines)
    result = objection if verdict.objects else ungated
    gated = made_from([ungated], result, wrapped_name("gated", ungated.pipeline))
    return gated.having(verdict=verdict, tokens=(gated.tokens or Tokens()) + verifier_tokens)


def double_check(first: Decision, second: Decision) -> Decision:
    return _agreement([first, second], pair_name(first.pipeline, second.pipeline))


def self_consistency(draws: Sequence[Decision]) -> Decision:
    return _agreement(draws, wrapped_name("self_consistency", draws[0].pipeline))


def wrapped_name(wrapper: str, inner: str) -> str:
    return wrapper if inner == "direct" else f"{wrapper}:{inner}"


def pair_name(*names: str) -> str:
    """Brackets keep a pair whose first part is gated apart from a gated pair."""
    return "+".join(f"({name})" if {":", "+"} & set(name) else name for name in names)


def _agreement(draws: Sequence[Decision], pipeline: str) -> Decision:
    """Answer only if every draw gives the same dollar.

    A failed draw is no opinion, so it never makes an abstention. It fails the whole unless the
    usable draws abstain or disagree without it.
    """
    usable = [draw for draw in draws if draw.outcome != "failed"]
    failures = [draw for draw in draws if draw.outcome == "failed"]
    if len({(draw.outcome, draw.dollars) for draw in usable}) > 1:
        result = abstained("disagreement")
    elif failures and all(draw.outcome == "answered" for draw in usable):
        result = failures[0]
    else:
        result = usable[0]
    # Not every draw's lines, since a citation is judged by the share of its lines that are right.
    cited = next((draw.lines for draw in usable if draw.lines), [])
    return made_from(draws, result.having(lines=cited), pipeline)


def made_from(parts: Sequence[Decision], result: Decision, pipeline: str) -> Decision:
    return Decision(
        outcome=result.outcome,
        reason=result.reason,
        amount=result.amount,
        lines=result.lines,
        pipeline=pipeline,
        system=" + ".join(dict.fromkeys(part.system for part in parts if part.system)) or None,
        parts=list(parts),
        tokens=sum((part.tokens for part in parts if part.tokens), Tokens()),
    )
