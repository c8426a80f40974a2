"""Assemble the Pyodide that the site serves, for its own worker and for JupyterLite alike."""

import hashlib
import json
import shutil
import subprocess
import sys
from functools import cache
from importlib.metadata import files
from pathlib import Path
from typing import Any

from packaging.utils import canonicalize_name, parse_wheel_filename

from bookbuild.fingerprint import fingerprint
from bookbuild.node_tools import PROJECT, TOOLS, run_node
from lookinside.exercises import online_only

STOCK = PROJECT / "node_modules" / "pyodide"
REQUIREMENTS = Path(__file__).with_name("browser-requirements.txt")
PRECOMPILE = TOOLS / "precompile.mjs"
SITECUSTOMIZE = Path(online_only.__file__)
CORE_FILES = ["pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "python_stdlib.zip"]
# PyPI has no WebAssembly wheels of these.
FROM_PYODIDES_CDN = ["scikit-learn", "pandas", "matplotlib"]
# JupyterLite would install these one after another, at every start.
KERNEL = ["ipykernel", "piplite", "pyodide-kernel"]


def _kernel_wheels() -> list[Path]:
    wheels = (file for file in files("jupyterlite-pyodide-kernel") or [] if file.suffix == ".whl")
    wanted = (wheel for wheel in wheels if parse_wheel_filename(wheel.name)[0] in KERNEL)
    return sorted(Path(wheel.locate()) for wheel in wanted)


def _download_wheels(folder: Path, info: dict[str, str]) -> None:
    pip = [sys.executable, "-m", "pip", "download", "--quiet", "--no-deps", "--only-binary=:all:"]
    platform = f"pyemscripten_{info['abi_version']}_wasm32"
    target = ["--python-version", info["python"], "--platform", platform]
    subprocess.run([*pip, *target, "-r", REQUIREMENTS, "-d", folder], check=True)


def _lock(stock: dict[str, Any], wheels: list[Path], version: str) -> dict[str, Any]:
    packages: dict[str, Any] = {}
    for wheel in wheels:
        name, release, _, _ = parse_wheel_filename(wheel.name)
        unlisted = {"name": name, "imports": [name.replace("-", "_")], "depends": []}
        packages[name] = stock["packages"].get(name, unlisted) | {
            "version": str(release),
            "file_name": wheel.name,
            "sha256": hashlib.sha256(wheel.read_bytes()).hexdigest(),
            "install_dir": "site",
            "package_type": "package",
        }
    # PyPI's builds of these two differ from Pyodide's in what they need.
    packages["ipython"]["depends"].append("ipython-pygments-lexers")
    packages["python-calamine"]["depends"] = []
    wanted = list(FROM_PYODIDES_CDN)
    while wanted:
        if (name := canonicalize_name(wanted.pop())) not in packages:
            entry = stock["packages"][name]
            address = f"https://cdn.jsdelivr.net/pyodide/v{version}/full/{entry['file_name']}"
            packages[name] = entry | {"file_name": address}
            wanted += entry["depends"]
    return {"info": stock["info"], "packages": packages}


@cache
def address() -> str:
    """Where the site serves it. A changed one moves, so that no cache can mix old and new files."""
    inputs = [Path(__file__), REQUIREMENTS, SITECUSTOMIZE, STOCK / "package.json"]
    inputs += [PRECOMPILE, PRECOMPILE.with_suffix(".py"), *_kernel_wheels()]
    return f"static/pyodide/{fingerprint(*inputs)}"


def assemble(folder: Path, *, as_it_comes: bool = False) -> None:
    """Fill the folder, unless it is whole already."""
    lock = folder / "pyodide-lock.json"
    if lock.exists():
        return
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir(parents=True)
    for name in CORE_FILES:
        shutil.copyfile(STOCK / name, folder / name)
    stock = json.loads((STOCK / lock.name).read_text())
    _download_wheels(folder, stock["info"])
    if not as_it_comes:
        for wheel in _kernel_wheels():
            shutil.copyfile(wheel, folder / wheel.name)
        run_node(PRECOMPILE, folder, SITECUSTOMIZE)
    version = json.loads((STOCK / "package.json").read_text())["version"]
    lock.write_text(json.dumps(_lock(stock, sorted(folder.glob("*.whl")), version)))
