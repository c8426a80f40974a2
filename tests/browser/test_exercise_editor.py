import json

import pytest
from playwright.sync_api import expect

from bookbuild.exercise_file import read_exercise
from browsing import PROJECT, pages_with
from driving import Bench, bench_on

FIRST = "first-hour/models.html"


@pytest.fixture
def bench(page, address):
    page.goto(address + FIRST)
    return bench_on(page).press("Edit and run")


@pytest.mark.parametrize("path", pages_with('class="workbench"'))
def test_the_browser_prints_what_the_book_prints_and_judges_alike(page, address, path):
    page.goto(address + path)
    for root in page.locator("[data-exercise], [data-runnable]").all():
        in_the_book = root.locator(".printed pre").text_content()
        bench = Bench(root).press("Edit and run").press("Run").shows("Finished")
        assert bench.output.get_by_role("log").text_content().strip() == in_the_book.strip()
        if name := root.get_attribute("data-exercise"):
            source = read_exercise((PROJECT / "book" / path).with_name(f"{name}.exercise.md"))
            bench.press("Check").shows("Not yet")
            bench.write(source.solution).press("Check").shows("That works")


def test_errors_give_pythons_message_the_line_and_a_plain_sentence(bench):
    bench.write("x = 1\nif x > 0\n    print(x)").press("Run")
    bench.shows("Line 2: if x > 0", "SyntaxError: expected ':'", "must end with a colon")
    bench.write("print(“hello”)").press("Run").shows("Line 1", "curly quote")
    bench.write("income = 3\nprint(incom)").press("Run")
    bench.shows("Line 2", "Did you mean: 'income'?", "Check its spelling")
    bench.write("input()").press("Run").shows("cannot ask you to type")


@pytest.mark.parametrize(
    "endless",
    ["while True:\n    pass", "while True:\n    try: print('x')\n    except BaseException: pass"],
)
def test_stop_ends_an_endless_loop_and_python_works_again(bench, endless):
    bench.write(endless).press("Run").shows("Running").press("Stop").shows("Stopped")
    bench.write("print(6 * 7)").press("Run").shows("42")


def test_endless_printing_stops_by_itself(bench):
    bench.write("while True:\n    print('again')").press("Run").shows("printed too much")
    assert len(bench.output.text_content()) < 21_000


def test_output_is_text(bench):
    markup = "<img src=x onerror=alert(1)><b>bold</b>"
    bench.write(f"print({markup!r})\nraise ValueError({markup!r})").press("Run")
    bench.shows(f"ValueError: {markup}")
    expect(bench.output.locator("img, b")).to_have_count(0)


def test_each_run_starts_afresh(bench):
    bench.write("left_over = 1").press("Run").shows("Finished")
    bench.write("print(left_over)").press("Run").shows("NameError")


def test_numpy_comes_from_the_site_itself(bench):
    bench.write("import numpy\nprint(numpy.arange(4).sum() * 7)").press("Run").shows("42")


def test_scikit_learn_without_a_connection_says_what_is_missing(open_context, address):
    page = open_context(watch_hosts=False).new_page()
    page.goto(address + FIRST)
    bench = bench_on(page).press("Edit and run").write("import sklearn").press("Run")
    bench.shows("scikit-learn is fetched from the internet")


def test_broken_unrun_edits_survive_a_reload_in_this_copy_only(bench, page, address):
    bench.write("print('half finis")
    page.reload()
    expect(bench.editor).to_have_text("print('half finis")
    page.goto(address.replace("a-folder", "another-copy") + FIRST)
    expect(bench.press("Edit and run").editor).to_contain_text("cut_off = 30")


def test_reset_brings_back_the_original_and_can_be_undone(bench):
    bench.write("mine = 1").press("Reset")
    expect(bench.editor).to_contain_text("cut_off = 30")
    expect(bench.press("Undo").editor).to_have_text("mine = 1")


def test_edits_stored_in_format_1_open_even_when_the_exercise_has_changed(page, address):
    page.goto(address + FIRST)
    stored = json.dumps({"format": 1, "code": "mine = 1", "starter": "an older starter"})
    key = "lookinside:/a-folder/:exercise:first-program"
    page.evaluate("([key, value]) => localStorage.setItem(key, value)", [key, stored])
    page.reload()
    expect(bench_on(page).editor).to_have_text("mine = 1")
    expect(page.locator("[data-exercise]")).to_contain_text("This exercise has changed")


def test_a_full_store_is_reported(bench, page):
    page.evaluate("() => { Storage.prototype.setItem = () => { throw new Error('full') } }")
    expect(bench.write("mine = 1").root).to_contain_text("not keeping your work")


def test_a_blocked_store_is_reported_wherever_work_is_done(browser, address):
    page = browser.new_page()  # not watched for script errors: the theme's own scripts throw
    blocked = "{get() { throw new DOMException('', 'SecurityError') }}"
    page.add_init_script(f"Object.defineProperty(window, 'localStorage', {blocked})")
    page.goto(address + "first-hour/line.html")
    bench_on(page).press("Edit and run").write("print(6 * 7)").press("Run").shows("42")
    page.get_by_text("Flats cost about").click()
    page.locator("a[data-notebook]").evaluate("link => link.onclick = () => false")
    page.locator("a[data-notebook]").click()
    expect(page.get_by_text("not keeping your work")).to_have_count(3)
    page.close()


def test_a_tab_takes_up_what_was_written_in_another(bench, page, address):
    bench.write("first = 1")
    other = page.context.new_page()
    other.goto(address + FIRST)
    expect(bench_on(other).editor).to_have_text("first = 1")
    bench_on(other).write("second = 2")
    page.wait_for_function("JSON.stringify(localStorage).includes('second = 2')")
    page.evaluate("dispatchEvent(new Event('focus'))")
    expect(bench.editor).to_have_text("second = 2")


def test_a_second_program_waits_its_turn(page, address):
    page.goto(address + "back/python.html")
    first, second = (Bench(root) for root in page.locator("[data-runnable]").all()[:2])
    first.press("Edit and run").write("while True: pass").press("Run")
    second.press("Edit and run").press("Run").shows("Waiting for another program")
    first.press("Stop")
    second.shows("675")
