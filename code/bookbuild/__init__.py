"""The Sphinx extension that turns chapters into the site, its notebooks and the PDF."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from sphinx.application import Sphinx
    from sphinx.util.typing import ExtensionMetadata

PARALLEL_SAFE: ExtensionMetadata = {"parallel_read_safe": True, "parallel_write_safe": True}

_JOBS = (
    "boxes cells freshness replay numbers claims pictures widget exercise quiz gathered terms"
    " lesson links lab maths notebooks work site edition pdf"
)


def setup(app: Sphinx) -> ExtensionMetadata:
    app.setup_extension("myst_nb")
    for job in _JOBS.split():
        app.setup_extension(f"bookbuild.{job}")
    return PARALLEL_SAFE
