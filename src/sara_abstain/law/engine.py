"""Puts queries to the Prolog engine, through the guarded workers."""

import json
import threading
import unicodedata
from collections.abc import Iterable
from concurrent.futures import Future
from functools import cache, lru_cache

from sara_abstain.law.assessment import Assessment, Query
from sara_abstain.law.compiling import RULES, compiled_engine
from sara_abstain.law.parameters import parameters
from sara_abstain.prolog import Execution, Limits, Pool, pool
from sara_abstain.prolog.execution import MIB

MAX_FACT_BYTES = 16 * MIB
SMALL_FACTS = 20_000
BATCH = 25

_LIMITS = Limits(program_bytes=2 * MAX_FACT_BYTES, output_bytes=2 * MAX_FACT_BYTES)
_STARTING = threading.Lock()
_compiled_once = cache(compiled_engine)


def submit(query: Query) -> Future[Assessment]:
    """Start an assessment. Cancelling the future drops it, if it is still waiting."""
    result: Future[Assessment] = Future()
    if len(query.facts.encode(errors="replace")) > MAX_FACT_BYTES:
        error = (
            f"the facts are over {MAX_FACT_BYTES // MIB} MiB; leave out the years that are not asked about"
        )
        result.set_result(Assessment(errors=[error]))
        return result
    job = workers().call("sara_law:assess", _request(query))

    def finish(_: object) -> None:
        if job.cancelled():
            result.cancel()
        elif result.set_running_or_notify_cancel():
            try:
                result.set_result(_assessment(job.result()))
            except Exception as error:
                result.set_exception(error)

    result.add_done_callback(lambda _: job.cancel())
    job.add_done_callback(finish)
    return result


def assess(query: Query) -> Assessment:
    return submit(query).result()


def assess_all(queries: Iterable[Query]) -> list[Assessment]:
    """Assess in parallel, and return the results in order.

    Small queries share a job, since starting one costs more than they do. If one of them stops the job, each
    is run again alone, so that no result is another's fault.
    """
    every = list(queries)
    small = [index for index, query in enumerate(every) if len(query.facts) < SMALL_FACTS]
    batches = [small[start : start + BATCH] for start in range(0, len(small), BATCH)]
    jobs = [_together([_request(every[index]) for index in batch]) for batch in batches]
    done: dict[int, Assessment] = {}
    for batch, execution in zip(batches, (job.result() for job in jobs), strict=True):
        if execution.status == "finished" and execution.exit_code == 0:
            for index, line in zip(batch, execution.stdout.removesuffix("\n").split("\n"), strict=True):
                done[index] = Assessment(**json.loads(line), guard=execution.guard)
    alone = {index: submit(query) for index, query in enumerate(every) if index not in done}
    return [done.get(index) or alone[index].result() for index in range(len(every))]


def _together(requests: list[str]) -> Future[Execution]:
    return workers().call("sara_law:assess_each", json.dumps(requests, ensure_ascii=False))


def workers() -> Pool:
    with _STARTING:
        return pool((_compiled_once(), RULES.parent / "listing.pl"), limits=_LIMITS)


def _request(query: Query) -> str:
    # As a list of numbers, no name can be mistaken for Prolog.
    people = [query.taxpayer, *filter(None, [query.spouse])]
    names = [[ord(letter) for letter in unicodedata.normalize("NFC", name)] for name in people]
    flags = f"{query.check}, {query.proof}".lower()
    facts = unicodedata.normalize("NFC", query.facts)
    return f"query({names}, {query.year:d}, [{_table(query.law_seed)}], {flags}).\n{facts}\n"


@lru_cache(maxsize=64)
def _table(law_seed: int | None) -> str:
    return ", ".join(parameters(law_seed).prolog())


def _assessment(execution: Execution) -> Assessment:
    if execution.status == "finished" and execution.exit_code == 0:
        return Assessment(**json.loads(execution.stdout), guard=execution.guard)
    cause = execution.stderr.strip()[:500] if execution.status == "finished" else execution.status
    return Assessment(errors=[f"the engine stopped: {cause}"], status=execution.status, guard=execution.guard)
