"""pcagen design: the data really have the answer that was named."""

import re
import shlex
from fractions import Fraction

import numpy as np
import pytest
import yaml
from click.testing import CliRunner
from oracle import Oracle

from pcagen.checker.exercise_file.reader import read_text
from pcagen.generator.cli import main
from pcagen.generator.problems.design import design
from pcagen.generator.problems.wish import Wish


def run(arguments, *more):
    return CliRunner().invoke(main, ["design", "--seed", "1", *arguments.split(), *more])


@pytest.mark.parametrize(
    ("arguments", "pc1", "values"),
    [
        ("--pc1 1,2,2 --eigenvalue 252 --rows 3", [1, 2, 2], [252]),
        ("--pc1 1,2,2 --eigenvalue 252 --rows 4", [1, 2, 2], [252]),
        ("--pc1 1,2,2 --eigenvalue 252 --rows 6", [1, 2, 2], [252]),
        ("--pc1 1,2,2 --eigenvalue 18,9 --eigenvalue 3", [1, 2, 2], [18, 9, 3]),
        ("--pc1 [1,2]/sqrt(5) --eigenvalue 25/3,0 --rows 4", [1, 2], [25 / 3, 0]),
        ("--pc1 -0.6,0.8 --eigenvalue 27,2 --divisor n", [-3, 4], [27, 2]),
        ("--pc1 1,0 --eigenvalue 5,5", [1, 0], [5, 5]),
        ("--pc1 0,0,7 --divisor 1", [0, 0, 1], []),
        ("--pc1 7,11,13", [7, 11, 13], []),
        ("--pc1 1,2 --rows 2", [1, 2], []),
    ],
)
def test_the_data_have_the_named_answer(arguments, pc1, values):
    printed = run(arguments).stdout
    (exercise,) = read_text(printed, "designed").exercises
    oracle = Oracle(exercise.problem)
    assert np.array(yaml.safe_load(printed)["exercises"][0]["problem"]["data"]).dtype.kind == "i"
    assert oracle.in_eigenspace(np.array(pc1), 0)
    assert np.allclose(oracle.values[: len(values)], values)
    assert oracle.wrong_steps(exercise.answer) == []
    if rows := re.search(r"--rows (\d)", arguments):
        assert exercise.problem.rows == int(rows[1])


@pytest.mark.parametrize(("mean", "rows"), [("10,-20", 5), ("2.5,3", 4), ("1/3,2/3", 3), ("0,0", 6)])
def test_the_mean_is_the_named_one(mean, rows):
    (exercise,) = read_text(run(f"--pc1 1,2 --mean {mean} --rows {rows}").stdout, "designed").exercises
    assert np.allclose(Oracle(exercise.problem).mean, [float(Fraction(entry)) for entry in mean.split(",")])


def test_an_answer_that_some_small_data_have_is_always_found():
    random, tried = np.random.default_rng(0), 0
    while tried < 40:
        data = random.integers(-3, 4, (random.integers(3, 7), 2))
        (a, b), (_, c) = (len(data) * data.T @ data - np.outer(data.sum(axis=0), data.sum(axis=0))).tolist()
        root = np.hypot(a - c, 2 * b)
        if not b or root != round(root):
            continue
        larger = Fraction(a + c + round(root), 2)
        wish = Wish((Fraction(b), larger - a), (larger / (len(data) * (len(data) - 1)),), rows=len(data))
        assert np.isclose(Oracle(design(wish).problem).values[0], np.linalg.eigvalsh(np.cov(data.T))[1])
        tried += 1


@pytest.mark.parametrize(
    ("arguments", "reason"),
    [
        ("--pc1 1,2,2 --eigenvalue 18,9,3 --rows 3", "3 points vary in at most 2 directions"),
        ("--pc1 1,2 --eigenvalue 7 --rows 3", "No 3 rows"),
        ("--pc1 1,0 --eigenvalue 5,5 --rows 3", "No 3 rows"),
        ("--pc1 1,2 --eigenvalue 12,3", "No 4 to 6 rows"),
        ("--pc1 1,2 --eigenvalue 10 --mean 1/7,0", "cannot have the mean 1/7"),
        ("--pc1 1,2 --mean 1/3,0 --rows 3", "No 3 rows"),
        ("--pc1 1,2 --eigenvalue 71/7 --rows 5", "a multiple of 1/20"),
        ("--pc1 1,2 --eigenvalue 1e30 --rows 5", "largest eigenvalue on offer"),
        ("--pc1 1,2 --eigenvalue 2,12", "largest first"),
        ("--pc1 1,2 --rows 9", "2 to 6 rows"),
        ("--pc1 0.551,0.834", "too large to work by hand"),
        ("--pc1 1,sqrt(2)", "too large to work by hand"),
    ],
)
def test_a_refusal_gives_the_reason_and_a_remedy_that_works(arguments, reason):
    result = run(arguments)
    assert (result.exit_code, result.stdout) == (2, "")
    assert reason in result.stderr
    remedies = re.findall(r"(--\w+) ([-\d,/]*\d)", result.stderr)
    assert remedies
    for option, value in remedies:
        assert run(re.sub(rf"{option} \S+", f"{option} {value}", arguments)).exit_code == 0


@pytest.mark.parametrize(
    ("arguments", "reason"),
    [
        ("--pc1 0,0", "zero vector"),
        ("--pc1 1", "2 or 3 features"),
        ("--pc1 1,1,1,1", "2 or 3 features"),
        ("--pc1 1,?", "cannot be read"),
        ("--pc1 1,2 --eigenvalue -3", "negative"),
        ("--pc1 1,2 --eigenvalue sqrt(2)", "not rational"),
        ("--pc1 1,2 --eigenvalue 3,2,1", "not 3"),
        ("--pc1 1,2 --mean 1,2,3", "one for each feature"),
        ("--pc1 1,2 --mean 1e30,0", "too large"),
    ],
)
def test_bad_input_gets_one_message(arguments, reason):
    result = run(arguments)
    assert result.exit_code == 2
    assert reason in result.stderr


def test_a_file_is_replaced_only_by_force(tmp_path):
    out = tmp_path / "mine.yaml"
    assert run("--pc1 1,2 --out", str(out)).exit_code == 0
    assert run("--pc1 3,1 --out", str(out)).exit_code == 2
    assert out.read_text() == run("--pc1 1,2").stdout
    assert run("--pc1 3,1 --force --out", str(out)).exit_code == 0
    assert "pc1: [3, 1]" in out.read_text()


def test_the_next_command_can_be_pasted_into_a_shell(tmp_path):
    out = tmp_path / "week 3.yaml"
    suggested = run("--pc1 1,2 --out", str(out)).stderr.partition("sheet: ")[2]
    assert shlex.split(suggested) == ["pcagen", "sheet", "--from", out.as_posix()]
