"""The 100 tax cases of SARA v2 and its statutes, from a local copy or the per-user cache."""

import atexit
import os
import shutil
import tempfile
from functools import cache
from pathlib import Path

from platformdirs import user_cache_path

from sara_abstain.cases.sara.case_format import parse_case
from sara_abstain.cases.sara.download import ArchiveError, fetch, unpack
from sara_abstain.cases.sara.pins import facts_digest, is_sara_statute, pins, text_digest
from sara_abstain.core.item import Item
from sara_abstain.errors import UserError

DATA_VARIABLE = "SARA_ABSTAIN_DATA"
ADDRESSES = (
    "https://nlp.jhu.edu/law/sara_v2/sara_v2.tar.gz",
    "https://github.com/wjurayj/legal_logic_programs_staging/archive/"
    "ba2d493d59114216bfb6c9f183e566c907a722ce.tar.gz",
)
SECTIONS = (1, 2, 63, 68, 151, 152, 3301, 3306, 7703)


def sara_cases() -> list[Item]:
    """The cases in order, each with the statutes."""
    return list(_read(sara_folder()))


def sara_statutes() -> str:
    return _statutes(sara_folder())


def sara_folder() -> Path:
    """A checked copy of SARA, in the archive's layout."""
    local = os.environ.get(DATA_VARIABLE)
    if local:
        return _local_copy(Path(local).expanduser().absolute())
    return _cached_copy(user_cache_path("sara_abstain"))


@cache
def _local_copy(path: Path) -> Path:
    try:
        folder = path / "sara_v2" if (path / "sara_v2").is_dir() else path
        if not path.is_dir():
            folder = Path(tempfile.mkdtemp(prefix="sara_v2-"))
            atexit.register(shutil.rmtree, folder, ignore_errors=True)
            with path.open("rb") as archive:
                unpack(archive, folder)
        _read(folder)
    except (OSError, ArchiveError) as error:
        raise UserError(
            f"{DATA_VARIABLE}={path} is not SARA v2: {error}. Point it at an unchanged sara_v2 folder "
            "or sara_v2.tar.gz, or unset it to download one."
        ) from error
    return folder


def _cached_copy(cache_folder: Path) -> Path:
    from filelock import FileLock

    folder = cache_folder / "sara_v2"
    if _holds_sara(folder):
        return folder
    try:
        cache_folder.mkdir(parents=True, exist_ok=True)
        with FileLock(cache_folder / "download.lock"):
            # Another eval may have finished the download while this one waited.
            if not _holds_sara(folder):
                _download(folder)
    except OSError as error:
        raise UserError(
            f"Cannot write SARA to the cache {cache_folder}: {error.strerror}. Make that folder writable, "
            f"or set {DATA_VARIABLE} to a copy of sara_v2."
        ) from error
    return folder


def _download(folder: Path) -> None:
    """Fill `folder` in one rename, so that an interrupted download leaves nothing that looks whole."""
    partial = folder.with_suffix(".partial")
    faults = []
    for address in ADDRESSES:
        shutil.rmtree(partial, ignore_errors=True)
        try:
            fetch(address, partial)
            _read.__wrapped__(partial)
        except ArchiveError as error:
            faults.append(str(error))
        else:
            shutil.rmtree(folder, ignore_errors=True)
            partial.rename(folder)
            return
    raise UserError(
        f"Could not download SARA ({'; '.join(dict.fromkeys(faults))}). Fetch {ADDRESSES[0]} on a machine "
        f"that is online and set {DATA_VARIABLE} to that file, or use -T cases=synthetic, which is built in."
    )


def _holds_sara(folder: Path) -> bool:
    try:
        _read(folder)
    except ArchiveError:
        return False
    return True


@cache
def _read(folder: Path) -> tuple[Item, ...]:
    statutes = _statutes(folder)
    if not is_sara_statute(statutes):
        raise ArchiveError("its statutes differ from the pinned ones")
    cases = []
    for name, pin in pins()["cases"].items():
        try:
            case = parse_case(name, _text(folder, f"cases/{name}.pl"))
        except UserError as error:
            raise ArchiveError(f"{name} is not a case file") from error
        if (text_digest(case), facts_digest(case)) != (pin["text"], pin["facts"]):
            raise ArchiveError(f"{name} differs from its pinned digest")
        cases.append(case.having(statute=statutes, disputed=pin["disputed"]))
    return tuple(cases)


def _statutes(folder: Path) -> str:
    return "\n\n".join(_text(folder, f"statutes/source/section{number}").strip() for number in SECTIONS)


def _text(folder: Path, name: str) -> str:
    try:
        return (folder / name).read_text("utf-8-sig")
    except (OSError, UnicodeDecodeError) as error:
        raise ArchiveError(f"{name} is missing or unreadable") from error
