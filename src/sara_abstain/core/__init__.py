"""Plain types that every other package shares: items, decisions, money and text."""
