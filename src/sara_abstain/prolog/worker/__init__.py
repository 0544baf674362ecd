"""Code that runs only in worker processes. Importing it starts SWI-Prolog, so the eval never does."""
