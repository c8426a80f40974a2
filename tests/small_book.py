"""A book of a page or two, built by the real extension."""

import os
import shutil
import subprocess
import sys

from browsing import PROJECT

FRONT_MATTER = "---\nfile_format: mystnb\nkernelspec:\n  name: python3\n---\n\n"
SOUND = """\
# Rents

```{code-cell} ipython3
from lookinside import datasets
flats = datasets.flats()
```

The dearest costs ${eval}`flats.rent.max()` and the cheapest ${eval}`flats.rent.min()`.
{claim}`The largest is the dearest <dearest>`, as of {cited}`2027`.

```{check} dearest
>>> flats.rent.idxmax() == flats.size_m2.idxmax()
True
```
"""


class SmallBook:
    """Has its own copy of the package and the tables, free to spoil."""

    def __init__(self, folder):
        self.folder = folder
        shutil.copytree(PROJECT / "code" / "lookinside", folder / "code" / "lookinside")
        shutil.copytree(PROJECT / "data", folder / "code" / "lookinside" / "data")
        (folder / "book").mkdir()
        (folder / "book" / "conf.py").write_text("extensions = ['bookbuild']\n")

    def write(self, text, name="index.md"):
        (self.folder / "book" / name).write_text(FRONT_MATTER + text)

    def edit(self, path, old, new):
        file = self.folder / "code" / "lookinside" / path
        assert old in file.read_text()
        file.write_text(file.read_text().replace(old, new))

    def _run(self, *command, **switches):
        environment = os.environ | {"PYTHONPATH": str(self.folder / "code"), "NO_COLOR": "1"}
        return subprocess.run(
            [sys.executable, "-m", *command],
            cwd=self.folder,
            env=environment | switches,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
        )

    def build(self, **switches):
        return self._run("sphinx", "-W", "-q", "-b", "xml", "book", "out", **switches)

    def doctests(self):
        return self._run("pytest", "-p", "bookbuild.doctests", "book")

    @property
    def page(self):
        return (self.folder / "out" / "index.xml").read_text()
