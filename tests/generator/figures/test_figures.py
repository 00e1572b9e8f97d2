"""Figures are read back from their SVG, through their own tick labels, and compared with numpy's SVD."""

import re
import struct
from dataclasses import replace
from fractions import Fraction
from itertools import combinations
from xml.etree.ElementTree import fromstring

import numpy as np
import pytest
from own_problems import exact, with_every_part
from printing import AWKWARD, chromium

from pcagen.checker.model import Exercise, Problem
from pcagen.generator.figures import sheet_figures, solution_figures
from pcagen.generator.figures.axes import equal_axes, ticks
from pcagen.generator.figures.drawing import text_width
from pcagen.generator.formats.typesetter import svg_source, typeset
from pcagen.generator.plans.recipe import Recipe
from pcagen.generator.problems.cells import CELLS
from pcagen.generator.problems.draw import draw
from pcagen.templates.environment import Wording

WORDING = Wording()


def drawn(cells, count=1, **options):
    return draw(Recipe(cells=tuple(cells), count=count, seed=5, **options))


def names(exercise):
    return [figure.name.removesuffix(".svg").split("-")[-1] for figure in solution_figures(exercise, WORDING)]


def paths(figure, **look):
    found = fromstring(figure.svg).iterfind(".//{*}path")
    return [
        path.get("d") for path in found if all(path.get(k.replace("_", "-")) == v for k, v in look.items())
    ]


def numbers(path):
    return np.array(re.findall(r"-?[\d.]+", path), dtype=float)


def scales(figure):
    """For each axis, the slope and intercept of the line from pixels to values."""
    labels = fromstring(figure.svg).findall(".//{*}text[@font-size='10.5']")
    fits = []
    for anchor, coordinate, baseline in (("middle", "x", 0), ("end", "y", 3.5)):
        axis = [label for label in labels if label.get("text-anchor") == anchor]
        pixels = [float(label.get(coordinate)) - baseline for label in axis]
        fits.append(np.polyfit(pixels, [float(label.text.replace("−", "-")) for label in axis], 1))
    return np.array(fits).T


@pytest.mark.parametrize("exercise", drawn("ABCEFGK", 6))
def test_points_and_pc1_are_where_the_axes_say(exercise):
    figure = solution_figures(exercise, WORDING)[0]
    data = np.array(exercise.problem.data, dtype=float)
    slope, intercept = scales(figure)
    assert slope[0] == pytest.approx(-slope[1], rel=0.01)
    dots = np.array(
        [numbers(dot)[:2] + np.array([3, 0]) for dot in paths(figure, stroke="#fff")[0].split("M")[1:]]
    )
    assert dots * slope + intercept == pytest.approx(data, abs=slope[0])
    tail, head = numbers(paths(figure, stroke_width="2.2")[0]).reshape(2, 2) * slope + intercept
    assert tail == pytest.approx(data.mean(axis=0), abs=slope[0])
    pc1 = np.linalg.svd(data - data.mean(axis=0))[2][0]
    assert abs(pc1 @ (head - tail)) == pytest.approx(np.linalg.norm(head - tail), rel=1e-4)


@pytest.mark.parametrize(
    ("cell", "features", "expected", "described"),
    [
        ("A", 2, ["components"], "perpendicular"),
        ("C", 2, ["components"], "All the spread"),
        ("D", 2, ["components"], "circle"),
        ("F", 2, ["raw", "standardized"], "scatter plot"),
        ("H", 2, ["scree"], "threshold"),
        ("K", 2, ["components"], "projection"),
        ("K", 3, ["scores"], "score on PC1"),
    ],
)
def test_figures_follow_the_problem_and_not_its_cell(cell, features, expected, described):
    exercise = replace(drawn(cell, features=features)[0], cell="")
    assert names(exercise) == expected
    assert described in solution_figures(exercise, WORDING)[0].alt


@pytest.mark.parametrize(
    ("features", "step", "expected"),
    [
        (2, "eigenvalues", []),
        (2, "scores", ["components"]),
        (3, "pc1", []),
        (3, "scores", ["scores"]),
        (3, "cumulative", ["scree"]),
    ],
)
def test_a_plot_is_drawn_only_if_a_part_uses_it(features, step, expected):
    assert names(replace(drawn("K", features=features)[0], marks={step: Fraction(1)})) == expected


def test_a_threshold_that_is_met_exactly_counts():
    problem = Problem(eigenvalues=exact([[0.7, 0.1, 0.1, 0.1]])[0], threshold=Fraction("0.8"))
    assert ">k = 2<" in solution_figures(with_every_part(problem), WORDING)[0].svg


def test_the_grid_on_a_sheet_is_the_same_for_a_rising_and_a_falling_cloud():
    rising, falling = (
        sheet_figures(
            Exercise(Problem(data=exact(zip((1, 2, 6), y, strict=True))), marks={"forecast": 1}), WORDING
        )
        for y in ((1, 3, 8), (8, 3, 1))
    )
    assert len(rising) == 1
    assert rising == falling


def test_the_grid_has_squares_to_draw_in_room_for_every_point_and_equal_scales():
    for exercise in drawn("ABCDEFG", count=12) + drawn("ACE", count=6, centered=True):
        (figure,) = sheet_figures(exercise, WORDING)
        svg = fromstring(figure.svg)
        fine = svg.find(".//{*}path[@stroke='#ddd']").get("d")
        lines = np.array(re.findall(r"M(\S+) (\S+?)L(\S+) ([^M]+)", fine), float)
        numbers = svg.findall(".//{*}text[@font-size='10.5']")
        scales = []
        for axis, anchor in enumerate(("middle", "end")):
            pixels = np.sort(lines[lines[:, axis] == lines[:, axis + 2], axis])
            assert np.diff(pixels).min() > 10
            labels = [one for one in numbers if one.get("text-anchor") == anchor]
            assert len(labels) >= 3
            at = [float(one.get("xy"[axis])) - 3.5 * axis for one in labels]
            place = np.polyfit([float(one.text.replace("−", "-")) for one in labels], at, 1)
            points = np.polyval(place, np.array(exercise.problem.data, float)[:, axis])
            assert pixels[0] < points.min() < points.max() < pixels[-1]
            scales.append(abs(place[0]))
        assert exercise.cell == "F" or scales[0] == pytest.approx(scales[1], rel=0.01)


@pytest.mark.parametrize(
    ("low", "high", "step", "expected"),
    [
        (-0.25, 0.35, 0.1, "−0.2 −0.1 0.0 0.1 0.2 0.3"),
        (-3, 11, 5, "0 5 10"),
        (9e8, 2e9, 5e8, "1e+09 1.5e+09 2e+09"),
    ],
)
def test_ticks_are_round(low, high, step, expected):
    assert " ".join(text for _, text in ticks(low, high, step)) == expected


OWN = [
    Problem(data=exact(np.random.default_rng(1).normal(5, 2, (150, 4)).round(1)), threshold=Fraction(9, 10)),
    Problem(data=exact([[1e9, 0.001], [2e9, 0.003], [5e9, 0.002]]), standardize=True),
    Problem(data=exact([[2001, 1], [2002, 1], [2002, 1]]), features=(AWKWARD * 3, "y\x00" * 90)),
    Problem(data=exact([[1, 2], [3, 5], [4, 4]]), point=exact([[40, -9]])[0]),
    Problem(covariance=exact([[5, 2], [2, 2]])),
    Problem(covariance=exact([[4, 2], [2, 1]])),
    Problem(covariance=exact([[3, 0], [0, 3]])),
    Problem(eigenvalues=exact([range(40, 0, -1)])[0], threshold=Fraction(1)),
]


def test_in_a_browser_no_label_covers_another_or_leaves_the_picture():
    exercises = drawn(CELLS, 8) + drawn("ACDEK", 3, features=3) + list(map(with_every_part, OWN))
    figures = [f for e in exercises for f in solution_figures(e, WORDING) + sheet_figures(e, WORDING)]
    with chromium() as browser:
        page = browser.new_page()
        page.set_content("".join(figure.svg for figure in figures))
        pictures = page.evaluate("""[...document.querySelectorAll("svg")].map(svg =>
            [svg, ...svg.querySelectorAll("text")]
                .map(e => [e.textContent, e.getBoundingClientRect().toJSON()]))""")
    assert len(pictures) == len(figures)

    def shared(a, b):
        across = min(a["right"], b["right"]) - max(a["left"], b["left"])
        return across, min(a["bottom"], b["bottom"]) - max(a["top"], b["top"])

    for (_, whole), *labels in pictures:
        for text, box in labels:
            assert shared(whole, box) == pytest.approx((box["width"], box["height"]), abs=1), text
        # A line's box is some 3 pixels taller than its letters.
        for (first, a), (second, b) in combinations(labels, 2):
            assert shared(a, b)[0] < 1 or shared(a, b)[1] < 4, (first, second)


def test_data_without_spread_have_no_figure():
    assert names(Exercise(Problem(data=exact([[1, 2], [1, 2]])), marks={"pc1": 1})) == []


def test_an_id_cannot_steer_a_figure_s_file_name():
    (figure,) = solution_figures(Exercise(OWN[4], id=AWKWARD, marks={"pc1": 1}), WORDING)
    assert re.fullmatch(r"[a-z0-9-]+\.svg", figure.name)


def test_a_png_has_two_pixels_to_each_of_the_figure_s():
    (figure,) = solution_figures(Exercise(OWN[4], marks={"pc1": 1}), WORDING)
    assert struct.unpack(">I", typeset(svg_source(figure.svg), format="png")[16:20]) == (2 * figure.width,)


def test_the_ticks_leave_room_for_the_name_of_their_axis():
    """Making room for the ticks changes the scale, which can lengthen the ticks."""
    for width in np.linspace(3, 6, 300):
        drawing, _, _ = equal_axes(np.array([[-width / 2, -1], [width / 2, 1]]))
        widest = max(text_width(label.text) for label in drawing.labels if label.anchor == "end")
        assert drawing.frame.left - widest >= 21
