from contextlib import ExitStack

import pytest
from inspect_ai.model._providers._vllm_lora import _vllm_servers


@pytest.fixture
def start(server, monkeypatch):
    """Start a vendor's server with some attributes changed, and point its provider at it."""
    with ExitStack() as running:

        def start(vendor_type, **attributes):
            vendor = running.enter_context(vendor_type())
            vars(vendor).update(attributes)
            for name, value in vendor.env.items():
                monkeypatch.setenv(name, value)
            return vendor

        yield start
    # Inspect keeps a vLLM model's first address for the life of the process.
    _vllm_servers.clear()
