"""Holds a model's facts against the text that they transcribe, and reads its tables. See docs/checked.md."""

from sara_abstain.transcription.verification import GUIDE, Verified, verify

__all__ = ["GUIDE", "Verified", "verify"]
