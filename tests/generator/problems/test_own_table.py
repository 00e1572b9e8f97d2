"""Tables as people keep them. Each is read as its samples, or refused with an option that settles it."""

import random
import re
import shlex
from pathlib import Path

import numpy as np
import openpyxl
import pytest

from pcagen.checker.support.errors import InputError
from pcagen.generator import solve
from pcagen.generator.problems.own_table import read_dataset

DATA = [[1, 2], [2, 5], [4, 5], [5, 8]]
BODY = "a,1,2\nb,2,5\nc,4,5\nd,5,8\n"
BARE = "1,2\n2,5\n4,5\n5,8\n"
HEAD = "plant,h,w\n"


@pytest.fixture(autouse=True)
def in_a_scratch_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def read(text):
    Path("t.txt").write_text(text, "utf-8")
    return read_dataset(Path("t.txt"))


def values(problem):
    return [[float(entry) for entry in row] for row in problem.data]


@pytest.mark.parametrize(
    "text",
    [
        "country,2000,2010\n" + BODY,
        "country,2020,1990\n" + BODY,
        "Yields\n\ncountry,2000,2010\n" + BODY,
        "country,area,2010\n" + BODY,
        "2000,2010\n" + BARE,
        "sample,400,450\n" + BODY,
        HEAD + BODY + "Mean,3,5\nSD,1.83,2.45\n",
        HEAD + BODY + "\nM,3.00,5.00\nSD,1.58,2.12\nn,4,4\nMin,1,2\nMax,5,8\n\nSource: own\nMeasured twice\n",
        HEAD + BODY + "Mittelwert,3,5\nStd. Dev.,1.8,2.4\nVariance,3.33,6\nMedian,3,5\n",
        HEAD + BODY + "Column mean,3,5\nTotal (cm),12,\n",
        HEAD + BODY + "count,4,4\nmean,3,5\nstd,1.83,2.45\nmin,1,2\n25%,1.75,4.25\n50%,3,5\nmax,5,8\n",
        HEAD + "Total,12,20\n" + BODY,
        HEAD + "Mean,3,5\nSD,1.83,2.45\n" + BODY,
        HEAD + "a,1,2\nb,2,5\nSubtotal,3,7\nc,4,5\nd,5,8\nSubtotal,9,13\nTotal,12,20\n",
        HEAD + "a,1,2\nb,2,5\nNorth total,3,7\nc,4,5\nd,5,8\nAll,12,20\n",
        HEAD + "a,1,2\nb,2,5\nMean,3,5\nc,4,5\nd,5,8\n",
        HEAD + BODY + ",12,20\n",
        HEAD + BODY + ",3,5\n,1.83,2.45\n",
        "h,w,\n1,2,\n2,5,\n4,5,\n5,8,\n3,5,mean\n",
        "id,h,w\n1,1,2\n2,2,5\n3,4,5\n4,5,8\nSum,12,20\n",
        HEAD + "Ann,1,2\nMax,2,5\nSD,4,5\nMin,5,8\n",
        HEAD + "Ann,1,2\nBo,2,5\nCy,4,5\nMax,5,8\nMean,3,5\n",
        "```csv\n" + HEAD + BODY.replace("8", "８") + "```\n",
        "h,w,Date\n1,2,45293\n2,5,45300\n4,5,45310\n5,8,45390\n",
        "Unnamed: 0,h,w\n0,1,2\n1,2,5\n2,4,5\n3,5,8\n",
        "S.No,h,w\n1,1,2\n2,2,5\n3,4,5\n4,5,8\n",
        "PlantID,h,w\n7,1,2\n9,2,5\n3,4,5\n4,5,8\n",
        '"h"\t"w"\n"1"\t1\t2\n"2"\t2\t5\n"3"\t4\t5\n"4"\t5\t8\n',
        '"h" "w"\n"1" 1 2\n"3" 2 5\n"7" 4 5\n"8" 5 8\n',
        '"h" "w"\n"New York" 1 2\n"Ohio, OH" 2 5\n"c" 4 5\n"d" 5 8\n',
        "  h  w\n1 1  2\n2 2  5\n3 4  5\n4 5  8\n",
        "h,w\n1,1,2\n2,2,5\n3,4,5\n4,5,8\n",
        "Plants\n  1   2\n  2   5\n  4   5\n  5   8  \n",
        "h w\n1,0 2,0\n2,0 5,0\n4,0 5,0\n5,0 8,0\n",
        HEAD + "Ann B C,1,2\nBo D,2,5\nCy E,4,5\nDi F,5,8\n",
    ],
)
def test_only_the_samples_are_read(text):
    assert values(read(text).problem) == DATA


@pytest.mark.parametrize(
    ("text", "data"),
    [
        ("120 130\n150 170\n110 140\n", [[120, 130], [150, 170], [110, 140]]),
        ("a,b\n1,1 800\n3,2 400\n", [[1, 1800], [3, 2400]]),
        ("x,y,z\n1,2,4\n2,4,1\n3,6,2\n", [[1, 2, 4], [2, 4, 1], [3, 6, 2]]),
        ("1,2\n2,4\n3,6\n4,8\n", [[1, 2], [2, 4], [3, 6], [4, 8]]),
        ("1,2,3\n4,5,6\n7,8,10\n", [[1, 2, 3], [4, 5, 6], [7, 8, 10]]),
        (BARE + "3,5\n", [*DATA, [3, 5]]),
        ("1,0\n-1,0\n0,1\n0,-1\n0,0\n", [[1, 0], [-1, 0], [0, 1], [0, -1], [0, 0]]),
        ("a\tb\n1.234\t0.512\n2.345\t3.100\n", [[1.234, 0.512], [2.345, 3.1]]),
    ],
)
def test_data_that_only_look_like_something_else_are_kept(text, data):
    assert values(read(text).problem) == data


@pytest.mark.parametrize(
    "text",
    [
        "h,w\n" + BARE + "12,20\n",
        "h,w\n12,20\n" + BARE,
        "h,w\n" + BARE + "\n3,5\n",
        "h,w\n" + BARE + "3,5\n1.83,2.45\n",
        HEAD + "World,12,20\n" + BODY,
        HEAD + BODY + ",13,20\n",
        HEAD + "a,1,2\nb,2,5\nTotal,70,3\nc,4,5\nd,5,8\n",
        HEAD + BODY + "Mean,3,5\nSD,9.1,9.2\n",
        "leaf,400,450\n" + BODY,
        "plant,h,w\n1,1,2\n2,2,5\n3,4,5\n4,5,8\n",
        "X,h,w\n1,1,2\n2,2,5\n3,4,5\n4,5,8\n",
        "year,h,w\n2001,1,2\n2002,2,5\n2003,4,5\n2004,5,8\n",
        "0,1,2\n1,2,5\n2,4,5\n3,5,8\n",
    ],
)
def test_a_doubt_stops_it_and_both_options_that_it_names_work(text):
    with pytest.raises(InputError) as caught:
        read(text)
    leaving, keeping = (
        solve("t.txt", ask="mean", **{option: shlex.split(value)[0]}).exercises[0].problem
        for option, value in re.findall(r"--(\w+) (\S+) (?:leaves|keeps)", caught.value.remedy)
    )
    assert values(leaving) == DATA
    assert np.size(keeping.data) > np.size(DATA)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("town\tn\tarea\nA\t1.234\t12\nB\t12.500\t31\nC\t950\t8\n", "cell B2.*--decimal"),
        ("n,area\n1.234,12\n12.500,31\n950,8\n", "cell A2.*--decimal"),
        ("x,y\n1,5,2,5\n3,5,4,5\n7,1,2,2\n", "row 1.*fewer headings"),
        ("a,1900,2000\nb,1950,2500\nc,2400,1700\n", "row 1.*years.*--samples 2-3"),
    ],
)
def test_a_doubtful_reading_is_named(text, words):
    with pytest.raises(InputError, match=words):
        read(text)


def test_headings_are_found_above_chosen_rows_and_every_other_row_is_named():
    Path("t.csv").write_text("Plants\n" + HEAD + ",cm,kg\n" + BODY + "x,9,9\n")
    result = solve("t.csv", samples="4-7", ask="mean")
    assert (values(result.exercises[0].problem), result.exercises[0].problem.features) == (DATA, ("h", "w"))
    assert "rows 1-3,8" in result.table_notes[-1]
    for rows, words in (("4-9", "has the rows 1-8"), ("7-4", "not a row"), ("x", "not a row")):
        with pytest.raises(InputError, match=words):
            solve("t.csv", samples=rows)


def test_a_hidden_sheet_is_read_only_by_name():
    workbook = openpyxl.Workbook()
    workbook.active.sheet_state = "hidden"
    visible = workbook.create_sheet("Plants")
    for row in DATA:
        workbook["Sheet"].append([10 * entry for entry in row])
        visible.append(row)
    workbook.active = visible
    workbook.save("t.xlsx")
    dataset = read_dataset(Path("t.xlsx"))
    assert values(dataset.problem) == DATA
    assert "'Plants' was read, and not 'Sheet'" in dataset.notes[-1]
    assert values(solve("t.xlsx", worksheet="sheet", ask="mean").exercises[0].problem)[0] == [10, 20]
    with pytest.raises(InputError, match="no sheet 'Plant'"):
        solve("t.xlsx", worksheet="Plant")


@pytest.mark.parametrize(
    ("text", "words"),
    [("a,b\n1,2\n1,3\n1,5\n", "Column 'a' is constant.*--columns"), ("a,b\n1,2\n", "one sample")],
)
def test_data_without_spread_get_advice_for_a_table(pcagen, text, words):
    Path("const.csv").write_text(text)
    message = " ".join(pcagen("solve", "const.csv", "--standardize", expect=3).stderr.split())
    assert re.search(words, message)
    assert "pcacheck" not in message


def test_the_file_is_read_once(monkeypatch):
    opened, open_file = [], Path.open
    Path("t.csv").write_text("a;b\n1,234;2\n3;4,567\n")
    monkeypatch.setattr(
        Path, "open", lambda path, *more, **named: opened.append(path) or open_file(path, *more, **named)
    )
    assert values(read_dataset(Path("t.csv")).problem) == [[1.234, 2], [3, 4.567]]
    assert opened == [Path("t.csv")]


def test_any_summary_row_is_dropped_or_asked_about_and_no_sample_is_lost():
    chance, refused = random.Random(14), 0
    for _ in range(200):
        data = np.array(
            [[chance.randint(10, 999) / 10 for _ in range(3)] for _ in range(chance.randint(4, 15))]
        )
        lines = [[chance.choice([f"p{at}", chr(ord("k") + at)]), *row] for at, row in enumerate(data)]
        summaries = {"Total": data.sum(0), "Mean": data.mean(0), "SD": data.std(0, ddof=1), "": data.sum(0)}
        for label in chance.sample(list(summaries), chance.randint(0, 2)):
            lines.insert(chance.choice([0, len(lines)]), [label, *summaries[label].round(2)])
        separator = chance.choice(",;\t")
        text = "".join(separator.join(map(str, line)) + "\n" for line in [["name", "h", "w", "d"], *lines])
        try:
            assert values(read(text).problem) == data.tolist(), text
        except InputError:
            refused += 1
    assert refused <= 2
