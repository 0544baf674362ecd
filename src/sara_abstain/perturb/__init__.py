"""The first paper's generator of defective cases, in which a model edits the text and a person reviews it."""
