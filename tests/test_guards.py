"""The guards bite: small books with one fault each fail to build, or fail their doctests."""

import pytest

from browsing import PROJECT
from small_book import FRONT_MATTER, SOUND, SmallBook


@pytest.fixture
def book(tmp_path):
    return SmallBook(tmp_path)


def test_a_change_to_data_or_code_reaches_the_prose_and_falsifies_the_claim(book):
    book.write(SOUND)
    assert book.build().returncode == book.doctests().returncode == 0
    assert ">880<" in book.page

    book.edit("data/flats.csv", "28,410", "28,999")
    assert book.build().returncode == 0
    assert ">999<" in book.page
    suite = book.doctests()
    assert suite.returncode == 1
    assert "claim dearest" in suite.stdout

    book.edit("datasets.py", '_read("flats")', '_read("flats") * 2')
    assert book.build().returncode == 0
    assert ">1,998<" in book.page


def test_a_failing_cell_fails_the_build_every_time(book):
    book.write(SOUND + "```{code-cell} ipython3\nassert False, 'the last cell'\n```\n")
    for _ in range(2):
        built = book.build()
        assert built.returncode == 1
        assert "the last cell" in built.stdout


DRAWN = "```{backstage}\nfrom lookinside import figures\nfigure, _ = figures.canvas()\n```\n\n"
FAULTS = {
    "prose": ("It is\nright for 87% of them.", "typed number '87'", 2),
    "a word": ("It gets nineteen right.", "typed number 'nineteen'", 1),
    "a proportion": ("About half of them quit.", "typed number 'half'", 1),
    "a table": ("| a |\n| --- |\n| 0.75 |", "typed number '0.75'", 3),
    "code type": ("It scores `0.91`.", "typed number '0.91'", 1),
    "a formula": ("So $r = 0.62$.", "typed number '0.62'", 1),
    "typed output": ("```text\nscore 0.33\n```", "typed number '0.33'", 2),
    "a claim": ("{claim}`it gets 44 <dearest>`", "typed number '44'", 1),
    "alt text": (DRAWN + "```{picture}\nAlt: Up to 55.\n\nCaption: Up.\n```", "number '55'", 7),
    "a caption": (DRAWN + "```{picture}\nAlt: Up.\n\nCaption: Up to 66.\n```", "number '66'", 9),
    "a constant": ("It is {eval}`0.5:.0%`.", "computes nothing", 1),
    "a bad expression": ("It is {eval}`no_such_name`.", "NameError", 1),
    "an unrounded result": ("It is {eval}`flats.rent.mean()`.", "say how to round", 1),
    "eval in a formula": ("So $r = {eval}`x`$ here.", "{eval}", 1),
    "eval in a heading": ("## The {eval}`len(flats)` flats", "spoils its anchor", 1),
    "eval in an image": ("```{image} https://x.invalid/a.png\n:alt: {eval}`x`\n```", "alt text", 1),
    "a claim with no check": ("{claim}`the forest wins <wins>`", "no {check} named 'wins'", 1),
    "a check with no claim": ("```{check} idle\n>>> len(flats)\n12\n```", "no {claim} uses", 1),
    "a check that cannot fail": ("```{check} x\n>>> True\nTrue\n```", "computes something", 1),
    "failing backstage code": ("```{backstage}\nassert False\n```", "AssertionError", 1),
    "a removed cell": ("```{code-cell} ipython3\n:tags: [remove-cell]\n1\n```", "remove-cell", 1),
}


@pytest.fixture(scope="module")
def faulty(tmp_path_factory):
    """One page with every fault, its build's report, and the line above each fault."""
    book, text, starts = SmallBook(tmp_path_factory.mktemp("faulty")), SOUND, {}
    for name, (fault, _, _) in FAULTS.items():
        text += "\n"
        starts[name] = (FRONT_MATTER + text).count("\n")
        text += fault + "\n"
    book.write(text + "\n```{quiz}\n```\n")
    option = "- [ ] No.\n  > Because.\n"
    questions = (f"## {name}\nWhy?\n\n- [x] Yes.\n  > Since.\n{option * 2}" for name in "abc")
    quiz = "".join(questions).replace("Since.", "It gets 77 right.", 1)
    (book.folder / "book" / "index.quiz.md").write_text(quiz)
    built = book.build()
    assert built.returncode == 1
    return built.stdout.splitlines(), starts


@pytest.mark.parametrize("name", FAULTS)
def test_a_fault_is_reported_with_its_file_and_line(faulty, name):
    report, starts = faulty
    _, message, line = FAULTS[name]
    where = f"index.md:{starts[name] + line}:"
    assert any(where in said and message in said for said in report), "\n".join(report)


def test_a_number_typed_in_a_quiz_is_reported_in_the_quizs_own_file(faulty):
    assert any("index.quiz.md:5:" in said and "'77'" in said for said in faulty[0])


@pytest.mark.parametrize("page", sorted((PROJECT / "book").rglob("*.md")), ids=lambda p: p.name)
def test_marked_numbers_stay_rare(page):
    text = page.read_text("utf-8")
    assert text.count("{given}") + text.count("{cited}") <= 10
