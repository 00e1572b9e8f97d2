"""How varied are the generated problems, and how fast are they drawn? Prints a Markdown table."""

import time
from collections import Counter

import click
import numpy as np

from pcagen.checker.analysis import Analysis
from pcagen.checker.support.errors import InputError
from pcagen.generator.plans.recipe import LEVELS, Level, Recipe
from pcagen.generator.problems.cells import CELLS
from pcagen.generator.problems.draw import draw
from pcagen.generator.problems.repeats import fingerprint

COLUMNS = (
    "Cell",
    "Different problems",
    "Different covariances",
    "Commonest PC1",
    "Median largest entry",
    "ms each",
)


def measured(recipe: Recipe) -> list[str]:
    start = time.process_time()
    problems = [exercise.givens for exercise in draw(recipe)]
    milliseconds = f"{1000 * (time.process_time() - start) / len(problems):.1f}"
    different = str(len(set(map(fingerprint, problems))))
    if not problems[0].data:
        return [different, "", "", "", milliseconds]
    analyses = [Analysis(problem) for problem in problems]
    directions = Counter(tuple(a.vectors[:, 0].round(6)) for a in analyses if not a.is_tied(0))
    return [
        different,
        str(len({analysis.exact_covariance for analysis in analyses})),
        f"{max(directions.values()) / len(problems):.0%}" if directions else "",
        f"{np.median([np.abs(analysis.data).max() for analysis in analyses]):.0f}",
        milliseconds,
    ]


@click.command(help=__doc__)
@click.option("--count", default=500)
@click.option("--level", default="medium", type=click.Choice(LEVELS))
@click.option("--features", default=2)
@click.option("--seed", default=1)
def main(count: int, level: Level, features: int, seed: int) -> None:
    print(f"| {' | '.join(COLUMNS)} |\n|---|{'--:|' * (len(COLUMNS) - 1)}")
    for letter, cell in CELLS.items():
        if features > 2 and features not in cell.features:
            continue
        try:
            row = measured(Recipe(cells=(letter,), count=count, seed=seed, level=level, features=features))
        except InputError as error:
            row = [error.cause, "", "", "", ""]
        print(f"| {letter} | {' | '.join(row)} |")


if __name__ == "__main__":
    main()
