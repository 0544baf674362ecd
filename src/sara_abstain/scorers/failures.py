"""After an eval in which samples failed, says the commonest reason and its cure."""

from collections import Counter
from functools import cache, partial

import click
from anyio import to_thread
from inspect_ai.hooks import Hooks, RunEnd, hooks
from inspect_ai.log import read_eval_log_sample_summaries

_STRONGER = "Read a few in `inspect view`; the model may be too weak for this pipeline."
_CURES = {
    "invalid_reply": "Read a few in `inspect view`. Name a stronger reader with --model-role reader=MODEL.",
    "truncated": "Raise --max-tokens, or lower --reasoning-effort.",
    "context_overflow": "Use a model with a larger context window, or shorter cases.",
    "refused": "The provider refused or filtered them. Try -T instructions= to say what the task is for.",
    "reply_too_long": "Set --max-tokens, so that a reply that loops is cut short.",
    "limit_exceeded": "Raise --token-limit, --message-limit or --cost-limit, unless the model is looping.",
    "invalid_ranking": "Name a stronger model with --model-role ranker=MODEL, or use -T precedents=local.",
}


@cache
def explain_failures() -> None:
    """Called at the first failure, since Inspect announces at every start the hooks that it knows of."""

    @hooks(name="failures", description="Says why samples failed.")
    class Failures(Hooks):
        async def on_run_end(self, data: RunEnd) -> None:
            for log in data.logs:
                if "arguments" in (log.eval.metadata or {}) and log.location:
                    samples = await to_thread.run_sync(read_eval_log_sample_summaries, log.location)
                    ended = [sample.metadata for sample in samples if sample.metadata.get("outcome")]
                    if reasons := Counter(one["reason"] for one in ended if one["outcome"] == "failed"):
                        _say_last(f"\n{log.eval.task}: {commonest(reasons, len(ended))}")


def _say_last(message: str) -> None:
    """Inspect's full display prints its summary only after the run has ended."""
    say = partial(click.echo, message, err=True)
    if command := click.get_current_context(silent=True):
        command.call_on_close(say)
    else:
        say()


def commonest(reasons: Counter[str], samples: int) -> str:
    [(reason, count)] = reasons.most_common(1)
    cure = _CURES.get(reason, _STRONGER)
    return f"{reasons.total():,} of {samples:,} samples failed, {count:,} of them as {reason}. {cure}"
