"""What every pipeline ends in, and the rules that combine draws. Solvers and the report share them."""
