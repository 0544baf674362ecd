"""Where cases come from: SARA, LegalBench, users' files and the generator."""
