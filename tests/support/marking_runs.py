"""Runs pcacheck on a class, and reads what it wrote."""

import csv
import os
import zipfile

from click.testing import CliRunner

from pcagen.checker.cli import main

# Three students' problems, as (data, mean, covariance, eigenvalues).
PROBLEMS = (
    ("[[1, 2], [2, 4], [3, 6]]", "[2, 4]", "[[1, 2], [2, 4]]", "[5, 0]"),
    ("[[9, 1], [6, 2], [3, 3]]", "[6, 2]", "[[9, -3], [-3, 1]]", "[10, 0]"),
    ("[[0, 7], [3, 11], [6, 15]]", "[3, 11]", "[[9, 12], [12, 16]]", "[25, 0]"),
)
NAMES = {"s1": "Student One", "s2": "Student Two", "s3": "Student Three"}


def exercise(number, id=1, extra="", problem=True, **changes):
    data, *values = PROBLEMS[number]
    answer = dict(zip(("mean", "covariance", "eigenvalues"), values, strict=True)) | changes
    lines = [f"- id: {id}", *[f"  problem: {{data: {data}}}"] * problem, *filter(None, [extra]), "  answer:"]
    return "\n".join([*lines, *(f"    {step}: {text}" for step, text in answer.items())]) + "\n"


def answers(number=0, student="", name="", **changes):
    """Right answers to one of the PROBLEMS, but for the changes."""
    return f'student: "{student}"\nname: "{name}"\nexercises:\n{exercise(number, **changes)}'


def key(names=None, option="roster"):
    """Each problem is worth 1 + 2 + 3. Without names, everybody has the first."""
    marks = "  marks: {mean: 1, covariance: 2, eigenvalues: 3}"
    if names is None:
        return f"exercises:\n{exercise(0, extra=marks)}"
    students = ", ".join(f'"{id}": "{name}"' for id, name in names.items())
    exercises = [exercise(number, extra=f'{marks}\n  student: "{id}"') for number, id in enumerate(names)]
    return f"options: {{{option}: x}}\nstudents: {{{students}}}\nexercises:\n" + "".join(exercises)


def pcacheck(*arguments):
    return CliRunner().invoke(main, [str(one) for one in arguments], catch_exceptions=False)


def rows_of(path):
    with path.open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


class Desk:
    """A teacher's folder, with key.yaml, the submissions in inbox/ or inbox.zip, and out/."""

    def __init__(self, folder):
        self.folder, self.out, self.inbox = folder, folder / "out", folder / "inbox"
        self.write("key.yaml", key(NAMES))

    def write(self, name, content):
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return path

    def files(self, files):
        """Each is a minute newer than the one before."""
        for minute, (name, content) in enumerate(files.items()):
            os.utime(self.write(f"inbox/{name}", content), (1.7e9 + 60 * minute,) * 2)
        return self

    def zip(self, files, same_time=False):
        self.inbox = self.folder / "inbox.zip"
        with zipfile.ZipFile(self.inbox, "w") as archive:
            for minute, (name, content) in enumerate(files.items()):
                time = (2023, 3, 1, 9, 0 if same_time else minute, 0)
                archive.writestr(zipfile.ZipInfo(name, time), content, zipfile.ZIP_DEFLATED)
        return self

    def run(self, *options):
        return pcacheck(self.inbox, "--key", self.folder / "key.yaml", "--out", self.out, *options)

    def grades(self, *options):
        result = self.run(*options)
        assert result.exit_code == 0, result.output
        return {row["student"]: row for row in rows_of(self.out / "grades.csv")}

    def marks(self, *options):
        """Student → (their score, or their status if they have none, and then their flags)."""
        return {
            id: (float(row["score"]) if row["score"] else row["status"], *row["flags"].split())
            for id, row in self.grades(*options).items()
        }

    def feedback(self, student):
        return (self.out / "feedback" / f"{student}.txt").read_text(encoding="utf-8-sig")


def blackboard(name, user, files, minute=0, typed="", word="attempt"):
    """The files of one attempt, and its receipt."""
    start = f"hw_3_{user}_{word}_2023-03-01-09-{minute:02}-00"
    receipt = (
        f"Name: {name} ({user})\nAssignment: hw_3\nCurrent Grade: Needs Grading\n\nSubmission Field:\n"
        f"{typed or 'There is no student submission text data for this assignment.'}\n\n"
        "Comments:\nThere are no student comments for this assignment.\n\nFiles:\n"
    )
    return {f"{start}.txt": receipt} | {f"{start}_{file}": content for file, content in files.items()}


def moodle(name, number, file="answer.yaml"):
    return f"{name}_{number}_assignsubmission_file/{file}"
