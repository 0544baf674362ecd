"""SARA: its archive, its case format, and its copy in LegalBench."""
