from contextlib import ExitStack

import certifi
import pytest
from inspect_ai.model._providers._vllm_lora import _vllm_servers


@pytest.fixture(autouse=True)
def _one_certificate(monkeypatch, tmp_path):
    """Google's client loads every trusted certificate for each call, which costs more than the call."""
    first, end, _ = certifi.contents().partition("-----END CERTIFICATE-----\n")
    (tmp_path / "trusted.pem").write_text(first + end, "utf-8")
    monkeypatch.setenv("SSL_CERT_FILE", str(tmp_path / "trusted.pem"))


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
