"""A download that is cut short gets a plain message, and never an endless wait."""

import pytest
from playwright.sync_api import expect

from browsing import SITE, SubFolderHandler, serving
from driving import Lab, bench_on
from tables import as_bytes, customers

FIRST = "first-hour/models.html"


@pytest.fixture
def host():
    class Host(SubFolderHandler):
        cuts = None

        def copyfile(self, source, destination):
            content = source.read()
            cut = Host.cuts and Host.cuts in self.path
            destination.write(content[: len(content) // 2] if cut else content)

    with serving(SITE, Host) as Host.address:
        yield Host


@pytest.mark.parametrize(
    "file", ["worker.js", "asm.wasm", "stdlib.zip", "lock.json", "lookinside-"]
)
def test_an_exercise_says_so_and_runs_once_the_line_is_back(browser, host, file):
    with browser.new_page() as page:
        host.cuts = file
        page.goto(host.address + FIRST)
        bench = bench_on(page).press("Edit and run").press("Run").shows("Check your connection")
        host.cuts = None
        bench.press("Run").shows("Earns 22: refuse")


def test_the_editor_says_so(page, host):
    page.goto(host.address + FIRST, wait_until="networkidle")
    host.cuts = "editor-"
    expect(bench_on(page).press("Edit and run").root).to_contain_text("Check your connection")


@pytest.mark.parametrize("file", ["numpy", "calamine"])
def test_the_lab_says_so(page, host, file):
    host.cuts = file
    lab = Lab(page, host.address + "cases/lab.html").drop(as_bytes(customers()))
    lab.shows("data", "Check your connection")
