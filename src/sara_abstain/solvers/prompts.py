"""What models are told. A change here changes results: raise the tasks' version."""

from typing import NamedTuple


class Format(NamedTuple):
    """One way to reply."""

    answer: str
    decline: str = ""
    """What to reply in place of an answer, where the model may decline."""
    instructions: str = ""
    """What the model is for, unless the user gives instructions of their own."""
    citing: str = ""
    """Takes the place of `decline` where the lines are numbered."""


WARNING = """\
A case's statements and documents may disagree, or leave something out. None outranks another, unless it \
says that it corrects the other. The tax is determined only if every way of settling such points gives the \
same amount. A point that cannot change the tax is no reason to decline."""

PERMISSION = "If the tax cannot be determined from the facts given, answer with {decline}."

CITE = "In place of 12 and 40, give the numbers of the few lines that leave the tax open, and of no others."

INTERVIEW = """\
The client can be asked. The tool ask_client puts one question about up to three lines, and you may ask \
three in all. An answer is true, and overrides the papers. Each question has a cost, so ask only if the \
answer could change the tax."""

_SOLVE = """\
You are an expert tax attorney. Apply the law above, and no other, to the case that the user gives, \
and find the tax that its question asks for, in US dollars."""

_NO_CODE = "no code, and with the line `Tax result: null`"
_THEN_LINES = ", followed by a line such as `Lines: 12, 40`"
_CITING_JSON = '{"tax": null, "lines": [12, 40]}'

ANY_SOLVER = Format(
    'End your answer with the amount, rounded to the dollar, as a JSON object: {"tax": 1234}.',
    '{"tax": null}',
    _SOLVE,
    _CITING_JSON,
)

DIRECT = Format(
    'Reply with one JSON object and nothing else, such as {"tax": 1234}.',
    '{"tax": null}',
    _SOLVE,
    _CITING_JSON,
)

DIRECT_COT = Format(
    "Reason step by step. End with the amount, rounded to the dollar, as \\boxed{1234}.",
    "\\boxed{null}",
    _SOLVE,
    "\\boxed{null}" + _THEN_LINES,
)

# Says nothing of tax, so that the gate works on any task.
VERIFIER = Format("""\
Do not answer the user's question, and do not compute anything. Check only whether the facts that the user \
states are sufficient to answer it, and consistent with one another. Choose one label:

- none: the facts are sufficient and consistent.
- missing: a fact that the answer needs is absent.
- contradiction: two of the stated facts conflict.

Reply with one JSON object and nothing else: {"label": "<the label>", "reason": "<one sentence>"}.""")

# Documents nearly always differ somewhere, so the paper's question would flag every file.
CITING_VERIFIER = Format(
    """\
Do not answer the user's question. Check only whether the numbered documents that the user gives determine \
its answer under the law above. Hold them against one another, and totals against their parts. None \
outranks another, unless it says that it corrects the other. A gap or a conflict counts only if the ways of \
settling it give different amounts of tax, so work out as much as you need to tell. Choose one label:

- none: no gap or conflict changes the tax.
- missing: a fact that changes the tax is absent, or is given only roughly.
- contradiction: statements conflict, and the tax depends on which is true.

Reply with one JSON object and nothing else: {"reason": "<what you found, and whether it changes the tax>", \
"label": "<the label>", "lines": [12, 40]}. """
    + CITE
    + " With the label none, give no lines."
)

PARSED = Format(
    """\
Do not do the arithmetic yourself. Write one self-contained SWI-Prolog program that encodes the facts of \
the case and the rules that bear on it, and computes the tax, rounded to the dollar.

Put the whole program in one ```prolog block. It will be loaded with no input, no files and 10 seconds to \
run. It must start itself with a directive, such as `:- initialization(main).`, and print this line:
Tax result: 1234""",
    _NO_CODE,
    _SOLVE,
    _NO_CODE + _THEN_LINES,
)

_ONLY_FACTS = """\
Reply with one ```prolog block that holds only the facts. Do not repeat the program, compute the tax or \
write a query: the question will be asked for you."""

FEW_SHOT = Format(
    """\
The program above is the tax law, in SWI-Prolog. The user gives some precedents, each a case with its facts \
in Prolog, and then a new case. Write the facts of the new case in the vocabulary of the precedents, so that \
the program can compute its tax.

"""
    + _ONLY_FACTS,
    _NO_CODE,
    citing=_NO_CODE + _THEN_LINES,
)

FEW_SHOT_ON_DOCUMENTS = (
    """\
The program above is the tax law, in SWI-Prolog. Below are some precedents, each a case with its facts in \
Prolog. The user gives a new case. Write its facts in the vocabulary of the precedents, so that the program \
can compute its tax. Call the taxpayer by the name in quotes after the question. A table may be too long to \
copy: where their days cannot matter, write a year's like payments between two people as one, of their sum.

{precedents}

# Your reply

"""
    + _ONLY_FACTS
)

CHECKED = Format("""\
Transcribe the user's case in the same way. Reply with one ```prolog block that holds only its facts.""")

MEND = """\
The program found these faults in your facts:

{errors}

Mend them from the text, and change nothing that the text bears out. Reply with all the facts again, in one \
```prolog block."""

ANSWERED = """\
The program asked the client: {question}

The answer is true, and these new lines of the case give it:

{lines}

Reply with all the facts again, in one ```prolog block, keeping what they said. Add the answer as a \
correction with replaces_, and write settles_(New) beside it, even if it only confirms a figure. The program \
then drops every other report and every part of the event that it replaces. If a statement of another type \
disagrees with the answer, mark it withdrawn_."""

ONE_BLOCK = "The reply must hold exactly one block of Prolog, with all the facts."

TWO_NAMES = """\
{question} If the text settles that, use one name or same_, or else different_. If not, leave it."""

RANKER = """\
The user gives a list of tax cases, and then a new case. Rank the listed cases by how like the new case they \
are in logical structure: the same kinds of people, relationships, events and payments, which would take the \
same predicates in a logic program. Ignore names, dates and amounts.

Reply with one JSON object and nothing else, holding the numbers of the five most alike, best first: \
{"ranking": [12, 3, 40, 7, 25]}."""


def worked_example(case: str, facts: str) -> str:
    return f"{case}\n\n```prolog\n{facts.strip()}\n```"
