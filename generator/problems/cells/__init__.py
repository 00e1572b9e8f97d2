"""The registry of cells. A cell is a kind of problem, built so that it teaches one thing."""

from pcagen.checker.support.errors import InputError, quoted, suggestion
from pcagen.generator.problems.cells import (
    apply,
    axis_aligned,
    choose_k,
    concept,
    find_error,
    generic,
    interpret,
    negative,
    picture,
    project,
    rank_one,
    scaling,
    story,
    svd,
    tie,
    verify,
    what_if,
)
from pcagen.generator.problems.cells.cell import Cell

__all__ = ["CELLS", "Cell", "cell_named"]

CELLS: dict[str, Cell] = {
    cell.letter: cell
    for cell in (
        generic.CELL,
        axis_aligned.CELL,
        rank_one.CELL,
        tie.CELL,
        negative.CELL,
        scaling.CELL,
        story.CELL,
        choose_k.CELL,
        svd.CELL,
        verify.CELL,
        project.CELL,
        find_error.CELL,
        apply.CELL,
        interpret.CELL,
        picture.CELL,
        what_if.CELL,
        concept.CELL,
    )
}


def cell_named(text: str) -> Cell:
    """The cell with this letter or name, in any case."""
    word = text.strip().lower()
    for cell in CELLS.values():
        if word in (cell.letter.lower(), cell.name):
            return cell
    names = [cell.name for cell in CELLS.values()]
    hint = suggestion(word, names if len(word) > 1 else list(CELLS))
    raise InputError(f"There is no cell {quoted(text)}.", f"{hint} 'pcagen cells' describes them all.")
