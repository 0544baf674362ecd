"""Every command in a `bash` block of the manual runs, in an empty folder, and every link leads somewhere."""

import os
import re
import subprocess

import pytest
from loopback import MODEL
from running import BIN, ROOT
from warm import warm_bin

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]


def blocks_of(page):
    return re.findall(r"^```bash\n(.*?)^```", page.read_text("utf-8"), re.MULTILINE | re.DOTALL)


@pytest.mark.parametrize("page", [page for page in PAGES if blocks_of(page)], ids=lambda page: page.name)
def test_the_commands_of_a_page_run_in_order(page, server, request):
    """A loopback model stands in for $MODEL."""
    commands = "\n".join(blocks_of(page))
    path = os.pathsep.join([str(warm_bin()), str(BIN), os.environ["PATH"]])
    environment = os.environ | {"PATH": path, "MODEL": MODEL}
    done = subprocess.run(
        ["bash", "-euc", commands], env=environment, capture_output=True, text=True, timeout=600
    )
    if "Could not download SARA" in done.stderr:
        request.getfixturevalue("sara")  # Skips, saying why.
    assert done.returncode == 0, done.stdout[-2000:] + done.stderr[-2000:]
    assert "Traceback" not in done.stdout + done.stderr


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_to_files(page):
    targets = re.findall(r"\]\((?!https?:|#)([^)#]+)", page.read_text("utf-8"))
    assert [target for target in targets if not (page.parent / target).exists()] == []
