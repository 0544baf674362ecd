"""Runs untrusted Prolog programs in a pool of guarded SWI-Prolog workers. See docs/sandbox.md."""

from sara_abstain.prolog.execution import Execution, Guard, Limits, PrologStartError, Status
from sara_abstain.prolog.install import require_prolog
from sara_abstain.prolog.pools import Pool, pool

__all__ = ["Execution", "Guard", "Limits", "Pool", "PrologStartError", "Status", "pool", "require_prolog"]
