"""A solution says each thing once, takes the short way, and keeps together what is read together."""

import re
from fractions import Fraction

import numpy as np
import pytest
from arithmetic import check_arithmetic, formulas, value
from own_problems import exact
from printing import pdf_pages

from pcagen.checker.model import Exercise, Problem
from pcagen.generator.formats import render
from pcagen.generator.formats.document import Page
from pcagen.generator.formats.tree import parse
from pcagen.generator.plans.recipe import Recipe
from pcagen.generator.problems.cells import CELLS
from pcagen.generator.problems.draw import draw
from pcagen.generator.sheets import documents
from pcagen.generator.worked.desk import Desk
from pcagen.generator.worked.records import record_of
from pcagen.templates.environment import Wording

WORDING = Wording()
THREE_OF_A_KIND = draw(Recipe(cells=("A",), count=3, seed=1))
EXPLANATIONS = (
    "PCA measures spread",
    "is a sum of products",
    "A score says how far",
    "the whole recipe",
    "just one line has",
    "From left to right",
)


def worked(problem, *steps):
    return documents.worked_solution(Exercise(problem, marks=dict.fromkeys(steps, Fraction(1))), WORDING)


def displays(markdown):
    """The displayed formulas of the steps, without those of the checks."""
    return re.findall(r"\$\$(.+?)\$\$", re.sub(r"::: step Check.*?:::", "", markdown, flags=re.S), re.S)


def test_a_document_explains_once_and_shows_all_the_arithmetic():
    together = documents.solutions(THREE_OF_A_KIND, Page(), WORDING).markdown
    alone = "\n".join(documents.worked_solution(exercise, WORDING) for exercise in THREE_OF_A_KIND)
    for phrase in EXPLANATIONS:
        assert (together.count(phrase), alone.count(phrase)) == (1, 3), phrase
    assert displays(together) == displays(alone)
    assert (together.count(r"= \operatorname{tr}(C)"), together.count(r"\operatorname{var}")) == (3, 1)


def test_a_method_is_explained_where_it_first_comes_up():
    exercises = draw(Recipe(cells=("B", "A"), seed=1))
    _, diagonal, general = documents.solutions(exercises, Page(), WORDING).markdown.split("\n## ")
    assert ("They solve" in diagonal, "They solve" in general) == (False, True)


def test_each_part_repeats_its_question_once():
    for exercise in draw(Recipe(cells=tuple(CELLS), seed=1)):
        steps = dict(
            re.findall(
                r"^::: step \((\w+)\)(.*?)^:::$", documents.worked_solution(exercise, WORDING), re.M | re.S
            )
        )
        for part, letter in exercise.letters.items():
            assert steps[letter].count(record_of(part).ask(Desk(exercise, WORDING))) == 1


def test_the_figure_comes_before_the_working():
    exercise = THREE_OF_A_KIND[0]
    document = documents.solutions([exercise], Page(), WORDING)
    assert [node.kind for node in parse(document.markdown)[1:4]] == ["heading", "beside", "step"]
    alone = documents.worked_solution(exercise, WORDING, document.figures)
    assert alone.startswith("::: step The picture\n![")


@pytest.mark.parametrize(
    "text", ["| " + "name " * 9 + "|\n|-|\n| 1 |", "$$\n" + "1 + " * 30 + "1\n$$", "Words. " * 200]
)
def test_a_figure_goes_below_what_is_wide_or_long(text):
    assert parse(f"::: illustrated\n{text}\n\n![](a.svg)\n:::")[-1].kind == "figures"


def test_nothing_is_sketched_unless_a_forecast_is_asked():
    problem = Problem(data=exact([[1, 2], [2, 1], [3, 6]]))
    assert "Sketch" in worked(problem, "forecast", "pc1")
    assert "Sketch" not in worked(problem, "pc1")


def test_a_vector_stands_over_one_root():
    directions = np.array([[1, 2, 3], [2, -1, 0], [3, 6, -5]])
    covariance = directions.T @ np.diag([20, 14, 1]) @ directions
    markdown = worked(Problem(covariance=exact(covariance)), "pc1", "components")
    assert r"(1, 2, 3)/\sqrt{14}" in markdown
    assert re.search(r"1/\\sqrt\{14\} &.* 2/\\sqrt\{14\} &.* 3/\\sqrt\{14\} &", markdown)
    assert r"(2/\sqrt{14}) \cdot" in worked(Problem(covariance=exact(covariance)), "pc1_correlations")
    assert not re.search(r"\\sqrt\{\d+\}(/|\}\{)\d", markdown)


def test_scores_stand_over_one_root():
    markdown = worked(Problem(data=exact([[1, 2], [2, 4], [3, 6]])), "scores")
    assert r"\frac{1}{\sqrt{5}}\begin{bmatrix} -5 \\ 0 \\ 5 \end{bmatrix}" in markdown


@pytest.mark.parametrize(
    "covariance", [[[4, 3], [3, 9]], [[2, -1], [-1, 3]], [[4, -6], [-6, 9]], [[1, -0.5], [-0.5, 1]]]
)
def test_a_correlation_matrix_of_two_features_needs_no_polynomial(covariance):
    """With ones on its diagonal it is one, although it is given as a covariance matrix."""
    problem = Problem(covariance=exact(covariance), standardize=covariance[0][0] != 1)
    markdown = worked(problem, "eigenvalues", "pc1")
    scales = np.sqrt(np.diag(covariance))
    values, vectors = np.linalg.eigh(covariance / np.outer(scales, scales))
    (roots,) = (tex.split("=")[-1].strip() for tex in formulas(markdown) if r"\pm" in tex)
    assert [value(roots, sign)[0] for sign in (-1, 1)] == pytest.approx(values)
    direction = value(re.search(r"take \$\\mathbf\{w\}_\{1\} = (.+?)\$", markdown)[1])[0]
    assert abs(direction @ vectors[:, 1]) == pytest.approx(2**0.5)
    assert r"\det" not in markdown


def test_rank_one_needs_neither_a_cubic_nor_row_reduction():
    markdown = worked(Problem(covariance=exact(np.outer([2, -1, 3], [2, -1, 3]))), "eigenvalues", "pc1")
    assert r"\operatorname{tr}(C) = 4 + 1 + 9 = 14" in markdown
    assert r"is a multiple of $\mathbf{w}_{1} = (2, -1, 3)$" in markdown
    assert not re.search(r"\\det|\\to", markdown)
    assert "rank 1" not in worked(Problem(covariance=exact([[1, 1, 0], [1, 1, 0], [0, 0, 3]])), "pc1")


def test_scores_along_an_axis_are_read_off():
    markdown = worked(Problem(data=exact([[1, 0], [1, 6], [0, 3], [2, 3]])), "scores")
    step = markdown.split("::: step (a)")[1].split(":::")[0]
    assert "PC1 is the axis of $x_{2}$" in step
    assert ("(-3, 3, 0, 0)" in step, r"\cdot" in step) == (True, False)


def test_no_root_is_multiplied_by_a_rounded_deviation():
    data = exact([[160, 55], [175, 80], [182, 77], [168, 61], [171, 72], [158, 50]])
    markdown = worked(Problem(data=data, standardize=True), "correlation")
    assert r"\frac{519/5}{9.077 \cdot 12.287}" in markdown


def test_three_figures_start_on_the_first_page():
    data = exact([[160, 55, 23], [175, 80, 31], [182, 77, 45], [168, 61, 28], [171, 72, 52], [158, 50, 19]])
    problem = Problem(data=data, standardize=True, features=("height", "weight", "age"))
    exercise = Exercise(problem, marks=dict.fromkeys(("scores", "loadings", "cumulative"), Fraction(1)))
    document = documents.solutions([exercise], Page(), WORDING)
    first, *_ = pdf_pages(render(document, "pdf", "solutions", WORDING)["solutions.pdf"])
    assert len(document.figures) == 3
    assert all(title in first for title in ("Scores on PC1 and PC2", "Biplot", "Variance by component"))


def test_small_whole_roots_are_found_by_factoring():
    markdown = worked(Problem(covariance=exact([[5, 2], [2, 2]])), "eigenvalues")
    assert r"\left(\lambda - 6\right)\left(\lambda - 1\right) = 0" in markdown
    assert r"\pm" not in markdown


@pytest.mark.parametrize(("features", "standardize"), [(3, False), (2, True)])
def test_eigenvalues_do_not_come_back_from_the_singular_values_that_they_gave(features, standardize):
    (exercise,) = draw(Recipe(cells=("I",), count=1, seed=1, features=features))
    markdown = worked(
        Problem(data=exercise.problem.data, standardize=standardize), "singular_values", "eigenvalues"
    )
    assert "found on the way" in markdown
    assert r"\sigma_{1}^2" not in markdown
    assert check_arithmetic(markdown, {})


@pytest.mark.parametrize("seed", range(3))
def test_three_problems_fill_few_pages_and_none_ends_in_a_heading_or_inside_a_table(seed):
    exercises = draw(Recipe(cells=tuple("ACD"), seed=seed))
    document = documents.solutions(exercises, Page(title="Title"), WORDING)
    pages = pdf_pages(render(document, "pdf", "solutions", WORDING)["solutions.pdf"])
    assert len(pages) <= 5
    for page in pages:
        # The footer, which starts with the title, never follows a heading or a bare question.
        assert not re.search(
            r"(Problem \d|Check|Centered data|this problem shows|\([a-z]\) [A-Z][^=]*[?.]) Title",
            page.split("Answer")[-1],
        )
        assert len(re.findall(r"Problem \d", page)) == page.count("Sample") == page.count("data mean")
