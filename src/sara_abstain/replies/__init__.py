"""Reading what models write: JSON, boxed amounts, Prolog, and what that Prolog prints."""

from sara_abstain.replies.output import failure_of
from sara_abstain.replies.schemas import response_schema
from sara_abstain.replies.structured import parse_json

__all__ = ["failure_of", "parse_json", "response_schema"]
