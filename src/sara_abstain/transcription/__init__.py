"""Holds a model's facts against the text that they transcribe, and reads its tables. See docs/checked.md."""

from sara_abstain.transcription.verification import GUIDE, Verified, verify, with_tables_read

__all__ = ["GUIDE", "Verified", "verify", "with_tables_read"]
