"""Name the edition, and list the files that a copy saved for offline needs."""

import base64
import hashlib
import json
import re
from collections.abc import Iterator
from functools import cache
from pathlib import Path

from sphinx.application import Sphinx
from sphinx.util.typing import ExtensionMetadata

from bookbuild import PARALLEL_SAFE
from bookbuild.fingerprint import fingerprint
from bookbuild.node_tools import PROJECT

# What no page asks for, and JupyterLite's own application.
NOT_OFFLINE = re.compile(
    r"\.map$|\.LICENSE|^\.|^objects|^reports/|^notebooks/|fontawesome|/locales/|webpack-macros"
    r"|^lite/(?!static/pyodide/\w+/(pyodide[.]|pyodide-lock|python|numpy|charset|xlsxwriter))"
    r"|^(edition\.txt|offline\.json|service-worker\.js)$"
)


@cache
def edition(app: Sphinx) -> str:
    """A name that changes whenever anything that the book is made from does."""
    installed = Path(__file__).parents[1]
    code = [installed / name for name in ("bookbuild", "lookinside", "widgets")]
    others = [PROJECT / name for name in ("code/web", "data", "conf.py", "package-lock.json")]
    return fingerprint(Path(app.srcdir), *code, *others)


def _offline_files(site: Path) -> Iterator[tuple[str, bytes]]:
    paths = {path.relative_to(site).as_posix(): path for path in site.rglob("*") if path.is_file()}
    wanted = {name: path for name, path in sorted(paths.items()) if not NOT_OFFLINE.search(name)}
    pages = "".join(path.read_text("utf-8") for path in wanted.values() if path.suffix == ".html")
    in_use = set(re.findall(r"_(?:images|states)/[\w.]+", pages))
    for name, path in wanted.items():
        if name.startswith(("_images/", "_states/")) and name not in in_use:
            path.unlink()  # left by an earlier build
        elif name != "book.pdf":
            yield name, path.read_bytes()


def _publish(app: Sphinx, error: Exception | None) -> None:
    if error or app.builder.format != "html":
        return
    site, hashes, size = Path(app.outdir), {}, 0
    for name, content in _offline_files(site):
        hashes[name] = base64.b64encode(hashlib.sha256(content).digest()).decode()
        size += len(content)
    listing = {"edition": edition(app), "bytes": size, "files": hashes}
    (site / "offline.json").write_text(json.dumps(listing))
    (site / "edition.txt").write_text(edition(app))


def setup(app: Sphinx) -> ExtensionMetadata:
    app.connect("build-finished", _publish, priority=900)
    return PARALLEL_SAFE
