"""The rules in SWI-Prolog's compiled form, which each worker loads several times faster than their source."""

import hashlib
import shutil
import subprocess
import tempfile
from contextlib import suppress
from pathlib import Path

from platformdirs import user_cache_path

RULES = Path(__file__).with_name("rules")


def compiled_engine() -> Path:
    """From the user's cache. Where that cannot be written, or compiling fails, it is the source."""
    swipl = Path(shutil.which("swipl") or "swipl").resolve()
    with suppress(OSError, subprocess.CalledProcessError):
        digest = hashlib.sha256(f"{swipl} {swipl.stat().st_mtime_ns}".encode())
        for source in sorted(RULES.rglob("*.pl")):
            digest.update(source.read_bytes())
        compiled = user_cache_path("sara_abstain", ensure_exists=True) / f"{digest.hexdigest()[:32]}.qlf"
        if not compiled.exists():
            with tempfile.TemporaryDirectory(dir=compiled.parent) as scratch:
                copy = Path(shutil.copytree(RULES, Path(scratch, "rules")))
                line = [str(swipl), "-f", "none", "--no-packs", "--on-error=status", "-g", "qcompile(engine)"]
                subprocess.run([*line, "-t", "halt"], cwd=copy, check=True, capture_output=True, input=b"")
                (copy / "engine.qlf").replace(compiled)
        return compiled
    return RULES / "engine.pl"
