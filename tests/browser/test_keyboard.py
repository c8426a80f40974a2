"""By keyboard alone, in the window that 200% zoom leaves of a laptop's screen."""

import pytest
from playwright.sync_api import expect

from browsing import wake
from driving import Lab, bench_on
from tables import as_bytes, customers

WIDTH = 640
# The mark is an outline, on the part itself or on the label or frame that stands for it.
FOCUSED = """() => {
    const part = document.activeElement;
    if (part === document.body) return null;
    const marked = [part, part.parentElement, part.nextElementSibling, ...part.children].some((near) => {
        const style = near && getComputedStyle(near);
        return style && (style.outlineStyle !== "none" && parseFloat(style.outlineWidth));
    });
    const seen = [...part.getClientRects()].some((box) => {
        const [top, bottom] = [Math.max(box.top, 0), Math.min(box.bottom, innerHeight)];
        const [left, right] = [Math.max(box.left, 0), Math.min(box.right, innerWidth)];
        return [0.1, 0.5, 0.9].some((down) => {
            const hit = document.elementFromPoint((left + right) / 2, top + down * (bottom - top));
            return hit && (part.contains(hit) || hit.closest("label")?.control === part);
        });
    });
    return {marked, seen, html: part.outerHTML.slice(0, 120)};
}"""  # noqa: E501


@pytest.fixture
def page(open_context):
    zoomed = {"viewport": {"width": WIDTH, "height": 400}, "device_scale_factor": 2}
    return open_context(reduced_motion="reduce", **zoomed).new_page()


def stops(page, key):
    """Every stop from here to the end of the page."""
    for _ in range(400):
        page.keyboard.press(key)
        if not (stop := page.evaluate(FOCUSED)):
            return
        yield stop
    pytest.fail(f"{key} never leaves the page")


def lost_focus(page):
    page.evaluate("document.querySelector('a').focus()")
    found = [*stops(page, "Tab"), *stops(page, "Shift+Tab")]
    assert len(found) > 10
    return "\n".join(str(stop) for stop in found if not (stop["marked"] and stop["seen"]))


def tab_to(control):
    for _ in stops(control.page, "Tab"):
        if control.evaluate("part => part === document.activeElement"):
            return control.page.keyboard
    pytest.fail("Tab does not reach it")


@pytest.mark.parametrize("path", ["index.html", "first-hour/tree.html", "back/your-work.html"])
def test_the_focus_is_always_in_sight(page, address, path):
    page.goto(address + path, wait_until="networkidle")
    for widget in page.locator("[data-widget]").all():
        wake(widget)
    assert not lost_focus(page)


def test_the_menu_needs_no_mouse(page, address):
    page.goto(address + "first-hour/line.html")
    tab_to(page.locator(".primary-toggle")).press("Enter")
    tab_to(page.get_by_role("dialog").get_by_role("link", name="A forest")).press("Enter")
    expect(page.locator("article h1")).to_contain_text("A forest")


def test_an_exercise_needs_no_mouse(page, address):
    page.goto(address + "first-hour/models.html")
    bench = bench_on(page)
    tab_to(bench.root.get_by_role("button", name="Edit and run")).press("Enter")
    expect(bench.editor).to_be_focused()
    for key in ("Escape", "Tab", "Enter"):
        page.keyboard.press(key)
    bench.shows("Earns 22: refuse")
    assert page.evaluate("document.documentElement.scrollWidth") <= WIDTH


def test_the_lab_needs_no_mouse(page, address):
    lab = Lab(page, address + "cases/lab.html")
    with page.expect_file_chooser() as chooser:
        tab_to(lab.panel("data").locator("[type=file]")).press("Enter")
    table = {"name": "customers.csv", "mimeType": "text/csv", "buffer": as_bytes(customers())}
    chooser.value.set_files(table)
    compare = page.get_by_role("button", name="Compare the models")
    expect(compare).to_be_enabled(timeout=90_000)
    tab_to(compare).press("Enter")
    lab.shows("importance", "Each fold")
    assert page.evaluate("document.documentElement.scrollWidth") <= WIDTH
    assert not lost_focus(page)
