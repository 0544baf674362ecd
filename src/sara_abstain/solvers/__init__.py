"""The pipelines. Each is a registered solver. Those that need no argument are values of `-T pipeline=`."""

from sara_abstain.solvers.pipelines.agent import agent
from sara_abstain.solvers.pipelines.agreement import all_methods, double_check, self_consistency
from sara_abstain.solvers.pipelines.baselines import always_abstain, always_zero
from sara_abstain.solvers.pipelines.checked import any_doubt, checked, oracle
from sara_abstain.solvers.pipelines.direct import direct, direct_cot
from sara_abstain.solvers.pipelines.external import external
from sara_abstain.solvers.pipelines.few_shot import few_shot
from sara_abstain.solvers.pipelines.gated import gated
from sara_abstain.solvers.pipelines.keywords import keywords
from sara_abstain.solvers.pipelines.parsed import parsed
from sara_abstain.solvers.pipelines.replay import replay

__all__ = [
    "agent",
    "all_methods",
    "always_abstain",
    "always_zero",
    "any_doubt",
    "checked",
    "direct",
    "direct_cot",
    "double_check",
    "external",
    "few_shot",
    "gated",
    "keywords",
    "oracle",
    "parsed",
    "replay",
    "self_consistency",
]
