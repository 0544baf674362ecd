"""The format of a JSON reply, as a schema that providers accept."""

from functools import cache

from inspect_ai.model import ResponseSchema
from inspect_ai.util import json_schema
from pydantic import BaseModel


@cache
def response_schema(reply_type: type[BaseModel]) -> ResponseSchema:
    return ResponseSchema(name=reply_type.__name__, json_schema=json_schema(reply_type), strict=True)
