import os
import shutil
import subprocess
import sys

import pytest

from browsing import PROJECT
from tables import as_bytes, customers


@pytest.mark.parametrize(
    ("missing", "line"), [("python3", "Python 3.11 or newer"), ("node", "Node 20 or newer")]
)
def test_a_missing_prerequisite_gets_one_clear_line(tmp_path, missing, line):
    (tmp_path / missing).write_text("#!/bin/sh\nexit 127\n")
    (tmp_path / missing).chmod(0o755)
    done = subprocess.run(
        [shutil.which("make"), "--no-print-directory", "prerequisites"],
        cwd=PROJECT,
        env=os.environ | {"PATH": f"{tmp_path}:{os.environ['PATH']}", "MAKEFLAGS": ""},
        capture_output=True,
        text=True,
    )
    assert done.returncode != 0
    assert done.stdout.startswith(line)
    assert done.stdout.count("\n") == 1


def test_a_reader_of_the_output_may_leave_early(tmp_path):
    (table := tmp_path / "table.csv").write_bytes(as_bytes(customers()))
    compare = [sys.executable, "-m", "lookinside.cli", "compare", table, "--target", "left"]
    with subprocess.Popen(compare, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as command:
        command.stdout.close()
        assert (command.stderr.read(), command.wait()) == (b"", 0)


def test_importing_the_package_loads_nothing_heavy():
    code = "import sys, lookinside; print({'numpy', 'pandas', 'sphinx'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "set()\n"
