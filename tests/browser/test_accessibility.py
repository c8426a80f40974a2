import pytest

from browsing import PROJECT, pages_with, wake
from driving import Bench, Lab, bench_on
from tables import as_bytes, customers

AXE = PROJECT / "node_modules" / "axe-core" / "axe.min.js"
SCAN = """async () => {
    const tags = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"];
    for (const folded of document.querySelectorAll("article details")) {
        folded.removeAttribute("name");
        folded.open = true;
    }
    scrollTo({top: 0, behavior: "instant"});
    const found = [];
    for (const theme of ["light", "dark"]) {
        document.documentElement.dataset.theme = theme;
        await new Promise((done) => setTimeout(done, 300));
        const {violations} = await axe.run({runOnly: tags, resultTypes: ["violations"]});
        found.push(...violations.map(({id, nodes}) =>
            `${theme} ${id} x${nodes.length}: ${nodes[0].html.slice(0, 150)} ${nodes[0].failureSummary}`));
    }
    return found;
}"""  # noqa: E501


def faults(page):
    page.add_script_tag(path=AXE)
    return "\n".join(page.evaluate(SCAN))


@pytest.fixture
def page(open_context):
    return open_context(reduced_motion="reduce").new_page()


@pytest.mark.parametrize(
    "path", [*pages_with("<article"), "search.html", "source/models/tree.py.html"]
)
def test_axe_finds_no_fault_in_light_or_dark(page, address, path):
    page.route("**/worker.js*", lambda route: route.fulfill(content_type="text/javascript"))
    page.goto(address + path, wait_until="networkidle")
    for widget in page.locator("[data-widget]").all():
        wake(widget)
    for exercise in page.locator("[data-exercise]").all()[:1]:
        Bench(exercise).press("Edit and run").editor.wait_for()
    assert not faults(page)


def test_axe_finds_no_fault_in_an_error_or_the_labs_results(page, address):
    page.goto(address + "first-hour/models.html")
    bench_on(page).press("Edit and run").write("print(1)\nx").press("Run").shows("NameError")
    assert not faults(page)
    Lab(page, address + "cases/lab.html").drop(as_bytes(customers())).compare()
    assert not faults(page)


def test_nothing_moves_for_a_reader_who_asks_for_less_motion(page, address):
    page.goto(address + "first-hour/line.html")
    moving = """[...document.querySelectorAll("*")].map((part) => getComputedStyle(part)).filter(
        (its) => parseFloat(its.transitionDuration) || its.scrollBehavior === "smooth").length"""
    assert page.evaluate(moving) == 0
