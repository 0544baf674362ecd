"""The nine sections in Prolog, with proofs and consistency rules."""
