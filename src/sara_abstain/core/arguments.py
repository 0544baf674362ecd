"""Checking the `-T` and `-S` values that users type."""

import os
import re
from collections.abc import Mapping
from pathlib import Path
from typing import Annotated, Any, Self

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from sara_abstain.errors import UserError

Percent = Annotated[float, Field(ge=0)]

_FILE_NAME = re.compile(r"\S*/\S*|[^\n,?$]{1,60}\w\.(?i:txt|md|csv|tsv|eml|pdf|docx?|xlsx?)")


class Arguments(BaseModel):
    model_config = ConfigDict(frozen=True, defer_build=True, extra="forbid", allow_inf_nan=False)

    @classmethod
    def checked(cls, values: Mapping[str, Any]) -> Self:
        try:
            return cls.model_validate(values)
        except ValidationError as error:
            fault = error.errors()[0]
            name = str(fault["loc"][0])
            if fault["type"] == "extra_forbidden":
                message = f"Unknown argument {name!r}. Valid arguments: {', '.join(cls.model_fields)}."
            else:
                valid = "Input should be true or false" if "bool" in fault["type"] else fault["msg"]
                message = f"{name}={values[name]!r} is not valid. {valid}."
            raise UserError(message) from None


def file_named(argument: str) -> Path | None:
    """For an argument that is a text or a file. A misspelt name must not be taken for a text."""
    path = os.path.expanduser(argument)  # noqa: PTH111 (a text may start with ~, or be too long for Path)
    return Path(path) if os.path.exists(path) or _FILE_NAME.fullmatch(argument) else None  # noqa: PTH110
