"""The bank, and the commands that list what is on offer."""

import pytest
import yaml
from click.testing import CliRunner
from oracle import Oracle

from pcagen.checker.questions.report import grade
from pcagen.checker.support.errors import InputError
from pcagen.generator.cli import main
from pcagen.generator.problems import bank
from pcagen.generator.problems.cells import CELLS
from pcagen.generator.worked.key import keyed


@pytest.mark.parametrize("name", [name for name in bank.names() if name != "broken-122"])
def test_a_sound_problem_has_right_answers(name):
    for exercise in bank.load(name):
        oracle = Oracle(exercise.problem)
        assert exercise.title and set(exercise.answer) == set(exercise.marks)
        assert oracle.wrong_steps({**exercise.claims, **exercise.answer}) == []
        assert oracle.wrong_steps(keyed(exercise).answer) == []
        assert grade(exercise).all_correct


def test_the_broken_problem_is_kept_for_audit_and_never_loaded():
    (broken,) = bank.read("broken-122")
    wrong = [step for step, verdict in grade(broken).claims.items() if verdict.status == "wrong"]
    assert wrong == Oracle(broken.problem).wrong_steps(broken.claims) == ["covariance", "eigenvalues", "pc1"]
    with pytest.raises(InputError, match="cannot go on a sheet"):
        bank.load("Broken-122")


@pytest.mark.parametrize("name", ["stories", "../problem_bank/tie", "tye", ""])
def test_only_a_listed_name_is_found(name):
    with pytest.raises(InputError, match="has no problem"):
        bank.load(name)


def test_the_bank_command_lists_and_prints():
    listing = CliRunner().invoke(main, ["bank"]).stdout.splitlines()
    assert [line.split()[0] for line in listing[: len(bank.names())]] == bank.names()
    assert [line.split()[0] for line in listing if "(broken" in line] == ["broken-122"]
    assert yaml.safe_load(CliRunner().invoke(main, ["bank", "tie"]).stdout)["cell"] == "D"


def test_the_cells_command_lists_every_cell():
    listing = CliRunner().invoke(main, ["cells"]).stdout
    assert all(f"{cell.letter}  {cell.name}: " in listing for cell in CELLS.values())
