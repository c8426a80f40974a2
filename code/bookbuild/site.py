"""The look of the site, and its scripts."""

from pathlib import Path
from typing import Any

from sphinx.application import Sphinx
from sphinx.config import Config
from sphinx.util.typing import ExtensionMetadata

from bookbuild import PARALLEL_SAFE, runtime
from bookbuild.bundle import package_zip
from bookbuild.edition import edition
from bookbuild.node_tools import DRAFT, TOOLS, run_node
from lookinside.palette import COLOURS

# jupyterlite-sphinx asks Google for a font, and the book dresses its own cells.
UNWANTED_ASSETS = ("fonts.googleapis.com", "jupyterlite_sphinx", "mystnb.")


def _palette_css() -> str:
    light, dark = (
        "".join(f"--{name}:{pair[side]};" for name, pair in COLOURS.items()) for side in (0, 1)
    )
    return f"html{{{light}}}html[data-theme=dark]{{{dark}}}"


def _bundle(app: Sphinx, _: object) -> list[str]:
    """Build the scripts and styles. Returns the pages to write again."""
    if app.builder.format != "html":
        return []
    folder = Path(app.outdir) / "_static" / "book"
    widgets = {name for notes in app.env.metadata.values() for name in notes.get("widgets", [])}
    run_node(TOOLS / "bundle.mjs", folder, _palette_css(), runtime.address(), *sorted(widgets))
    (folder / f"lookinside-{edition(app)}.zip").write_bytes(package_zip(lambda _: False))
    # Each page names its edition, and the back pages gather from all the others.
    return [] if DRAFT else sorted(app.env.found_docs)


def _choose_assets(app: Sphinx, _: str, __: str, context: dict[str, Any], ___: object) -> None:
    for kind in ("css_files", "script_files"):
        context[kind] = [
            asset
            for asset in context[kind]
            if not any(name in str(asset.filename) for name in UNWANTED_ASSETS)
        ]
    context["edition"] = edition(app)


def _configure(_: Sphinx, config: Config) -> None:
    config.templates_path = [str(Path(__file__).parent / "templates")]


def setup(app: Sphinx) -> ExtensionMetadata:
    app.connect("config-inited", _configure, priority=100)
    app.connect("env-updated", _bundle)
    app.connect("html-page-context", _choose_assets, priority=900)
    return PARALLEL_SAFE
