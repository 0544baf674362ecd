"""The model writes the facts, shown the statutes in Prolog and five precedents. A program computes."""

from functools import partial

from inspect_ai.model import ChatMessage
from inspect_ai.solver import Generate, Solver, TaskState

from sara_abstain.core.decision import Decision, failed
from sara_abstain.core.item import Item
from sara_abstain.errors import UserError
from sara_abstain.records import item_in
from sara_abstain.replies.deciding import result_of_code
from sara_abstain.solvers import prompts
from sara_abstain.solvers.catalog import PipelineOptions, Precedents, Statutes, listed
from sara_abstain.solvers.contract import Contract, ask, contract_in, restated
from sara_abstain.solvers.pipeline import Pipeline
from sara_abstain.solvers.precedents import Casebook, sara_casebook, synthetic_casebook
from sara_abstain.solvers.ranker import ModelRanker


@listed
def few_shot(
    precedents: Precedents = "local", statutes: Statutes = "engine", response_schema: bool = True
) -> Solver:
    """The second paper's Few-Shot. Like the paper's solver, it does not look for conflicts.

    Args:
        precedents: Ranked by their words (`local`), by the model in the `ranker` role, or drawn at random.
        statutes: Our `engine`, or the `reference` program in SARA's archive.
        response_schema: Send the ranker its reply's format as a schema too.
    """
    from sara_abstain.law.program import statute_program
    from sara_abstain.law.statement import CONVENTIONS
    from sara_abstain.prolog import require_prolog
    from sara_abstain.solvers import computing
    from sara_abstain.solvers.reference import ReferenceProgram

    PipelineOptions.checked({"precedents": precedents, "statutes": statutes})
    require_prolog()
    reference = ReferenceProgram() if statutes == "reference" else None
    compute = reference.compute if reference else partial(computing.compute, check=False)
    ranker = ModelRanker(response_schema)

    def casebook_for(item: Item) -> Casebook:
        # The reference program reads only SARA's vocabulary.
        return synthetic_casebook() if item.law == "plain" and not reference else sara_casebook()

    def check(item: Item) -> None:
        if reference and item.law_seed is not None:
            raise UserError("SARA's program has fixed rates. Leave out law_seed, or use statutes=engine.")
        computing.check_computable(item)
        casebook_for(item)

    async def choose(item: Item) -> list[Item] | None:
        casebook = casebook_for(item)
        if precedents == "model":
            return await ranker.most_alike(casebook, item)
        return casebook.at_random(item) if precedents == "random" else casebook.most_alike(item)

    async def decide(state: TaskState, generate: Generate) -> Decision:
        item = item_in(state)
        if not (chosen := await choose(item)):
            return failed("invalid_ranking")
        program = reference.text if reference else statute_program(item.law_seed)
        contract = contract_in(state)._replace(law=f"```prolog\n{program}\n```\n\n{CONVENTIONS}")
        messages = _request(state, contract, item, chosen)
        read = partial(result_of_code, partial(compute, item), numbered=item.numbered)
        return await ask(state, messages, read)

    variants = [option for option in (precedents, statutes) if option not in ("local", "engine")]
    return Pipeline(f"few_shot[{','.join(variants)}]" if variants else "few_shot", decide, check)


def _request(state: TaskState, contract: Contract, item: Item, precedents: list[Item]) -> list[ChatMessage]:
    examples = "\n\n".join(
        prompts.worked_example(f"# Precedent {number}\n\n{case.description}", case.facts or "")
        for number, case in enumerate(precedents, 1)
    )
    if item.numbered:
        # The documents stay as they came: a log would hold a changed text twice more.
        reply = prompts.FEW_SHOT._replace(answer=prompts.FEW_SHOT_ON_DOCUMENTS.format(precedents=examples))
        return restated(state, contract.message(reply))
    case = f"{examples}\n\n# New case\n\n{item.description}\n\n{item.question}"
    return restated(state, contract.message(prompts.FEW_SHOT), case)
