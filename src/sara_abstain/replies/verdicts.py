"""What a verifier replies."""

from typing import Literal

from pydantic import BaseModel, ConfigDict, model_validator

from sara_abstain.replies.citations import read_lines

Said = Literal["none", "missing", "contradiction"]


class _Lenient(BaseModel):
    model_config = ConfigDict(defer_build=True)

    @model_validator(mode="before")
    @classmethod
    def _in_any_case_and_with_only_a_label(cls, reply: dict[str, object]) -> dict[str, object]:
        """Not defaults, which would make the schema too loose for strict servers."""
        return {
            "label": str(reply.get("label")).strip().lower(),
            "reason": reply.get("reason") or "",
            "lines": read_lines(reply.get("lines")) or [],
        }


class VerifierReply(_Lenient):
    label: Said
    reason: str


class CitingVerifierReply(_Lenient):
    # The reason comes first: under a schema, it is the only room to work out whether a doubt matters.
    reason: str
    label: Said
    lines: list[int]


def verifier_reply(numbered: bool) -> type[BaseModel]:
    return CitingVerifierReply if numbered else VerifierReply
