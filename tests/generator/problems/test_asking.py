"""Which parts are asked."""

from fractions import Fraction

import numpy as np
import pytest
from oracle import Oracle, number

from pcagen.checker.analysis import Analysis
from pcagen.checker.model import Problem
from pcagen.checker.questions import QUESTIONS, question_named
from pcagen.checker.support.errors import InputError
from pcagen.generator.plans.recipe import Recipe
from pcagen.generator.problems.asking import parts_for
from pcagen.generator.problems.cells import CELLS
from pcagen.generator.problems.cells.cell import marks
from pcagen.generator.problems.construct.integer_algebra import exact
from pcagen.generator.problems.draw import draw
from pcagen.generator.problems.fitting import check, notes
from pcagen.generator.worked.key import keyed


def recipe(cells, **options):
    return Recipe(cells=tuple(cells), seed=3, **options)


@pytest.mark.parametrize("options", [{}, {"features": 3}, {"given": "covariance"}, {"centered": True}])
def test_the_parts_of_a_to_e_do_not_betray_the_cell(options):
    first, *others = (exercise.marks for exercise in draw(recipe("ABCDE", **options)))
    assert all(list(parts.items()) == list(first.items()) for parts in others)
    assert (next(iter(first)) == "forecast") == ("features" not in options)
    assert {"unique", "pc2"} <= set(first)


def test_what_is_given_is_not_asked():
    (exercise,) = draw(recipe("A", given="covariance"))
    assert list(exercise.marks) == ["forecast", "eigenvalues", "pc1", "pc2", "unique", "evr"]


def test_chosen_parts_come_in_teaching_order_and_leave_the_data_alone():
    (chosen,), (usual,) = draw(recipe("A", ask=marks(k=1, pc1=3, covariance=2))), draw(recipe("A"))
    assert list(chosen.marks.items()) == [("covariance", 2), ("pc1", 3), ("k", 1)]
    assert chosen.problem.data == usual.problem.data
    assert 0 < chosen.problem.threshold < 1


def test_every_part_that_is_asked_can_be_answered():
    for exercise in draw(recipe(CELLS, count=15, ask=dict.fromkeys(QUESTIONS, Fraction(1)))):
        analysis = Analysis(exercise.problem)
        assert not [name for name in exercise.marks if question_named(name).obstacle(analysis)]
        if "new_score" in exercise.marks:
            oracle = Oracle(exercise.problem)
            assert exercise.problem.point not in (exercise.problem.data or ())
            assert abs(oracle.along("new_score", oracle.axes[0])) > 1e-6


def test_a_new_point_beside_a_given_matrix_comes_with_a_mean_that_matters():
    for exercise in draw(recipe("ABCEF", count=6, given="covariance", ask=marks(new_score=1))):
        oracle = Oracle(exercise.problem)
        score = oracle.along("new_score", oracle.axes[0])
        assert oracle.wrong_steps(keyed(exercise).answer) == []
        assert not np.isclose(abs(score), [0, abs(score + oracle.mean / oracle.scale @ oracle.axes[0])]).any()


def test_a_part_applies_where_it_makes_sense_and_the_teacher_is_told():
    mixed = recipe("ADH", ask=marks(new_score=2, evr=1))
    assert [list(exercise.marks) for exercise in draw(mixed)] == [["new_score", "evr"], ["evr"], ["evr"]]
    assert [note[0] for note in notes(mixed)] == ["D", "H"]


@pytest.mark.parametrize(
    ("cells", "ask", "message"),
    [
        ("A", marks(covarience=1), "Did you mean 'covariance'"),
        ("AB", marks(pc1=1, verdict=1), r"'verdict' fits none.*it fits J\."),
        ("A", marks(pc3=1), r"fits none.*--features 3 it fits A, B"),
        ("A", marks(pc9=1), r"fits none.*Leave it out of --ask\.$"),
        ("AH", marks(pc1=1), r"cell H \(choose-k\) with no part.*cumulative"),
        ("N", marks(pc_std=1), "With --printed prcomp, 'pc_std' is given"),
        ("O", marks(drawing=1, choice1=1), "arrows of 'choice1' would give 'drawing' away"),
        ("AL", marks(pc1=1), r"cell L .*first_error, correction"),
    ],
)
def test_parts_that_cannot_be_asked_are_refused(cells, ask, message):
    with pytest.raises(InputError, match=message):
        check(recipe(cells, ask=ask))


@pytest.mark.parametrize(("cells", "features", "keep"), [("AFKM", 3, 2), ("KM", 3, 1), ("HMN", 4, 3)])
def test_the_teacher_chooses_how_many_components_are_kept(cells, features, keep):
    for exercise in draw(recipe(cells, count=4, features=features, keep=keep, ask=marks(retained=1))):
        listed = np.sort(np.array(exercise.problem.eigenvalues or (), float))[::-1]
        values = listed if listed.size else Oracle(exercise.problem).values
        assert np.isclose(number(keyed(exercise).answer["retained"]), values[:keep].sum() / values.sum())


@pytest.mark.parametrize("cell", "APK")
def test_keeping_every_component_is_refused(cell):
    with pytest.raises(InputError, match=r"cannot keep 2.*nearest is --keep 1"):
        check(recipe(cell, keep=2, ask=marks(error=1)))


@pytest.mark.parametrize(
    ("cell", "options", "note"),
    [
        ("A", {"keep": 2}, "No part depends on --keep"),
        ("A", {"printed": "sklearn"}, "Only cell N has a printout"),
        ("N", {"features": 3}, "N has no form with 3 features, so it uses 6"),
    ],
)
def test_an_option_that_changes_nothing_is_named(cell, options, note):
    assert note in " ".join(notes(recipe(cell, **options)))
    assert not notes(recipe("AN", printed="sklearn", plot="scree"))


@pytest.mark.parametrize("features", [2, 3])
def test_f_can_start_from_a_correlation_matrix(features):
    exercises = draw(recipe("F", count=25, features=features, given="correlation"))
    assert len({exercise.problem.correlation for exercise in exercises}) == 25
    for exercise in exercises:
        assert np.array_equal(np.diag(exercise.problem.correlation), [1] * features)
        assert {"eigenvalues", "pc1", "evr"} <= set(exercise.parts)
        assert Oracle(exercise.problem).wrong_steps(keyed(exercise).answer) == []


def test_a_teachers_own_problem_gets_the_parts_that_its_givens_allow():
    data = exact([[1, 2], [2, 5], [4, 5]])
    assert {"mean", "pc1", "k"} <= set(parts_for(Problem(data=data, threshold=Fraction(9, 10)), {}))
    assert "raw_pc1" in parts_for(Problem(data=data, standardize=True), {})
    assert "singular_values" in parts_for(Problem(data=data), {}, "I")
    assert list(parts_for(Problem(eigenvalues=data[0]), {})) == ["forecast", "trace", "evr", "cumulative"]
    assert parts_for(Problem(data=data), marks(k=1, pc1=4)) == {"pc1": 4}
    with pytest.raises(InputError, match="needs a threshold"):
        parts_for(Problem(data=data), marks(k=1))
