"""The report as one HTML page that needs no other file and may load none."""

import base64
import hashlib
from collections.abc import Sequence
from importlib.metadata import version

from jinja2 import Environment, PackageLoader, StrictUndefined

from sara_abstain.report import display
from sara_abstain.report.answers import NOTHING_SCORED
from sara_abstain.report.content import TITLE, Report
from sara_abstain.report.figures import Drawn
from sara_abstain.report.formats.explorer import packed_data
from sara_abstain.report.table import filled
from sara_abstain.report.tables import OPEN_SECTIONS

_SCRIPTS = ("text.js", "tables.js", "item.js", "explorer.js")
"""One module, in this order."""


def render(report: Report, figures: Sequence[Drawn]) -> str:
    assets = PackageLoader("sara_abstain.report", "assets")
    environment = Environment(
        loader=assets, autoescape=True, undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True
    )
    environment.filters |= {"base64": _base64, "digest": _digest}
    return environment.get_template("page.html.j2").render(
        title=TITLE,
        version=version("sara-abstain"),
        report=report,
        figures=figures,
        data=packed_data(report.sets),
        display=display,
        filled=filled,
        nothing_scored=NOTHING_SCORED,
        open_sections=OPEN_SECTIONS,
        style=assets.get_source(environment, "page.css")[0],
        script="\n".join(assets.get_source(environment, name)[0] for name in _SCRIPTS),
    )


def _digest(source: str) -> str:
    return f"sha256-{_base64(hashlib.sha256(source.encode()).digest())}"


def _base64(content: bytes) -> str:
    return base64.b64encode(content).decode()
