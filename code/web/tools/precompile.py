"""Pyodide compiles each module from source at every start. Compile the usual ones once."""

import importlib
import importlib.util
import marshal
import re
import sys
import zipfile
from pathlib import Path

SERVED = Path("/served")
UNPACKED = "/tmp/unpacked"
# What an exercise, the lab or a notebook imports, beyond what Pyodide does as it starts.
USUAL = (
    "calendar csv datetime numbers pickle numpy numpy.random numpy.typing numpy.ma"
    " charset_normalizer xlsxwriter runpy tarfile piplite IPython.core.completerlib pyodide_kernel"
)
# Tests and type stubs, which are much of these wheels and slow to unpack.
UNUSED = re.compile(
    r"^numpy/.*(/tests/|\.pyi$)|^numpy/tests/|django-stubs|typeshed/(third|stdlib/2/)"
    r"|typeshed/stdlib/[^/]+/(?!builtins|typing|types|abc|_typeshed|collections|sys|io|math|random)"
)
# Of these, only the modules that JupyterLite imports are of any use: most are other languages.
ONLY_IF_IMPORTED = re.compile(r"^(pygments/lexers|prompt_toolkit)/.*\.py$")
# A reader may look into these, or meet them in a traceback.
WITH_SOURCE = ("numpy/", "pyodide_kernel/")


def bytecode(source: bytes, name: str) -> bytes:
    """With a header that tells Python not to compare it with its source."""
    code = compile(source, name, "exec", dont_inherit=True)
    return importlib.util.MAGIC_NUMBER + b"\1" + bytes(11) + marshal.dumps(code)


def read(archive: Path) -> dict[str, bytes]:
    with zipfile.ZipFile(archive) as opened:
        return {name: opened.read(name) for name in opened.namelist()}


def write(archive: Path, members: dict[str, bytes]) -> None:
    with zipfile.ZipFile(archive, "w") as opened:
        for name, content in members.items():
            opened.writestr(zipfile.ZipInfo(name), content, zipfile.ZIP_DEFLATED, 9)


def imported_from(folder: str) -> list[str]:
    files = (str(getattr(module, "__file__", "")) for module in list(sys.modules.values()))
    ours = (file for file in files if file.startswith(folder) and file.endswith(".py"))
    return sorted({file.removeprefix(f"{folder}/") for file in ours})


def main() -> None:
    wheels, library = list(SERVED.glob("*.whl")), SERVED / "python_stdlib.zip"
    for wheel in wheels:
        zipfile.ZipFile(wheel).extractall(UNPACKED)
    sys.path.append(UNPACKED)
    for module in USUAL.split():
        importlib.import_module(module)

    members = read(library) | {"sitecustomize.py": Path("/tmp/sitecustomize.py").read_bytes()}
    location = next(path for path in sys.path if path.endswith(".zip"))
    for name in imported_from(location):
        if name in members:
            members[f"{name}c"] = bytecode(members.pop(name), f"{location}/{name}")
    write(library, members)

    imported = imported_from(UNPACKED)
    for wheel in wheels:
        members = {}
        for name, content in read(wheel).items():
            if name in imported and name.startswith(WITH_SOURCE):
                members[name] = content
                members[importlib.util.cache_from_source(name)] = bytecode(content, name)
            elif name in imported:
                members[f"{name}c"] = bytecode(content, name)
            elif not (UNUSED.search(name) or ONLY_IF_IMPORTED.search(name)):
                members[name] = content
        write(wheel, members)


if __name__ == "__main__":
    main()
