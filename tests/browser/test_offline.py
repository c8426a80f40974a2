import base64
import contextlib
import hashlib
import json
import re
import shutil
from urllib.parse import quote

import pytest
from playwright.sync_api import expect

from browsing import SITE, SubFolderHandler, reads, serving, wake
from driving import PATIENCE, Lab, bench_on, run_all
from tables import as_bytes, customers

WORK, CHAPTER = "back/your-work.html", "first-hour/line.html"


@pytest.fixture
def host(tmp_path):
    """A copy of the site, on a host that can be unplugged."""
    site = shutil.copytree(SITE, tmp_path / "site")

    class Host(SubFolderHandler):
        unplugged = False
        folder = site

        def handle(self):
            if not Host.unplugged:
                with contextlib.suppress(ConnectionError):
                    super().handle()

    with serving(site, Host) as Host.address:
        yield Host


def save_for_offline(page, address):
    page.goto(address + WORK)
    panel = page.locator("[data-work=offline]")
    expect(panel).to_contain_text(re.compile(r"takes \d+ MB"))
    panel.get_by_role("button", name="Save for offline").click()
    expect(panel).to_contain_text("The book works offline", timeout=PATIENCE)


def publish_again(site):
    """A new edition, in which every page and the page script say so."""
    listing = json.loads((site / "offline.json").read_text())
    for name in listing["files"]:
        content = (site / name).read_bytes()
        if name.endswith(".html"):
            content = content.replace(listing["edition"].encode(), b"second")
        elif name == "_static/book/page.js":
            content += b";window.secondEdition = true"
        (site / name).write_bytes(content)
        listing["files"][name] = base64.b64encode(hashlib.sha256(content).digest()).decode()
    package = f"_static/book/lookinside-{listing['edition']}.zip"
    (site / package).rename(site / "_static/book/lookinside-second.zip")
    listing["files"]["_static/book/lookinside-second.zip"] = listing["files"].pop(package)
    (site / "offline.json").write_text(json.dumps(listing | {"edition": "second"}))
    (site / "edition.txt").write_text("second")


def test_chapters_widgets_exercises_and_the_lab_work_with_the_network_off(page, host):
    save_for_offline(page, host.address)
    host.unplugged = True
    page.goto(host.address + CHAPTER)
    reads(wake(page.locator("[data-widget=line_by_hand]")), "$1,127")
    bench_on(page).press("Edit and run").press("Run").shows("Total miss: 164.12")
    lab = Lab(page, host.address + "cases/lab.html").drop(as_bytes(customers())).compare()
    assert lab.download(lambda: lab.press("Download the scored table")).stat().st_size > 5000


def test_using_jupyterlite_leaves_the_offline_copy_working(page, host):
    save_for_offline(page, host.address)
    for _ in range(2):  # it meets the book's service worker first, and then its own
        code = "import os; print(len(os.listdir()), 'files')"
        page.goto(f"{host.address}lite/repl/index.html?kernel=python&code={quote(code)}")
        files = len(list((host.folder / "lite" / "files").iterdir()))
        expect(page.locator(".jp-OutputArea-output")).to_have_text(
            f"{files} files", timeout=PATIENCE
        )
    host.unplugged = True
    page.goto(host.address + CHAPTER + "?not-in-the-browsers-cache")
    reads(wake(page.locator("[data-widget=line_by_hand]")), "$1,127")


def test_a_new_edition_arrives_whole_and_keeps_the_readers_work(page, host):
    def which_edition():
        page.goto(host.address + CHAPTER)
        in_page = page.locator("meta[name=edition]").get_attribute("content") == "second"
        return {in_page, page.evaluate("Boolean(window.secondEdition)")}

    save_for_offline(page, host.address)
    assert which_edition() == {False}
    bench_on(page).press("Edit and run").write("mine = 1")
    page.get_by_text("Flats cost about").click()
    expect(page.locator(".option.tried")).to_have_count(1)

    publish_again(host.folder)
    assert which_edition() == {True}
    saved = "async () => (await (await caches.match('../offline.json')).json()).edition"
    for _ in range(240):
        if page.evaluate(saved) == "second":
            break
        page.wait_for_timeout(250)
    host.unplugged = True
    assert which_edition() == {True}
    expect(bench_on(page).editor).to_have_text("mine = 1")
    expect(page.locator(".option.tried")).to_have_count(1)


def test_a_page_left_open_does_not_run_the_next_editions_python(page, host):
    page.goto(host.address + CHAPTER, wait_until="networkidle")
    publish_again(host.folder)
    bench_on(page).press("Edit and run").press("Run").shows("reload the page")
    page.reload()
    bench_on(page).press("Edit and run").press("Run").shows("Total miss: 164.12")


def test_jupyterlite_takes_nothing_of_the_last_edition_from_the_browsers_cache(page, host):
    class Cached(host):
        def end_headers(self):
            self.send_header("Cache-Control", "max-age=600")
            super().end_headers()

    def notebook_runs():
        notebook = bench_on(page).press("Open in JupyterLite").root.frame_locator("iframe")
        run_all(notebook)
        expect(notebook.locator(".jp-Notebook")).to_contain_text("Not yet", timeout=PATIENCE)

    lite, first = host.folder / "lite", (host.folder / "edition.txt").read_text()
    python = next((lite / "static" / "pyodide").iterdir())
    with serving(host.folder, Cached) as address:
        page.goto(address + CHAPTER)
        notebook_runs()
        publish_again(host.folder)
        python.rename(python.with_name("newer"))
        for file in [lite / "jupyter-lite.json", *lite.rglob("index.html")]:
            text = file.read_text("utf-8")
            file.write_text(text.replace(first, "second").replace(python.name, "newer"), "utf-8")
        page.reload()
        asked = []
        page.context.on("request", lambda request: asked.append(request.url))
        notebook_runs()
    assert set(re.findall(r"static/pyodide/(\w+)/", " ".join(asked))) == {"newer"}


def test_a_service_worker_that_another_site_removed_comes_back(page, host):
    save_for_offline(page, host.address)
    page.evaluate("async () => (await navigator.serviceWorker.ready).unregister()")
    page.goto("about:blank")
    page.goto(host.address + CHAPTER)
    page.wait_for_function("navigator.serviceWorker.controller")


def test_a_full_store_is_reported(page, address):
    page.add_init_script("Cache.prototype.put = () => Promise.reject(new DOMException('full'))")
    page.goto(address + WORK)
    page.get_by_role("button", name="Save for offline").click()
    expect(page.locator("[data-work=offline]")).to_contain_text("storage is full or blocked")


def import_work(page, address, content):
    page.goto(address + WORK)
    file = {"name": "my-work.json", "mimeType": "application/json", "buffer": content}
    page.get_by_label("Import my work").set_input_files(file)
    return page.locator("[data-work=progress]")


def test_work_moves_to_another_browser_without_replacing_any(open_context, address):
    first, second = (open_context().new_page() for _ in range(2))
    first.goto(address + CHAPTER)
    first.get_by_text("A flat that is one square metre larger").click()
    bench = bench_on(first).press("Edit and run").write("mine = 1").press("Open in JupyterLite")
    notebook = bench.root.frame_locator("iframe")
    run_all(notebook)
    expect(notebook.locator(".jp-Notebook")).to_contain_text("Lines tried: 60000", timeout=PATIENCE)
    notebook.get_by_role("button", name=re.compile("^Save")).click()
    expect(notebook.locator(".jp-NotebookCheckpoint")).to_contain_text("Last", timeout=PATIENCE)
    first.wait_for_timeout(1500)
    in_lite = bench.root.locator("iframe").evaluate("frame => frame.src")
    first.goto(address + WORK)
    with first.expect_download() as download:
        first.get_by_role("button", name="Export my work").click()

    second.goto(address + CHAPTER)
    bench_on(second).press("Edit and run").write("theirs = 2")
    progress = import_work(second, address, download.value.path().read_bytes())
    expect(progress.get_by_role("row", name="2. A line")).to_contain_text(re.compile(r"1 of \d$"))
    expect(progress).to_contain_text("Imported")
    second.goto(address + CHAPTER)
    expect(bench_on(second).editor).to_have_text("theirs = 2")
    expect(bench_on(second).root).to_contain_text("mine = 1")
    second.goto(in_lite)
    expect(second.locator(".jp-Notebook")).to_contain_text("Lines tried: 60000", timeout=PATIENCE)


def test_a_file_exported_in_format_1_opens_and_another_file_does_not(page, address):
    work = {
        "lookinside": 1,
        "exercise": {"first-program": {"code": "mine = 1", "starter": "old"}},
        "passed": {"first-program": {"code": "mine = 1"}},
        "question": {"models/learned": {"tried": ["A computer applies it."], "right": False}},
        "notebook": {"line": {"paths": ["line-000000.ipynb"]}},
        "files": {},
    }
    expect(import_work(page, address, b'{"exercise": 3}')).to_contain_text("Nothing was changed")
    progress = import_work(page, address, json.dumps(work).encode())
    expect(progress.get_by_role("row", name="What a model is")).to_contain_text("1 of 1")
