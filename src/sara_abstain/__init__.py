"""Inspect AI tasks that ask whether a model knows when not to compute someone's tax."""
