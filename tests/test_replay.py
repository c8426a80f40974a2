"""Under `make serve`, a chapter runs again only if its answers could have changed."""

from small_book import SOUND, SmallBook

COUNTED = SOUND + "```{backstage}\nwith open('../runs', 'a') as runs: runs.write('x')\n```\n\n"


def test_a_draft_skips_the_run_for_prose_and_for_nothing_else(tmp_path):
    book = SmallBook(tmp_path)

    def runs_after(text, draft="yes"):
        book.write(text)
        built = book.build(BOOK_DRAFT=draft)
        assert built.returncode == 0, built.stdout
        return len((tmp_path / "runs").read_text())

    assert runs_after(COUNTED, draft="") == 1
    first = book.page
    assert runs_after(COUNTED.replace("dearest costs", "dearest flat costs")) == 1
    assert book.page == first.replace("dearest costs", "dearest flat costs")

    # A new question at the very end still finds the names that the cells left.
    longer = COUNTED + "They cost ${eval}`flats.rent.max() + 1` at most.\n"
    assert runs_after(longer) == 2
    assert ">881<" in book.page

    doubled = longer.replace("datasets.flats()", "datasets.flats() * 2")
    assert runs_after(doubled) == 3
    assert ">1,761<" in book.page

    book.edit("data/flats.csv", "28,410", "28,999")
    assert runs_after(doubled) == 4
    assert ">1,999<" in book.page

    assert runs_after(doubled + "\nThe end.\n", draft="") == 5


def test_a_failing_cell_fails_every_draft(tmp_path):
    book = SmallBook(tmp_path)
    book.write(SOUND + "```{code-cell} ipython3\nassert False, 'the last cell'\n```\n")
    for _ in range(2):
        assert "the last cell" in book.build(BOOK_DRAFT="yes").stdout
