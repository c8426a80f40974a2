"""Build the book with Sphinx, and serve the result."""

import contextlib
import importlib.util
import os
import shutil
import subprocess
import sys
import threading
import webbrowser
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from lookinside.refusal import Refusal

PACKAGED = Path(__file__).with_name("project")
CHECKOUT = Path(__file__).parents[2]


def _project(folder: Path) -> Path:
    """The book's sources, with Node's packages installed beside them."""
    if not importlib.util.find_spec("myst_nb"):
        raise Refusal("Building the book needs this package's [book] extra: install that first.")
    if not (npm := shutil.which("npm")):
        raise Refusal("Node 20 or newer, with npm, is needed: see https://nodejs.org")
    project = CHECKOUT
    if PACKAGED.exists():  # an installed package's folder may be read-only
        project = folder / ".lookinside"
        for sources in ("book", "code"):  # an upgrade may have dropped some files
            shutil.rmtree(project / sources, ignore_errors=True)
        shutil.copytree(PACKAGED, project, dirs_exist_ok=True)
    lock, stamp = project / "package-lock.json", project / "node_modules" / "ready"
    if not stamp.exists() or stamp.stat().st_mtime < lock.stat().st_mtime:
        install = [npm, "ci", "--no-audit", "--no-fund", "--ignore-scripts", "--silent"]
        subprocess.run([*install, *["--omit=dev"] * PACKAGED.exists()], cwd=project, check=True)
        stamp.touch()
    return project


def _sphinx(builder: str, project: Path, folder: Path, **switches: str) -> int:
    # Each kernel gets a core, so threads within one would only compete.
    environment = os.environ | switches | {"BOOK_PROJECT": str(project), "OMP_NUM_THREADS": "1"}
    sphinx = [sys.executable, "-m", "sphinx", "--fail-on-warning", "--quiet", "--jobs=auto"]
    places = [f"-c{project}", f"-d{folder}/doctrees", f"{project}/book", f"{folder}/{builder}"]
    return subprocess.run([*sphinx, f"-b{builder}", *places], env=environment).returncode


def build(folder: Path, pages: str | None = None) -> int:
    """Write folder/html, with book.pdf in it. Returns Sphinx's exit status."""
    folder = folder.resolve()
    project = _project(folder)
    for builder in ("html", "pdf"):
        if status := _sphinx(builder, project, folder, BOOK_PAGES=pages or ""):
            return status
    shutil.copyfile(folder / "pdf" / "book.pdf", folder / "html" / "book.pdf")
    print(f"The book is in {folder / 'html'}")
    return 0


class _Files(SimpleHTTPRequestHandler):
    watching = False

    def end_headers(self) -> None:
        self.send_header("Cache-Control", "no-cache")
        if self.watching:
            self.send_header("X-Watching", "yes")
        super().end_headers()

    def log_message(self, *_: object, **__: object) -> None:
        pass


def _rebuild_on_change(folder: Path) -> None:
    from watchfiles import watch

    for _ in watch(CHECKOUT / "book", CHECKOUT / "code", CHECKOUT / "data", debounce=200):
        failed = _sphinx("html", _project(folder), folder, BOOK_DRAFT="yes")
        print("That build failed." if failed else "Rebuilt.", flush=True)


def serve(folder: Path, port: int, *, watch: bool = False) -> int:
    site = folder / "html"
    if not (site / "index.html").exists():
        raise Refusal(f"There is no book in {site}: build it first.")
    if watch and PACKAGED.exists():
        raise Refusal("An installed book has no chapters to edit: run `make serve` in a clone.")
    _Files.watching = watch
    try:
        server = ThreadingHTTPServer(("127.0.0.1", port), partial(_Files, directory=site))
    except OSError as error:
        raise Refusal(f"Cannot use port {port} ({error.strerror}): give another --port.") from None
    address = f"http://127.0.0.1:{server.server_port}/"
    print(f"The book is at {address} (Ctrl+C stops it)", flush=True)
    threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()
    with server, contextlib.suppress(KeyboardInterrupt):
        if watch:
            threading.Thread(target=server.serve_forever, daemon=True).start()
            _rebuild_on_change(folder.resolve())
        else:
            server.serve_forever()
    return 0
