"""Fetching and unpacking a SARA archive."""

import re
import tarfile
import tempfile
from pathlib import Path
from typing import IO

import httpx

MAX_BYTES = 100_000_000
"""The most that an archive may hold, packed or unpacked. SARA is under 2 MB."""

_WANTED = re.compile(r"(?:^|/)(cases/tax_case_\d+\.pl|statutes/(?:source|prolog)/\w+(?:\.pl)?)$")


class ArchiveError(Exception):
    """The archive could not be fetched or read, or does not hold the pinned SARA."""


def fetch(address: str, folder: Path) -> None:
    """Download the archive at `address` and unpack it into `folder`."""
    from rich.console import Console
    from rich.progress import DownloadColumn, Progress

    progress = Progress(*Progress.get_default_columns(), DownloadColumn(), console=Console(stderr=True))
    try:
        with (
            httpx.stream("GET", address, follow_redirects=True, timeout=20) as response,
            tempfile.TemporaryFile() as archive,
        ):
            if not response.is_success:
                raise ArchiveError(f"HTTP {response.status_code}")
            with progress:
                size = int(response.headers.get("content-length", 0))
                bar = progress.add_task("Downloading SARA", total=size or None)
                for chunk in response.iter_bytes():
                    progress.advance(bar, archive.write(chunk))
                    _check_size(archive.tell())
            archive.seek(0)
            unpack(archive, folder)
    except httpx.HTTPError as error:
        raise ArchiveError(str(error) or type(error).__name__) from error


def unpack(archive: IO[bytes], folder: Path) -> None:
    """Write the tax cases and the statutes under names of our own choosing, so no member can escape."""
    try:
        with tarfile.open(fileobj=archive) as tar:
            unpacked = 0
            for member in tar:
                unpacked += tarfile.BLOCKSIZE + member.size
                _check_size(unpacked)
                wanted = _WANTED.search(member.name)
                if wanted and member.isfile() and (content := tar.extractfile(member)):
                    target = folder / wanted[1]
                    target.parent.mkdir(parents=True, exist_ok=True)
                    target.write_bytes(content.read())
    except (tarfile.TarError, EOFError) as error:
        raise ArchiveError("not a whole tar archive") from error


def _check_size(size: int) -> None:
    if size > MAX_BYTES:
        raise ArchiveError(f"larger than the limit of {MAX_BYTES:,} bytes")
