"""What every format is printed from."""

from typing import Literal

from pcagen.checker.support.frozen import frozen

Paper = Literal["a4", "letter"]


@frozen
class Page:
    """The heading and the layout. Every text is plain, and may be a user's."""

    title: str = ""
    course: str = ""
    date: str = ""
    student: str = ""
    name: str = ""
    version: str = ""
    # The code that the answer file and the key also hold.
    sheet: str = ""
    paper: Paper = "a4"
    # True: leave no room to work.
    compact: bool = False
    # True: print lines for a name and an id, filled in from `name` and `student`.
    name_line: bool = False
    # True: a sheet is a paper for a hall, with a name line on every page.
    exam: bool = False
    # What a sheet says above its first problem.
    instructions: str = ""
    # True: use smaller type if that puts everything on one page.
    one_page: bool = False


@frozen
class Figure:
    # A file name such as "problem-1-components.svg". The Markdown shows the figure with ![alt](name).
    name: str
    svg: str
    alt: str
    # In CSS pixels, so that a sharper PNG of it can be shown at the same size.
    width: int = 0


@frozen
class Form:
    """The HTML that lets a sheet be answered on a screen."""

    # What takes the place of each part, in order.
    parts: tuple[str, ...]
    opening: str
    closing: str
    # A sentence of the sheet that is true only on paper.
    paper_only: str


@frozen
class Document:
    markdown: str
    page: Page = Page()
    figures: tuple[Figure, ...] = ()
    form: Form | None = None
