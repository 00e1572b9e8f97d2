"""How equal is the work of a problem's versions, and how different are they? Prints a Markdown table."""

import time
from collections import Counter
from statistics import mean

import click

from pcagen.generator.plans.recipe import GIVENS, LEVELS, Given, Level, Recipe
from pcagen.generator.problems.cells import CELLS
from pcagen.generator.problems.draw import draw_class
from pcagen.generator.problems.repeats import fingerprints, slip_marks, under_other_divisors
from pcagen.generator.problems.workload import spectrum_of

COLUMNS = (
    "Cell",
    "Commonest kind",
    "Largest ÷ smallest",
    "Own matrix",
    "No slip away",
    "Own eigenvalues",
    "ms each",
)


def measured(recipe: Recipe, students: int) -> list[float]:
    """The figures of one class. All but the second and the last are shares of its students."""
    start = time.process_time()
    problems = [sheet[0].givens for sheet in draw_class([recipe], map(str, range(students)), set())]
    milliseconds = 1000 * (time.process_time() - start) / students
    cores, rows = [fingerprints(problem)[1] for problem in problems], problems[0].rows
    kinds, sizes = zip(*map(CELLS[recipe.cells[0]].workload, cores), strict=True)
    slips = Counter(mark for core in cores for mark in (core, *slip_marks(core)))
    values = Counter(value for core in cores for value in spectrum_of(core).values)
    return [
        max(Counter(kinds).values()) / students,
        max(sizes) / min(sizes) if any(sizes) else 1,
        mean(slips[core] == 1 for core in cores),
        mean(
            not rows
            or (
                all(slips[mark] == 1 for mark in slip_marks(core))
                and under_other_divisors(core, rows).isdisjoint(cores)
            )
            for core in cores
        ),
        mean(all(values[value] == 1 for value in spectrum_of(core).values) for core in cores),
        milliseconds,
    ]


@click.command(help=__doc__)
@click.option("--cells", default="".join(CELLS))
@click.option("--students", default=8)
@click.option("--seeds", default=10)
@click.option("--level", default="medium", type=click.Choice(LEVELS))
@click.option("--given", default="data", type=click.Choice(GIVENS))
@click.option("--features", default=2)
def main(cells: str, students: int, seeds: int, level: Level, given: Given, features: int) -> None:
    print(f"| {' | '.join(COLUMNS)} |\n|---|{'--:|' * (len(COLUMNS) - 1)}")
    for letter, cell in CELLS.items():
        if letter in cells and given in cell.givens and features in (2, *cell.features):
            recipes = (
                Recipe(cells=(letter,), seed=seed, level=level, given=given, features=features)
                for seed in range(seeds)
            )
            kind, ratio, *apart, speed = zip(*(measured(one, students) for one in recipes), strict=True)
            shares = " | ".join(f"{mean(one):.0%}" for one in apart)
            print(f"| {letter} | {mean(kind):.0%} | {max(ratio):.1f} | {shares} | {mean(speed):.1f} |")


if __name__ == "__main__":
    main()
