"""The package works from a wheel and from a git URL, in a folder far from this checkout."""

import json
import os
import shutil
import subprocess
import sys
import urllib.request
import venv

from browsing import PROJECT
from tables import as_bytes, customers

ENVIRONMENT = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}


def run(*command, cwd):
    done = subprocess.run(command, cwd=cwd, env=ENVIRONMENT, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout[-2000:] + done.stderr[-2000:]
    return done.stdout


def repository(folder):
    """The files as they stand now, committed or not, in a repository of their own."""
    listed = run("git", "ls-files", "-z", "--cached", "--others", "--exclude-standard", cwd=PROJECT)
    for name in filter(lambda name: (PROJECT / name).is_file(), listed.split("\0")):
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(PROJECT / name, folder / name)
    git = ["git", "-c", "user.name=Test", "-c", "user.email=test@example.invalid"]
    for command in (["init"], ["add", "."], ["commit", "--no-gpg-sign", "-m", "Copy"]):
        run(*git, *command, cwd=folder)
    return folder


def test_a_wheel_and_a_git_url_each_compare_build_and_serve(tmp_path):
    source, empty = repository(tmp_path / "source"), tmp_path / "empty"
    empty.mkdir()
    (empty / "table.csv").write_bytes(as_bytes(customers()))
    run(sys.executable, "-m", "pip", "wheel", "--no-deps", "-w", tmp_path, source, cwd=empty)
    wheel = next(tmp_path.glob("*.whl")).as_uri()

    # The two hold the same files, so one builds the whole book and the other a chapter.
    for name, address, pages in [
        ("wheel", wheel, []),
        ("git", f"git+{source.as_uri()}", ["--pages", "line"]),
    ]:
        venv.create(tmp_path / name)
        python, command = (tmp_path / name / "bin" / tool for tool in ("python", "lookinside"))
        install = [sys.executable, "-m", "pip", "--python", python, "install", "--no-compile"]
        install += ["--constraint", PROJECT / "requirements.txt"]
        run(*install, f"lookinside @ {address}", cwd=empty)
        run(python, "-c", "import lookinside.models", cwd=empty)
        result = run(command, "compare", "table.csv", "--target", "left", "--json", cwd=empty)
        assert json.loads(result)["beats_baseline"] is True
        refused = subprocess.run([command, "build", name], cwd=empty, capture_output=True)
        assert (refused.returncode, b"[book] extra" in refused.stderr) == (2, True)

        run(*install, f"lookinside[book] @ {address}", cwd=empty)
        run(command, "build", name, *pages, cwd=empty)
        assert (empty / name / "html" / "book.pdf").read_bytes().startswith(b"%PDF")
        serve = [command, "serve", name, "--port", "0"]
        quiet = ENVIRONMENT | {"BROWSER": "true"}
        with subprocess.Popen(serve, cwd=empty, env=quiet, stdout=subprocess.PIPE) as server:
            try:
                site = server.stdout.readline().split()[4].decode()
                assert b"163.57" in urllib.request.urlopen(site + "first-hour/line.html").read()
            finally:
                server.terminate()
        refused = subprocess.run([*serve, "--watch"], cwd=empty, capture_output=True, timeout=60)
        assert (refused.returncode, b"in a clone" in refused.stderr) == (2, True)

    def installed(name):
        package = next((tmp_path / name).glob("lib/*/site-packages"))
        ours = (
            path
            for part in ("lookinside", "bookbuild", "widgets")
            for path in (package / part).rglob("*")
        )
        return {path.relative_to(package) for path in ours if "__pycache__" not in path.parts}

    assert installed("wheel") == installed("git")
    for built in ("lite/notebooks/index.html", "cases/lab.html", "offline.json"):
        assert (empty / "wheel" / "html" / built).exists()
    written = {path.name for path in (empty / "wheel").iterdir()}
    assert written == {"html", "pdf", "doctrees", "jupyter_execute", ".lookinside"}
