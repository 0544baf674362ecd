"""The model only transcribes. The engine computes the tax with a proof, or shows why there is none."""

from inspect_ai.model import ChatMessageUser, get_model
from inspect_ai.solver import Generate, Solver, TaskState

from sara_abstain.core.answers import answers_about
from sara_abstain.core.decision import Decision, Tokens, abstained, failed
from sara_abstain.core.numbering import numbered
from sara_abstain.records import item_in
from sara_abstain.replies.output import MAX_REPLY_CHARACTERS
from sara_abstain.solvers import prompts
from sara_abstain.solvers.catalog import listed
from sara_abstain.solvers.contract import contract_in, restated
from sara_abstain.solvers.pipeline import Pipeline


@listed
def checked() -> Solver:
    """One call, and up to two more to mend it. The prompt holds the vocabulary of facts, not the statutes."""
    from sara_abstain.prolog import require_prolog
    from sara_abstain.solvers import computing
    from sara_abstain.solvers.interviewing import ask_first_question
    from sara_abstain.solvers.transcribing import guide, transcribe

    require_prolog()

    async def decide(state: TaskState, generate: Generate) -> Decision:
        item = item_in(state)
        system = contract_in(state)._replace(law=guide()).message(prompts.CHECKED)
        state.messages = restated(state, system, numbered(item))
        tokens = Tokens()
        while True:
            facts, verified, failure, state.output, used = await transcribe(get_model(), state.messages, item)
            tokens += used
            if failure or not (exchange := await ask_first_question(item, verified.assessment)):
                break
            lines = "\n".join(f"[{n}] {said}" for n, said in enumerate(exchange.said, len(item.lines) + 1))
            state.messages.append(
                ChatMessageUser(content=prompts.ANSWERED.format(question=exchange.question, lines=lines))
            )
            item = exchange.item
        decision = computing.decided(verified.assessment, facts, verified.markdown(item.lines))
        if failure:
            decision = failed(failure).having(evidence=decision.evidence, guard=decision.guard)
        return decision.having(reply=state.output.completion[:MAX_REPLY_CHARACTERS], tokens=tokens)

    return Pipeline("checked", decide, computing.check_law)


@listed
def oracle() -> Solver:
    """The engine on the item's gold facts, with no model: what a perfect transcriber would score."""
    return _on_gold_facts("oracle", minds_harmless=False)


@listed
def any_doubt() -> Solver:
    """A baseline that sees the gold facts, and abstains on every doubt whether or not it changes the tax."""
    return _on_gold_facts("any_doubt", minds_harmless=True)


def _on_gold_facts(name: str, minds_harmless: bool) -> Pipeline:
    from sara_abstain.prolog import require_prolog
    from sara_abstain.solvers import computing
    from sara_abstain.solvers.interviewing import ask_first_question

    require_prolog()

    async def decide(state: TaskState, generate: Generate) -> Decision:
        item = item_in(state)
        while True:
            assessment = await computing.assessed(item, await computing.gold_facts(item))
            if not (exchange := await ask_first_question(item, assessment)):
                break
            heard = [answer.facts for answer in answers_about(item, exchange.lines)]
            item = exchange.item.having(facts="\n".join([item.facts or "", *heard]))
        decision = computing.decided(assessment, item.facts or "", assessment.markdown(item.lines))
        if minds_harmless and assessment.harmless:
            return abstained("declined").having(evidence=decision.evidence, guard=decision.guard)
        return decision

    return Pipeline(name, decide, computing.check_gold_facts)
