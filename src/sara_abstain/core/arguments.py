"""Checking the `-T` and `-S` values that users type."""

from collections.abc import Mapping
from typing import Annotated, Any, Self

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from sara_abstain.errors import UserError

Percent = Annotated[float, Field(ge=0)]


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
