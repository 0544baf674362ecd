"""What a pipeline would have decided with no `reader` role. The papers count unparseable replies so."""

from sara_abstain.core.combine import gate, self_consistency
from sara_abstain.core.decision import Decision, Tokens
from sara_abstain.core.derived import ALL_METHODS, methods_in


def reader_used(decision: Decision) -> bool:
    """Whether the `reader` role read any reply that the decision rests on."""
    return decision.strict is not None or any(map(reader_used, _deciding(decision).parts))


def without_reader(decision: Decision) -> Decision:
    if decision.strict or not reader_used(decision):
        return decision.strict or decision
    parts = [without_reader(part) for part in _deciding(decision).parts]
    # A double check follows the same rule of agreement as self-consistency.
    return gate(parts[0], decision.verdict, Tokens()) if decision.verdict else self_consistency(parts)


def _deciding(decision: Decision) -> Decision:
    """`all_methods` keeps six draws, but decides as its last method does."""
    return methods_in(decision)[-1] if decision.pipeline == ALL_METHODS else decision
