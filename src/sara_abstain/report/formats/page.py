"""The report as one HTML page that needs no other file and may load none."""

import base64
import hashlib
from collections.abc import Sequence
from importlib.metadata import version
from importlib.resources import files
from urllib.parse import urlencode

from jinja2 import Environment, StrictUndefined

from sara_abstain.report import display
from sara_abstain.report.content import TITLE, Report
from sara_abstain.report.figures import Drawn
from sara_abstain.report.formats.explorer import packed_data
from sara_abstain.report.table import filled

_ROWS_AT_FIRST = 9
_MOST_ROWS = 500


def render(report: Report, figures: Sequence[Drawn]) -> str:
    style, script = _asset("page.css"), _asset("page.js")
    environment = Environment(
        autoescape=True, undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True
    )
    environment.filters |= {"base64": _base64, "query": urlencode}
    return environment.from_string(_asset("page.html.j2")).render(
        title=TITLE,
        version=version("sara-abstain"),
        report=report,
        figures=figures,
        data=packed_data(report.sets),
        display=display,
        filled=filled,
        rows_at_first=_ROWS_AT_FIRST,
        most_rows=_MOST_ROWS,
        style=style,
        script=script,
        policy=(
            f"default-src 'none'; img-src data:; style-src {_digest(style)}; script-src {_digest(script)}; "
            "base-uri 'none'; form-action 'none'"
        ),
    )


def _asset(name: str) -> str:
    return (files("sara_abstain.report") / "assets" / name).read_text(encoding="utf-8")


def _digest(source: str) -> str:
    return f"'sha256-{_base64(hashlib.sha256(source.encode()).digest())}'"


def _base64(content: bytes) -> str:
    return base64.b64encode(content).decode()
