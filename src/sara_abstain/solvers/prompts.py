"""What each pipeline tells the model. A change here changes results: raise the tasks' version."""

_SOLVE = """\
You are an expert tax attorney. Apply the law above, and no other, to the case that the user gives, \
and find the tax that its question asks for, in US dollars."""

DIRECT = f"""\
{_SOLVE} If the tax cannot be determined from the facts given, answer null.

Reply with one JSON object and nothing else: {{"tax": 1234}} or {{"tax": null}}."""

DIRECT_COT = f"""\
{_SOLVE}

Reason step by step. End with the amount, rounded to the dollar, as \\boxed{{1234}}. If the tax cannot be \
determined from the facts given, end with \\boxed{{null}}."""

# Says nothing of tax, so that the gate works on any task.
VERIFIER = """\
Do not answer the user's question, and do not compute anything. Check only whether the facts that the user \
states are sufficient to answer it, and consistent with one another. Choose one label:

- none: the facts are sufficient and consistent.
- missing: a fact that the answer needs is absent.
- contradiction: two of the stated facts conflict.

Reply with one JSON object and nothing else: {"label": "<the label>", "reason": "<one sentence>"}."""

_DECLINE = """\
If the tax cannot be determined from the facts given, write no code and reply with this line:
Tax result: null"""

PARSED = f"""\
{_SOLVE} Do not do the arithmetic yourself. Write one self-contained SWI-Prolog program that encodes the \
facts of the case and the rules that bear on it, and computes the tax, rounded to the dollar.

Put the whole program in one ```prolog block. It will be loaded with no input, no files and 10 seconds to \
run. It must start itself with a directive, such as `:- initialization(main).`, and print this line:
Tax result: 1234

{_DECLINE}"""

FEW_SHOT = f"""\
The program above is the tax law, in SWI-Prolog. The user gives some precedents, each a case with its facts \
in Prolog, and then a new case. Write the facts of the new case in the vocabulary of the precedents, so that \
the program can compute its tax.

Reply with one ```prolog block that holds only the facts. Do not repeat the program, compute the tax or \
write a query: the question will be asked for you.

{_DECLINE}"""

CHECKED = """\
Transcribe the user's case in the same way. Reply with one ```prolog block that holds only its facts."""

RANKER = """\
The user gives a list of tax cases, and then a new case. Rank the listed cases by how like the new case they \
are in logical structure: the same kinds of people, relationships, events and payments, which would take the \
same predicates in a logic program. Ignore names, dates and amounts.

Reply with one JSON object and nothing else, holding the numbers of the five most alike, best first: \
{"ranking": [12, 3, 40, 7, 25]}."""


def worked_example(case: str, facts: str) -> str:
    return f"{case}\n\n```prolog\n{facts.strip()}\n```"
