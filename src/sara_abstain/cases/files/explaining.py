"""What is wrong with a row, in words."""

from pydantic import ValidationError

from sara_abstain.cases.files.columns import Record

_CURES = {
    "missing": "It is empty or absent. Fill it in, or delete the row.",
    "bool_parsing": "Write yes or no.",
    "string_too_long": "It is longer than the limit of {max_length:,} characters. Shorten it.",
}


def explanation(record: Record, error: ValidationError) -> str:
    fault = error.errors()[0]
    context = fault.get("ctx", {})
    if "error" in context:
        cure = str(context["error"])
    elif fault["type"] in _CURES and len(fault["loc"]) == 1:
        cure = _CURES[fault["type"]].format(**context)
    else:
        cure = f"{fault['msg']}, but it is {repr(fault['input'])[:60]}. Correct it."
    if not fault["loc"]:
        return f"{record.place}: {cure}"
    field = str(fault["loc"][0])
    return f"{record.place}, column {record.headings.get(field, field).strip()!r}: {cure}"
