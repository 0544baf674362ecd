"""Reading a log's samples without their transcripts."""

import json
from pathlib import Path
from zipfile import BadZipFile, ZipFile

from inspect_ai.log import EvalSample, read_eval_log

# Each of these repeats the statutes in every sample.
_UNREAD_FIELDS = {"messages", "events", "events_data", "attachments"}


def read_samples(path: Path) -> list[EvalSample]:
    """By epoch, then by id."""
    samples = _from_archive(path) or read_eval_log(path, exclude_fields=_UNREAD_FIELDS).samples or []
    return sorted(samples, key=lambda sample: (sample.epoch, str(sample.id)))


def _from_archive(path: Path) -> list[EvalSample]:
    """Inspect skips fields token by token, in Python, which takes several times as long as parsing them.

    Empty for any other layout than one JSON file a sample, which is then left to Inspect.
    """
    try:
        with ZipFile(path) as archive:
            # A sample that was run again is stored twice, and its name opens the later one.
            names = dict.fromkeys(name for name in archive.namelist() if name.startswith("samples/"))
            return [_sample(archive.read(name)) for name in names]
    except (BadZipFile, NotImplementedError, ValueError):
        return []


def _sample(stored: bytes) -> EvalSample:
    fields = json.loads(stored)
    return EvalSample.model_validate({name: fields[name] for name in fields if name not in _UNREAD_FIELDS})
