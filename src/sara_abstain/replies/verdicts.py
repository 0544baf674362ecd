"""What a verifier replies."""

from typing import Literal

from pydantic import BaseModel, ConfigDict, model_validator


class VerifierReply(BaseModel):
    model_config = ConfigDict(defer_build=True)

    label: Literal["none", "missing", "contradiction"]
    reason: str

    @model_validator(mode="before")
    @classmethod
    def _in_any_case_and_with_no_reason(cls, reply: dict[str, object]) -> dict[str, object]:
        """Not a default, which would make the schema too loose for strict servers."""
        return {"label": str(reply.get("label")).strip().lower(), "reason": reply.get("reason") or ""}
