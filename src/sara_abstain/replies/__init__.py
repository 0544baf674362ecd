"""Calling models, and reading what they write: JSON, boxed amounts, Prolog, and what that prints."""
