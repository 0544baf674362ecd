"""One small case, and a scripted model that gets it right through every pipeline."""

from sara_abstain.replies import reader_prompts
from sara_abstain.solvers import prompts

FACTS = """\
income_("pay"). agent_("pay", "Nora"). start_("pay", "2016-12-31"). amount_("pay", 15000).
sentence_("pay", 1).
"""
# $15,000 less the $3,000 standard deduction and a $2,000 exemption, at 15%.
TAX = 1500
CASE = {"id": "nora", "description": "Nora earned $15,000 in 2016.", "answer": TAX, "facts": FACTS}


def fenced(code):
    return f"```prolog\n{code}\n```"


def printing(result):
    return fenced(f':- X = {result}, format("Tax result: ~w~n", [X]).')


REPLIES = {
    prompts.DIRECT: f'{{"tax": {TAX}}}',
    prompts.ANY_SOLVER: f'It comes to {{"tax": {TAX}}}',
    prompts.DIRECT_COT: f"So it is \\boxed{{{TAX}}}.",
    prompts.VERIFIER: '{"label": "none", "reason": "Nothing conflicts."}',
    prompts.PARSED: printing(TAX),
    prompts.FEW_SHOT: fenced(FACTS),
    prompts.CHECKED: fenced(FACTS),
    prompts.RANKER: '{"ranking": [5, 4, 3, 2, 1]}',
    **dict.fromkeys(
        [reader_prompts.AMOUNT, reader_prompts.CODE, reader_prompts.LABEL], '{"result": "unclear"}'
    ),
}


def words(instructions):
    return instructions if isinstance(instructions, str) else instructions.answer


def instructions_of(request):
    return next(instructions for instructions in REPLIES if words(instructions) in request.system)


def right(request):
    return REPLIES[instructions_of(request)]


def right_except(instructions, reply):
    return lambda request: reply if instructions_of(request) == instructions else right(request)
