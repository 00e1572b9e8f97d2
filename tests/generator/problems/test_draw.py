"""Drawing: variety, repeatability, fairness between students, and refusals."""

import os
import subprocess
import sys
from collections import Counter
from fractions import Fraction
from itertools import combinations

import numpy as np
import pytest
from luck import lucky_mistakes
from oracle import Oracle, number

from pcagen.checker.model import Problem
from pcagen.checker.questions.planting import mistaken_working
from pcagen.checker.support.errors import InputError
from pcagen.generator.plans.recipe import Recipe
from pcagen.generator.problems.cells import CELLS, cell_named
from pcagen.generator.problems.draw import draw, draw_class
from pcagen.generator.problems.fitting import check, notes
from pcagen.generator.problems.repeats import fingerprint
from pcagen.generator.problems.selection import Selection


def recipe(cells, **options):
    return Recipe(cells=tuple(cells), **{"seed": 1, **options})


def problems(cells, **options):
    return [exercise.problem for exercise in draw(recipe(cells, **options))]


def cloud(problem):
    return tuple(sorted(map(tuple, Oracle(problem).centered.round(6))))


@pytest.mark.parametrize("letter", "ABCDE")
def test_five_hundred_problems_really_differ(letter):
    drawn = problems(letter, count=500)
    oracles = [Oracle(problem) for problem in drawn]
    assert len(set(map(cloud, drawn))) == 500
    assert all(oracle.is_cell(letter) and np.abs(oracle.data).max() <= 20 for oracle in oracles)
    if letter in "ABE":
        assert len({tuple(oracle.covariance.round(6).flat) for oracle in oracles}) >= 400
    if letter in "ACE":
        slopes = Counter(round(oracle.axes[0][1] / oracle.axes[0][0], 6) for oracle in oracles)
        assert max(slopes.values()) <= 100
    if letter == "B":
        assert 200 < sum(oracle.std[0] > oracle.std[1] for oracle in oracles) < 300


def test_a_sketch_shows_the_trend_that_is_forecast():
    for problem in problems("ABDEFG", count=40):
        oracle = Oracle(problem)
        x, y = oracle.data.T
        kendall = np.sign((x - x[:, None]) * (y - y[:, None])).sum() / (len(x) * (len(x) - 1))
        assert oracle.trend == ("rising" if kendall > 0.3 else "falling" if kendall < -0.3 else "flat")


def test_a_flat_cloud_is_not_a_trend_with_one_outlier():
    for problem in problems("BD", count=100):
        for points in combinations(sorted(problem.data), len(problem.data) - 1):
            across, up = np.diff(np.array(points, float), axis=0).T
            assert abs(np.sign(across * up).sum()) < len(up)


@pytest.mark.parametrize("rows", [4, 5, 8])
def test_no_trend_is_asked_of_an_arch(rows):
    for problem in problems("ABDE", count=20, rows=rows):
        x, y = Oracle(problem).centered.T
        line, parabola = (
            np.vander(x, terms) @ np.linalg.lstsq(np.vander(x, terms), y)[0] for terms in (2, 3)
        )
        assert np.sum((parabola - line) ** 2) <= 0.5001 * (y @ y)


def test_no_trend_is_asked_where_no_sketch_can_show_it():
    assert "forecast" not in draw(recipe("B", rows=3))[0].marks
    assert "needs a sketch" in notes(recipe("AJ", ask={"forecast": 1, "mean": 1}))[0]


def test_rounding_a_share_never_decides_k():
    for problem in problems("AJ", count=60, ask={"k": 1}):
        gap = np.abs(Oracle(problem).value("cumulative") - float(problem.threshold)).min()
        assert gap < 1e-9 or gap > 0.005


def test_whether_pc1_holds_half_of_a_spectrum_can_be_seen_without_calculating():
    for problem in problems("H", count=100):
        assert not 45 < 100 * max(problem.eigenvalues) / sum(problem.eigenvalues) < 55


def test_eigenvalues_cannot_be_copied_from_another_problem_on_the_sheet():
    for seed in range(40):
        assert len({tuple(Oracle(p).values.round(6)) for p in problems("AAAEEEGIK", seed=seed)}) == 9


def test_classmates_find_their_errors_after_a_similar_amount_of_checking():
    wrong = {Oracle(draw(recipe("L"), f"s{number}")[0].problem).first_error() for number in range(30)}
    assert wrong in ({"mean", "covariance", "eigenvalues"}, {"pc1", "scores", "evr"})


def test_a_large_class_gets_equal_work_and_different_numbers():
    students = 320
    sheets = draw_class([recipe("CDFGHK")], (f"s{number}" for number in range(students)), set())
    assert sheets[7][0].student == "s7"
    for place in zip(*sheets, strict=True):
        assert (
            len({(e.problem.rows, e.problem.dimension, e.problem.keep, *e.marks.items()) for e in place}) == 1
        )
        assert len({e.problem.eigenvalues or cloud(e.problem) for e in place}) == students


def test_a_shift_or_another_row_order_is_the_same_problem():
    problem = problems("A")[0]
    moved = tuple((x + Fraction(1, 3), y - 7) for x, y in reversed(problem.data))
    assert fingerprint(Problem(data=moved)) == fingerprint(problem)
    assert fingerprint(Problem(data=tuple((x / 2, y / 2) for x, y in moved))) != fingerprint(problem)


def test_excluded_problems_do_not_return():
    earlier = problems("AHJ", count=5)
    again = draw(recipe("AHJ", count=5), taken=set(map(fingerprint, earlier)))
    assert not set(map(fingerprint, earlier)) & {fingerprint(exercise.problem) for exercise in again}


def test_a_repeated_cell_gives_another_problem_and_other_cells_do_not_disturb_it():
    sheet = draw(recipe(["A", "tie", "a"]))
    assert [(exercise.id, exercise.cell) for exercise in sheet] == [("1", "A"), ("2", "D"), ("3", "A")]
    assert [sheet[0].problem, sheet[2].problem] == problems("A", count=2)
    assert sheet[0].problem != problems("A", seed=2)[0]


def test_the_same_seed_gives_the_same_problems_in_another_process():
    script = (
        "from pcagen.generator.problems.draw import draw;"
        "from pcagen.generator.plans.recipe import Recipe;"
        f"print(ascii(draw(Recipe(cells={tuple(CELLS)}, seed=1))))"
    )
    environment = {**os.environ, "PYTHONHASHSEED": "12345"}
    printed = subprocess.run(
        [sys.executable, "-c", script], env=environment, capture_output=True, text=True, check=True
    )
    assert printed.stdout.strip() == ascii(draw(recipe(CELLS)))


def test_a_seed_keeps_its_problems_on_every_machine():
    assert problems("A")[0].data == ((11, 6), (9, 1), (9, 4), (9, 3), (2, 1))
    assert problems("A", features=3)[0].data == ((10, 6, 7), (1, 6, 1), (4, 6, 3), (4, 2, 5), (6, 10, 9))


def test_asking_for_more_than_exist_says_how_many_there_are():
    with pytest.raises(InputError, match=r"Cell D \(tie\).*only \d+ could be found.*--given data") as refusal:
        problems("D", given="covariance", count=500)
    available = int(refusal.value.cause.split("only ")[1].split()[0])
    assert len(set(problems("D", given="covariance", count=available))) == available > 50


def test_a_class_that_is_too_large_is_told_how_many_problems_there_were():
    with pytest.raises(InputError, match=r"only 1[23]\d could be found"):
        next(Selection(recipe("D", given="covariance")).sheets(map(str, range(200))))


@pytest.mark.parametrize(
    ("cells", "options", "message"),
    [
        ("Z", {}, "no cell 'Z'. Choose from: A, B"),
        (["rank1"], {}, "Did you mean 'rank-1'"),
        ("AB", {"count": 10**9}, "1 to 5,000"),
        ("A", {"features": 4}, "Add --given covariance. With data, the nearest is --features 3"),
        ("C", {"features": 4, "given": "covariance"}, "nearest is --features 3; or choose from A, E"),
        ("D", {"rows": 3}, "no whole-number data with 3 rows"),
        ("A", {"features": 1}, "nearest is --features 2"),
        ("AG", {"features": 3}, r"G \(story\).*nearest is --features 2"),
        ("L", {"features": 3}, "nearest is --features 2"),
        ("A", {"rows": 0}, "nearest is --rows 3"),
        ("A", {"rows": 11}, "nearest is --rows 10"),
        ("F", {"rows": 4}, "nearest is --rows 5"),
        ("K", {"given": "covariance"}, "nearest is --given data"),
        ("A", {"given": "covariance", "rows": 5}, "--rows describes data"),
        ("A", {"given": "covariance", "centered": True}, "--centered describes data"),
        ("G", {"centered": True}, "Leave out --centered"),
    ],
)
def test_what_cannot_exist_is_refused_with_the_nearest(cells, options, message):
    with pytest.raises(InputError, match=message):
        check(recipe(cells, **options))


def test_a_missing_level_becomes_medium_and_says_so():
    assert notes(recipe("AFF", level="easy")) == ["F has no easy level, so it uses medium."]
    assert problems("F", level="easy") == problems("F")
    assert "with more than two features" in notes(recipe("A", level="hard", features=3))[0]
    assert "no data" in notes(recipe("H", rows=4))[0]
    assert notes(recipe(CELLS)) == []


def test_cells_answer_to_letters_and_names_in_any_case():
    assert list(CELLS) == sorted(CELLS) and all(cell.letter == letter for letter, cell in CELLS.items())
    assert cell_named(" Choose-K") is cell_named("h") is CELLS["H"]


def test_centered_data_and_unit_length():
    for exercise in draw(recipe("ABCDEFIJKL", centered=True, unit=True)):
        assert not Oracle(exercise.problem).mean.any()
        assert not {"mean", "centered"} & {*exercise.marks, *dict(exercise.problem.working)}
        assert exercise.problem.unit


def test_verdicts_are_even_and_the_candidate_does_not_show_which():
    drawn = problems("J", count=450)
    verdicts = [Oracle(problem).verdict for problem in drawn]
    assert all(120 < count < 180 for count in Counter(verdicts).values())
    for look in (lambda u: tuple(sorted(map(abs, u))), lambda u: tuple(entry > 0 for entry in u)):
        tally = Counter(
            (look(problem.candidate), verdict) for problem, verdict in zip(drawn, verdicts, strict=True)
        )
        best_guesses = sum(
            max(tally[seen, verdict] for verdict in set(verdicts)) for seen in {key[0] for key in tally}
        )
        assert best_guesses < 0.43 * len(drawn)


def test_a_verdict_never_needs_the_cubic():
    for problem in problems("J", count=60, given="covariance"):
        oracle, u = Oracle(problem), np.array(problem.candidate, dtype=float)
        assert 2 * oracle.values[0] > oracle.values.sum()
        if oracle.verdict == "lesser":
            assert u @ oracle.covariance @ u / (u @ u) < oracle.covariance.diagonal().max()


def test_thresholds_are_sometimes_met_exactly_and_forecasts_go_both_ways():
    drawn = problems("H", count=300)
    exactly = [sum(p.eigenvalues[: Oracle(p).k()]) == p.threshold * sum(p.eigenvalues) for p in drawn]
    assert 70 < sum(exactly) < 130
    assert 110 < sum(Oracle(problem).choice("forecast") == "yes" for problem in drawn) < 190
    assert {problem.dimension for problem in drawn} == {4, 5, 6, 7, 8}
    assert all(1 < Oracle(problem).k() < problem.dimension for problem in drawn)


def test_the_planted_error_is_spread_evenly_over_the_steps():
    drawn = problems("L", count=240)
    wrong = Counter(Oracle(problem).first_error() for problem in drawn)
    assert set(wrong) == set(dict(drawn[0].working))
    assert max(wrong.values()) < 2 * min(wrong.values())


# What each cell's own definition makes unavoidable, such as a diagonal that already holds the eigenvalues.
UNAVOIDABLE = {
    "B": {"wrong-roots", "not-normalized"},
    "C": {"sigma-for-lambda"},
    "D": {"wrong-roots", "sigma-for-lambda", "not-centered", "not-normalized", "not-standardized"},
}


@pytest.mark.parametrize(
    ("cells", "options"),
    [
        ("ABCDEFGIJK", {}),
        ("AEGIK", {"level": "easy"}),
        ("AEGIK", {"level": "hard"}),
        ("ABCDEIK", {"features": 3}),
    ],
)
def test_no_known_mistake_is_right_by_luck(cells, options):
    for exercise in draw(recipe(cells, count=25, **options)):
        # A standardized PC1 is (1, ±1) whatever is done to the data.
        steps = [step for step in exercise.marks if (exercise.cell, step) != ("F", "pc1")]
        assert lucky_mistakes(exercise.problem, steps) <= UNAVOIDABLE.get(exercise.cell, set()), exercise


def test_the_sign_of_the_correlation_in_f_cannot_be_guessed():
    rising = [Oracle(problem).covariance[0, 1] > 0 for problem in problems("F", count=600)]
    assert 0.44 < np.mean(rising) < 0.56


def test_a_mistake_that_looks_like_rounding_is_not_planted():
    """The mean is nearly perpendicular to PC1, so raw rows on the true PC1 are only 0.005 off."""
    data = tuple(tuple(map(Fraction, row)) for row in ((4, 6), (4, 7), (7, 5), (3, 8), (7, 4)))
    steps = ("mean", "covariance", "eigenvalues", "pc1", "scores")
    scores = dict(mistaken_working(Problem(data=data), steps, "scores", "not-centered"))["scores"]
    oracle = Oracle(Problem(data=data))
    right = oracle.centered @ np.linalg.eigh(oracle.covariance)[1][:, -1]
    assert np.abs(np.abs(number(scores)) - np.abs(right)).max() > 0.1
