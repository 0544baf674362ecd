import gc
import json
import os
import socket
import sys

import certifi
import pytest
from hypothesis import settings
from loopback import MODEL, Loopback

from sara_abstain.cases.sara.archive import sara_cases

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(scope="session", autouse=True)
def _offline(tmp_path_factory):
    """Keep every test off the internet, and out of the user's caches."""
    home = tmp_path_factory.mktemp("home")
    with socket.socket() as closed, pytest.MonkeyPatch.context() as patch:
        closed.bind(("127.0.0.1", 0))
        patch.setenv("https_proxy", f"http://127.0.0.1:{closed.getsockname()[1]}")
        patch.setenv("no_proxy", "127.0.0.1,localhost")
        for name in ("XDG_CACHE_HOME", "XDG_DATA_HOME", "HF_HOME"):
            patch.setenv(name, str(home / name))
        yield


@pytest.fixture(scope="session", autouse=True)
def _one_certificate(tmp_path_factory):
    """Each model client loads every trusted certificate, which costs more than its calls."""
    first, end, _ = certifi.contents().partition("-----END CERTIFICATE-----\n")
    trusted = tmp_path_factory.mktemp("certificates") / "trusted.pem"
    trusted.write_text(first + end, "utf-8")
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("SSL_CERT_FILE", str(trusted))
        yield


@pytest.fixture(scope="session")
def sara():
    """SARA's 100 cases, as items."""
    if not os.environ.get("SARA_ABSTAIN_DATA"):
        pytest.skip("no copy of SARA: set SARA_ABSTAIN_DATA to its folder or archive")
    return sara_cases()


@pytest.fixture
def server(monkeypatch, tmp_path):
    """A loopback model. The test runs in an empty folder, with a model cache of its own."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("INSPECT_CACHE_DIR", str(tmp_path / "cache"))
    with Loopback() as loopback:
        for name, value in loopback.env.items():
            monkeypatch.setenv(name, value)
        yield loopback


@pytest.fixture
def run(server):
    """Evaluate a task in this process against the loopback model, and return its log."""
    from inspect_ai import eval as run_eval

    def evaluate(task, **options):
        options = {
            "model": MODEL,
            "model_base_url": server.url,
            "display": "none",
            "max_retries": 2,
            # The live viewer's database takes almost half of a sample's time. Commands keep it.
            "log_realtime": False,
        } | options
        [log] = run_eval(task, **options)
        return log

    return evaluate


@pytest.fixture
def case_file(tmp_path):
    """Write rows as a case file. A row is under our own statement of the law unless it says otherwise."""

    def write(*rows):
        defaults = {"question": "How much tax does Nora owe for 2016?", "law": "plain"}
        path = tmp_path / "cases.jsonl"
        path.write_text("".join(json.dumps(defaults | row) + "\n" for row in rows), "utf-8")
        return str(path)

    return write


@pytest.fixture
def no_figures(monkeypatch):
    """Reports made in this process draw nothing. Drawing is most of a report's time."""
    monkeypatch.setattr("sara_abstain.report.figures.DESIGNS", [])


def pytest_configure():
    # Without bytecode files, each of a hundred commands would compile the package again.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    sys.dont_write_bytecode = False
    # Idle threads of the linear algebra library spin, on cores that other tests need.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    gc.set_threshold(50_000)


def pytest_collection_finish():
    import savings  # Not at the top, where xdist's controller would load Inspect for nothing.

    savings.apply()
    # Each full collection of garbage would walk every imported module again.
    gc.freeze()
