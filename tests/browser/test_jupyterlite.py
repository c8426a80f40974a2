import json
from importlib.metadata import version

import pytest
from playwright.sync_api import expect

from bookbuild import runtime
from browsing import SITE, pages_with
from driving import PATIENCE, run_all


def lite_name(name):
    notebook = json.loads((SITE / "notebooks" / f"{name}.ipynb").read_text("utf-8"))
    return notebook["metadata"]["lookinside"]["lite_name"]


@pytest.mark.parametrize("path", pages_with("data-exercise"))
def test_each_exercise_runs_to_the_end_in_its_embedded_notebook(open_context, address, path):
    page = open_context(viewport={"width": 1400, "height": 1000}).new_page()
    page.goto(address + path)
    for exercise in page.locator("[data-exercise]").all():
        exercise.get_by_role("button", name="Open in JupyterLite").click()
        exercise.locator("iframe").scroll_into_view_if_needed()
        notebook = exercise.frame_locator("iframe")
        run_all(notebook)
        outputs = notebook.locator(".jp-OutputArea-output")
        expect(outputs.last).to_contain_text("Not yet", timeout=PATIENCE)
        in_the_book = exercise.locator(".printed pre").text_content()
        assert "".join(outputs.all_text_contents()[:-1]).split() == in_the_book.split()
        exercise.locator("iframe").evaluate("frame => frame.remove()")


def test_a_chapter_opens_and_says_what_it_cannot_fetch(open_context, address):
    page = open_context(watch_hosts=False).new_page()
    page.goto(address + "first-hour/line.html")
    page.goto(page.locator("a[data-notebook]").evaluate("link => link.href"))
    expect(page.locator(".jp-RenderedMarkdown").first).to_contain_text("A line", timeout=PATIENCE)
    run_all(page)
    missing = "matplotlib is fetched from the internet"
    expect(page.locator(".jp-Notebook")).to_contain_text(missing, timeout=PATIENCE)


def test_the_trimmed_kernel_still_explains_errors_helps_and_completes(page, address):
    page.goto(address + "lite/repl/index.html?kernel=python&code=rents = [410]")
    prompt, console = page.locator(".jp-CodeConsole-input .cm-content"), page.locator("#main")
    expect(console).to_contain_text("[1]", timeout=PATIENCE)
    for code, answer in {
        "rents[1]": "list index out of range",
        "len?": "Return the number of items",
        "import numpy; numpy.mean(rents) + 1": "411.0",
        "%pip install xlsxwriter\nimport xlsxwriter; xlsxwriter.Workbook": "workbook.Workbook",
    }.items():
        prompt.fill(code)
        prompt.press("Shift+Enter")
        expect(console).to_contain_text(answer, timeout=PATIENCE)
    prompt.press_sequentially("rents.app")
    prompt.press("Tab")
    expect(page.locator(".jp-Completer")).to_contain_text("append", timeout=PATIENCE)


def test_a_reader_of_an_earlier_notebook_is_shown_where_it_is(page, address):
    page.goto(address + "first-hour/line.html")
    stored = json.dumps({"format": 1, "paths": ["line-000000.ipynb"]})
    page.evaluate(
        "value => localStorage.setItem('lookinside:/a-folder/:notebook:line', value)", stored
    )
    page.reload()
    links = page.locator(".notebook-links")
    expect(links).to_contain_text("line-000000.ipynb")
    assert lite_name("line") in links.locator("a[data-notebook]").get_attribute("href")


def test_only_three_libraries_and_their_needs_come_from_pyodides_cdn():
    folder = SITE / "lite" / runtime.address()
    packages = json.loads((folder / "pyodide-lock.json").read_text())["packages"]
    remote = {name for name, entry in packages.items() if "://" in entry["file_name"]}
    assert {"scikit-learn", "pandas", "matplotlib", "scipy"} <= remote
    assert all((folder / packages[name]["file_name"]).exists() for name in packages.keys() - remote)
    assert not remote & {"numpy", "ipython", "micropip"}
    for name in remote:
        assert packages[name]["file_name"].startswith("https://cdn.jsdelivr.net/pyodide/v314.0.8/")
        assert {need.replace("_", "-") for need in packages[name]["depends"]} <= packages.keys()
    for name in ("scikit-learn", "pandas", "matplotlib"):
        assert packages[name]["version"] == version(name)


def test_jupyterlite_is_pointed_at_the_sites_own_pyodide():
    settings = json.loads((SITE / "lite" / "jupyter-lite.json").read_text())["jupyter-config-data"]
    kernel = settings["litePluginSettings"]["@jupyterlite/pyodide-kernel-extension:kernel"]
    assert (SITE / "lite" / kernel["pyodideUrl"]).is_file()
    assert kernel["disablePyPIFallback"] is True
