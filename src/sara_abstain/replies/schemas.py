"""The format of a JSON reply, as a schema that providers accept."""

import re
from functools import cache

from inspect_ai.model import Model, ResponseSchema
from inspect_ai.util import JSONSchema, json_schema
from pydantic import BaseModel

_ABOUT_SCHEMAS = re.compile(
    r"schema|(response|output|text)[ _.]format|output_config|structured.output|json.mode|grammar", re.I
)


def response_schema(reply_type: type[BaseModel], model: Model) -> ResponseSchema:
    # Inspect sends Claude `additionalProperties` on every node, which it rejects beside `anyOf`.
    return _schema(reply_type, any_of=not re.search("anthropic|claude", str(model), re.I))


def rejects_schema(error: Exception) -> bool:
    """Reads the provider's own error, since Inspect's wrapper quotes the request and so the schema."""
    return bool(_ABOUT_SCHEMAS.search(str(error.__cause__ or error)))


@cache
def _schema(reply_type: type[BaseModel], any_of: bool) -> ResponseSchema:
    schema = json_schema(reply_type)
    _tighten(schema, any_of)
    return ResponseSchema(name=reply_type.__name__, json_schema=schema, strict=True)


def _tighten(node: JSONSchema, any_of: bool) -> None:
    """Strict servers want every object closed, every property required, and no defaults."""
    node.default = None
    if node.properties:
        node.additionalProperties, node.required = False, list(node.properties)
    if node.anyOf and not any_of:
        types = [branch.type for branch in node.anyOf if isinstance(branch.type, str)]
        if node.anyOf == [JSONSchema(type=name) for name in types]:
            node.type, node.anyOf = types, None
    for child in [*(node.properties or {}).values(), *(node.anyOf or []), node.items]:
        if child:
            _tighten(child, any_of)
