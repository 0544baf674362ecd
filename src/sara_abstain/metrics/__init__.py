"""Every number that the scorers and the report give, as plain functions of items and decisions."""
