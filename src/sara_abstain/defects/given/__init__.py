"""The back end for text that somebody else wrote: SARA's, and users' own cases."""
