"""The guide to the facts, which a model is shown so that it can transcribe a case."""

from pathlib import Path

GUIDE = Path(__file__).with_name("guide.md").read_text("utf-8")
