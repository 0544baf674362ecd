import sys
from functools import cache

import pytest

from sara_abstain.prolog import Limits, Pool, pool


@cache
def has_kernel_guard():
    """Asked of the system, not of the pool, so that a needless fall to the portable guard fails tests."""
    if sys.platform != "linux":
        return False
    import py_landlock

    try:
        import pyseccomp  # noqa: F401

        return py_landlock.get_abi_version() > 0
    except (RuntimeError, py_landlock.LandlockError):
        return False


@pytest.fixture(params=["kernel", "portable"])
def guard(request, monkeypatch):
    if request.param == "kernel" and not has_kernel_guard():
        pytest.skip("this system lacks Landlock or libseccomp")
    monkeypatch.setenv("SARA_ABSTAIN_GUARD", request.param)
    return request.param


@pytest.fixture
def run(guard):
    """Runs a program in the shared pool, under each guard."""

    def run(program):
        execution = pool().submit(program).result()
        assert execution.guard == guard
        return execution

    return run


@pytest.fixture
def new_pool(guard):
    """Makes pools of one worker, under each guard."""
    pools = []

    def new_pool(preload=(), directory=None, **limits):
        pools.append(Pool(preload, directory, limits=Limits(**limits), size=1))
        return pools[-1]

    yield new_pool
    for made in pools:
        made.close()
