"""Cell G's stories, and the errors that a teacher who adds one may meet."""

import re

import numpy as np
import pytest
from oracle import Oracle

from pcagen.checker.support.errors import InputError
from pcagen.generator.plans.recipe import LEVELS, Recipe
from pcagen.generator.problems.cells import story as cell
from pcagen.generator.problems.draw import draw
from pcagen.generator.problems.stories import read_stories, stories

STORY = """\
rain:
  text: On {n} days it rained {x} mm, and {y} umbrellas were sold.
  trend: rising
  x: {name: rain, unit: mm, low: 0, high: 12}
  y: {name: sales, unit: umbrellas, low: 3, high: 15}
"""


def test_every_story_states_its_data_within_its_ranges_and_with_its_trend():
    by_labels = {tuple(feature.label for feature in story.features): story for story in stories()}
    problems = [exercise.problem for exercise in draw(Recipe(cells=("G",), count=100, seed=1))]
    assert len({problem.features for problem in problems[: len(by_labels)]}) == len(by_labels) >= 8
    for problem in problems:
        story, oracle = by_labels[problem.features], Oracle(problem)
        assert oracle.trend == story.trend
        for feature, column in zip(story.features, oracle.data.T, strict=True):
            assert feature.low <= column.min() <= column.max() <= feature.high
        assert np.array(re.findall(r"\d+", problem.text)[:10], dtype=float).tolist() == list(
            oracle.data.T.flat
        )
    assert {Oracle(problem).choice("meaning") for problem in problems} == set("abcd")


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("rows", [4, 5, 6])
def test_the_narrowest_story_that_is_accepted_can_be_drawn(tmp_path, monkeypatch, level, rows):
    (tmp_path / "stories.yaml").write_text(STORY)
    added = read_stories(tmp_path / "stories.yaml")
    monkeypatch.setattr(cell, "stories", lambda: added)
    (exercise,) = draw(Recipe(cells=("G",), seed=1, level=level, rows=rows))
    assert "umbrellas were sold" in exercise.problem.text


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "no stories"),
        ("- rain", "no stories"),
        ("rain: [", "line 1: A bracket in .rain"),
        (STORY + STORY, "line 6: 'rain' is given twice"),
        (STORY.replace("trend", "trends"), "line 3: .*Did you mean 'trend'"),
        (STORY.replace("rising", "up"), "line 3: 'up' is not a trend"),
        (STORY.replace("{y}", "some"), "line 2: The text has no {y}"),
        (STORY.replace("{n}", "{n.__class__}"), "stands for nothing"),
        (STORY.replace("unit: mm, ", ""), "line 4: 'unit' is missing"),
        (STORY.replace("name: rain", "name: [rain]"), "line 4: 'name' must be one piece of text"),
        (STORY.replace("high: 12", "high: 12.5"), "not a whole number"),
        (STORY.replace("high: 12", "high: 5"), "'high' at least 12"),
    ],
)
def test_a_faulty_story_is_refused_with_its_line(tmp_path, text, message):
    (tmp_path / "stories.yaml").write_text(text)
    with pytest.raises(InputError, match=message):
        read_stories(tmp_path / "stories.yaml")
