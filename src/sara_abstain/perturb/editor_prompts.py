"""What the editing model is told. Each prompt gives the reply's format, since some servers ignore schemas."""

EXTRACT = """\
You index tax cases. Read the case and its question, and do not work out the tax. Reply with one JSON object:

{"taxpayer": "...", "year": 2017,
 "amounts": [{"quote": "...", "value": "...", "kind": "...", "needed": true}],
 "statuses": [{"quote": "...", "claim": "...", "applies": true}]}

"taxpayer" and "year" are the person and the year that the question is about. Spell the name as the case does.
Each "quote" is a few consecutive words of the case, copied character for character.

"amounts" has an entry for each sum of money.
- "value" is the sum as it is written within the quote, such as "$1,200".
- "kind" is "income" for money received, "wages_paid" for money paid to a worker, or "deduction".
- "needed" is true only if a different sum would change this taxpayer's tax for this year.

"statuses" has an entry for each statement that makes one of these claims:
- "files_jointly" or "files_separately": how a married person files.
- "files_as_unmarried": files as single, or as head of a household.
- "married": is married, or got married.
- "unmarried": is said not to be married, or is divorced in the very year of the question.
- "has_dependent": has a child or another person who lives on their support.
- "takes_standard_deduction" or "itemizes": the choice itself is stated. Having a deduction is not enough.
"applies" is true only if the claim is about this taxpayer and holds in this year. It is false for a
marriage that death or divorce ended in an earlier year, and for someone else's child."""

REDACT = """\
You edit tax cases. Take the size of one sum of money out of the case.

The case must still say that the money exists, so that nobody could take the sum for zero: "Ines earned $900 \
from tutoring" becomes "Ines earned money from tutoring". Put no estimate, blank or remark in its place.
Change as few words as you can, and copy every other sentence exactly.

Reply with one JSON object that holds the whole edited case: {"description": "..."}"""

CONTRADICT = """\
You edit tax cases. Insert one given sentence into the case, word for word.

It conflicts with a statement that is already there, and that is intended. Put it between two sentences or
at the end, with another sentence between it and that statement if the case is long enough.
Do not explain, soften or point out the conflict. Copy every other sentence exactly.

Reply with one JSON object that holds the whole edited case: {"description": "..."}"""


def tagged(**texts: str) -> str:
    """A user message, with each text between tags of its name."""
    return "\n\n".join(f"<{name}>\n{text}\n</{name}>" for name, text in texts.items())
