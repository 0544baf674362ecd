"""One module for each format. Each keeps its own syntax out of the text of users and models."""
