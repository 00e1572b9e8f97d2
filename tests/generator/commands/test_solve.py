from pathlib import Path

import numpy as np
import openpyxl
import pytest
import yaml

from pcagen.checker.support.errors import InputError
from pcagen.generator.problems.own_table import read_dataset

ROWS = [[1600.5, 50], [1700, 60.25], [1800, -55]]


def numbers(path, **options):
    return [[float(entry) for entry in row] for row in read_dataset(Path(path), **options).problem.data]


@pytest.mark.parametrize(
    "text",
    [
        "1600.5,50\n1700,60.25\n1800,-55",
        "height,weight\n1600.5,50\n1700,60.25\n1800,−55\n",
        "\ufeffSurvey 2026,,\r\n,,\r\nplant,height,weight\r\n"
        "a,1600.5,50\r\n,,\r\nb,1700,60.25\r\nc,1800,-55\r\n",
        "Exported,2026\nplant;height;weight\na;1.600,5;50\nb;1700;60,25\nc;1 800;-55\n",
        "1600,5;50\n1700;60,25\n1800;-55\n",
        'sep=,\nid,height,weight\n1,"1,600.5",50\n2,"1,700",60.25\n3,"1,800",-55\n'
        "Mean,1700.2,18.4\n\nSource: own\n",
        ",0,1\n0,1600.5,50\n1,1700,60.25\n2,1800,-55\n",
        '"","x","y"\n"1",1600.5,50\n"2",1700,60.25\n"3",1800,-55\n',
        "town\t2025\t2026\na\t1600.5\t50\nb\t1700\t60.25\nc\t1800\t-55\n",
    ],
)
def test_a_table_as_it_is_saved(tmp_path, text):
    (tmp_path / "table.csv").write_text(text, "utf-8", newline="")
    assert numbers(tmp_path / "table.csv") == ROWS


def test_a_workbook(tmp_path):
    workbook = openpyxl.Workbook()
    sheet = workbook.create_sheet()
    for row in (
        [],
        [None, "Plants"],
        [None, "name", "height", "weight"],
        *([None, "x", *row] for row in ROWS),
    ):
        sheet.append(row)
    workbook.save(tmp_path / "table.xlsx")
    assert numbers(tmp_path / "table.xlsx") == ROWS
    assert numbers(tmp_path / "table.xlsx", columns=("Weight", "C")) == [row[::-1] for row in ROWS]


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("x,y\n1,2\n3,\n4,5\n", r"cell B3 \(row 3, column 'y'\): The cell is empty"),
        ("x,y\nn/a,2\n3,1\n4,5\n", "cell A2 .*'n/a' is not a number"),
        ("1,abc\n3,1\n4,5\n", "cell B1 .*'abc' is not a number"),
        ("n,x,y\na,,\nb,3,1\nc,4,5\n", "cell B2 .*empty"),
        ('x,y\n"1,234",2\n3,1\n', "--decimal"),
        ("x;y\n1,5;2,5\n3.5;1\n", "another decimal mark"),
        ("x,y\n1e999,2\n3,1\n", "cell A2 .*out of range"),
        ("a,b\nc,d\n", "no column of numbers"),
    ],
)
def test_a_doubtful_cell_is_named_and_no_row_is_dropped(tmp_path, text, words):
    (tmp_path / "table.csv").write_text(text)
    with pytest.raises(InputError, match=words):
        read_dataset(tmp_path / "table.csv")


@pytest.mark.parametrize("standardize", [False, True])
def test_a_long_table_agrees_with_the_svd_and_is_abridged(pcagen, standardize):
    data = (np.random.default_rng(4).normal(size=(150, 4)) @ np.arange(16).reshape(4, 4) ** 0.3).round(1)
    Path("long.csv").write_text("a,b,c,d,kind\n" + "".join(",".join(map(str, row)) + ",x\n" for row in data))
    result = pcagen("solve", "long.csv", "--format", "md", "--out", "long", *["--standardize"] * standardize)
    assert "columns 'a', 'b', 'c', 'd'" in result.stderr
    assert "Not used: 'kind'" in result.stderr
    centered = (data - data.mean(axis=0)) / (data.std(axis=0, ddof=1) if standardize else 1)
    _, sigma, components = np.linalg.svd(centered)
    key = yaml.safe_load(Path("long/key.yaml").read_text())["exercises"][0]["answer"]
    assert np.allclose(np.array(key["eigenvalues"], float), sigma**2 / 149, rtol=1e-3)
    assert abs(components[0] @ key["pc1"]) == pytest.approx(1, abs=1e-4)
    assert Path("long/solutions.md").read_text("utf-8").count("\n") < 300


def test_an_exercise_is_solved_on_the_terminal_or_into_one_file(pcagen):
    Path("own.yaml").write_text("problem:\n  data: [[1, 2], [2, 4], [3, 6], [4, 8]]\n")
    assert "25/3" in pcagen("solve", "own.yaml").stdout
    pcagen("solve", "own.yaml", "--out", "own.pdf")
    assert sorted(path.name for path in Path().iterdir()) == ["own.pdf", "own.yaml"]
    assert "already exists" in pcagen("solve", "own.yaml", "--out", "own.pdf", expect=2).stderr
