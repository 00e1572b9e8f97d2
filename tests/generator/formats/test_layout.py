import re

import pytest
from printing import pdf_pages, pdf_text, pdflatex, words_in_margins

from pcagen.generator.formats import Printer, render
from pcagen.generator.formats.document import Document, Page
from pcagen.templates.environment import Wording

WORDING = Wording()
EXAM = Page("Quiz 3", "STAT 201", "3 May", "s042", "Student One", "K7", name_line=True)


@pytest.fixture(params=["pdf", "tex"])
def printed(request, tmp_path):
    def print_(markdown, page=EXAM):
        files = render(Document(markdown, page), request.param, "sheet", WORDING)
        return files["sheet.pdf"] if request.param == "pdf" else pdflatex(files, tmp_path)

    return print_


def problem(number, rooms, statement=""):
    parts = "".join(f":::: part 1 {room}\nAsk{number}x{n}.\n::::\n\n" for n, room in enumerate(rooms))
    return f"::::: problem {len(rooms)}\n## Problem {number}\n\n{statement}\n\n{parts}:::::\n\n"


def table(rows, columns):
    lines = [[f"h{c}" for c in range(columns)], ["--:"] * columns]
    lines += [[f"${1000 + r * columns + c}$" for c in range(columns)] for r in range(rows)]
    return "\n".join(f"| {' | '.join(line)} |" for line in lines)


def test_the_heading_and_marks_are_printed(printed):
    (page,) = pdf_pages(printed(problem(1, [2, 2])))
    for text in ("Quiz 3", "STAT 201", "3 May", "Name: Student One", "ID: s042", "Version K7"):
        assert text in page
    assert "Problem 1 [2 marks] Ask1x0. [1 mark]" in page


@pytest.mark.parametrize(("paper", "width"), [("a4", 595), ("letter", 612)])
def test_no_problem_is_split_however_much_room_it_asks_for(printed, paper, width):
    rooms = [[20, 20, 20], [3, 3], [9, 9, 9], [1], [99] * 12, [0, 0]]
    markdown = "Read this first.\n\n" + "".join(problem(n, room) for n, room in enumerate(rooms))
    pdf = printed(markdown, Page("Quiz", paper=paper, name_line=True))
    pages = pdf_pages(pdf)
    assert "Problem 0" in pages[0]
    for number, room in enumerate(rooms):
        (page,) = (page for page in pages if f"Problem {number}" in page)
        assert page.count(f"Ask{number}x") == len(room)
    assert f'<page width="{width}.' in pdf_text(pdf, "-bbox")
    assert not words_in_margins(pdf)


def test_compact_leaves_no_room(printed):
    markdown = problem(1, [15, 15]) + problem(2, [15, 15])
    assert len(pdf_pages(printed(markdown))) == 2
    assert len(pdf_pages(printed(markdown, Page(compact=True)))) == 1


def test_a_page_never_starts_with_an_answer(printed):
    steps = "".join(
        f"::: step Step{n}\n{'Words. ' * (7 * n % 60)}\n\nFind:\n\n"
        f"$$\n{matrix(1 + n % 5, 2)}\n$$\n\n**Answer:** {n}.\n:::\n\n"
        for n in range(70)
    )
    pages = pdf_pages(printed(steps))
    assert len(pages) > 8
    assert [page[:20] for page in pages if page.startswith("Answer")] == []


@pytest.mark.parametrize(("tables", "fits"), [(1, True), (6, True), (14, False)])
def test_one_page_means_smaller_type_but_only_while_it_can_be_read(printed, tables, fits):
    markdown = f"Next.\n\n{table(8, 3)}\n\n" * tables
    pages = pdf_pages(printed(markdown, Page("Scheme", compact=True, one_page=True)))
    assert (len(pages) == 1) == fits
    assert " ".join(pages).count("1023") == tables
    assert (len(pdf_pages(printed(markdown, Page("Scheme", compact=True)))) == 1) == (tables == 1)


def matrix(rows, columns):
    entries = (" & ".join(str(1000 + r * columns + c) for c in range(columns)) for r in range(rows))
    return r"\begin{bmatrix}" + r"\\".join(entries) + r"\end{bmatrix}"


@pytest.mark.parametrize(
    ("statement", "count"),
    [
        (table(150, 4), 600),
        (table(3, 30), 90),
        ("$$\n" + "+".join(map(str, range(1000, 1040))) + "\n$$", 40),
        (f"$$\n{matrix(90, 2)}\n$$", 180),
        (f"Take ${matrix(1, 30)}$ now.", 30),
    ],
    ids=["long table", "wide table", "wide formula", "tall formula", "wide inline formula"],
)
def test_nothing_runs_off_the_page(printed, statement, count):
    pdf = printed(problem(1, [4, 4], statement))
    text = pdf_text(pdf)
    assert set(map(int, re.findall(r"\d{4}", text))) == set(range(1000, 1000 + count))
    assert "Ask1x1" in text
    assert not words_in_margins(pdf)


def test_in_a_class_file_each_sheet_starts_on_an_odd_page_and_counts_its_own():
    sheets = [
        Document("".join(problem(n, [40]) for n in range(length)), Page("Quiz", student=f"s{length}"))
        for length in (1, 2, 3, 4)
    ]
    with Printer(WORDING) as printer:
        pages = pdf_pages(printer.submit_together(sheets, "all").result()["all.pdf"])
    footers = [" ".join(page.split()[-5:]) for page in pages]
    expected = []
    for length in (1, 2, 3, 4):
        expected += [f"s{length} Page {n + 1} of {length}" for n in range(length)] + [""] * (length % 2)
    assert footers == expected


@pytest.mark.parametrize(
    ("lines", "expected"),
    [
        (r"a &= 1 \\ b &= 2 \\ c &= 3", 1),
        (r"a &= 1 \\ b &= 2 \\ c &= 3 \\ d &= 4", 2),
        ("a &= " + "1 + " * 11 + r"1 \\ b &= 2 \\ c &= 3", 2),
        (r"a &= 1 \\ &= 2 \\ c &= 3", 3),
        ("a &= " + "1 + " * 17 + r"1 \\ b &= 2", 2),
    ],
)
def test_only_short_and_whole_equations_share_a_line_of_a_pdf(lines, expected):
    document = Document(f"$$\\begin{{aligned}}{lines}\\end{{aligned}}$$", Page())
    text = pdf_text(render(document, "pdf", "sheet", WORDING)["sheet.pdf"], "-layout")
    assert sum("=" in line for line in text.splitlines()) == expected


def test_equations_in_one_row_do_not_run_into_each_other(printed):
    pdf = printed(r"$$\begin{aligned}1 &= 22 & 33 &= 4 \\ 5 &= 6 & 7 &= 8\end{aligned}$$")
    assert re.search(r"22 +33", pdf_text(pdf, "-layout"))


@pytest.mark.parametrize("digits", range(60, 90, 6))
def test_a_display_stays_between_the_margins_in_large_print(digits, tmp_path):
    (tmp_path / "page").mkdir()
    (tmp_path / "page/layout.typ").write_text(WORDING.render("page/layout.typ").replace("10.5pt", "14pt"))
    document = Document(rf"$$\begin{{aligned}}1 &= {'2' * digits} \\ &= 3\end{{aligned}}$$", Page())
    assert not words_in_margins(render(document, "pdf", "sheet", Wording(tmp_path))["sheet.pdf"])


def test_no_page_ends_in_the_title_or_the_question_of_a_step(printed):
    steps = (
        f"::: step Title{n}\n> Asked{n}\n\n$$x = {n}$$\n\n" + "Words.\n\n" * (n % 7) + ":::\n\n"
        for n in range(90)
    )
    pages = pdf_pages(printed("".join(steps), Page()))
    assert len(pages) > 6
    for page in pages:
        assert page.count("Title") == page.count("Asked") == page.count("=")
