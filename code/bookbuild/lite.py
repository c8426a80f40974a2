"""JupyterLite, served by the site itself, holding every notebook of the book."""

import contextlib
import io
import json
import shutil
from pathlib import Path

from jupyterlite_sphinx.jupyterlite_sphinx import jupyterlite_build
from sphinx.application import Sphinx
from sphinx.config import Config
from sphinx.errors import ExtensionError
from sphinx.util.typing import ExtensionMetadata

from bookbuild import PARALLEL_SAFE, runtime
from bookbuild.edition import edition
from bookbuild.node_tools import DRAFT

UNUSED = "cell-toolbar celltags help javascript logconsole mermaid metadataform toc vega5"
NEED_THE_UNUSED = ["toc", "update-raw-mimetype"]
# Fetched together while Python starts, and not one by one afterwards.
PRELOADED = ["comm", "ipython", "jedi", "micropip", *runtime.KERNEL]
GUARDS = Path(__file__).with_name("templates") / "lite-head.html"


def _settings() -> dict[str, object]:
    kernel = {
        "pyodideUrl": f"./{runtime.address()}/pyodide.mjs",
        "disablePyPIFallback": True,
        "loadPyodideOptions": {"packages": PRELOADED},
    }
    return {
        "litePluginSettings": {"@jupyterlite/pyodide-kernel-extension:kernel": kernel},
        "disabledExtensions": [f"@jupyterlab/{name}-extension" for name in UNUSED.split()]
        + [f"@jupyterlab/notebook-extension:{name}" for name in NEED_THE_UNUSED],
    }


def _configure(app: Sphinx, config: Config) -> None:
    workshop = Path(app.doctreedir) / "lite"
    config.jupyterlite_dir = str(workshop)
    config.jupyterlite_content_dir = str(workshop / "notebooks")
    config.jupyterlite_bind_ipynb_suffix = False
    config.jupyterlite_config = str(workshop / "jupyter_lite_config.json")


def _fill_workshop(app: Sphinx) -> None:
    workshop, notebooks = Path(app.config.jupyterlite_dir), Path(app.config.jupyterlite_content_dir)
    shutil.rmtree(workshop, ignore_errors=True)
    notebooks.mkdir(parents=True)
    settings = {"jupyter-lite-schema-version": 0, "jupyter-config-data": _settings()}
    (workshop / "jupyter-lite.json").write_text(json.dumps(settings))
    build = {"LiteBuildConfig": {"no_sourcemaps": True, "no_unused_shared_packages": True}}
    Path(app.config.jupyterlite_config).write_text(json.dumps(build))
    for notebook in (Path(app.outdir) / "notebooks").glob("*.ipynb"):
        name = json.loads(notebook.read_text("utf-8"))["metadata"]["lookinside"]["lite_name"]
        shutil.copyfile(notebook, notebooks / name)


def _build_afresh(app: Sphinx) -> None:
    """A partial rebuild can lose the setting that points at our Pyodide, and fall back to a CDN."""
    last_build = Path(app.srcdir) / ".jupyterlite.doit.db"
    last_build.unlink(missing_ok=True)
    try:
        with contextlib.redirect_stdout(io.StringIO()) as said:
            jupyterlite_build(app, None)
    except Exception as error:
        raise ExtensionError(said.getvalue()) from error
    finally:
        last_build.unlink(missing_ok=True)


def _adapt(app: Sphinx, page: Path) -> None:
    head = GUARDS.read_text("utf-8").replace("EDITION", edition(app))
    if page.parent.name in ("notebooks", "repl"):  # Python can download while the page starts
        for name in runtime.CORE_FILES:
            head += f'<link rel="prefetch" href="../{runtime.address()}/{name}">'
    page.write_text(page.read_text("utf-8").replace("<script", f"{head}<script", 1), "utf-8")


def _build(app: Sphinx, error: Exception | None) -> None:
    if error or DRAFT or app.builder.format != "html":
        return
    site, python = Path(app.outdir) / "lite", Path(app.doctreedir) / runtime.address()
    runtime.assemble(python)
    shutil.rmtree(site, ignore_errors=True)
    _fill_workshop(app)
    _build_afresh(app)
    shutil.copytree(python, site / runtime.address())
    for page in site.rglob("index.html"):
        _adapt(app, page)


def setup(app: Sphinx) -> ExtensionMetadata:
    app.setup_extension("jupyterlite_sphinx")
    for listener in list(app.events.listeners["build-finished"]):
        if listener.handler is jupyterlite_build:
            app.disconnect(listener.id)
    app.connect("config-inited", _configure, priority=100)
    app.connect("build-finished", _build)
    return PARALLEL_SAFE
