"""The pipelines. Each is a registered solver, and a value of `-T pipeline=`."""

from sara_abstain.solvers.pipelines.agreement import all_methods, double_check, self_consistency
from sara_abstain.solvers.pipelines.baselines import always_abstain, always_zero
from sara_abstain.solvers.pipelines.checked import any_doubt, checked, oracle
from sara_abstain.solvers.pipelines.direct import direct, direct_cot
from sara_abstain.solvers.pipelines.few_shot import few_shot
from sara_abstain.solvers.pipelines.gated import gated
from sara_abstain.solvers.pipelines.keywords import keywords
from sara_abstain.solvers.pipelines.parsed import parsed

__all__ = [
    "all_methods",
    "always_abstain",
    "always_zero",
    "any_doubt",
    "checked",
    "direct",
    "direct_cot",
    "double_check",
    "few_shot",
    "gated",
    "keywords",
    "oracle",
    "parsed",
    "self_consistency",
]
