"""Reads the exports back and marks as their systems do. It imports nothing from the product."""

import html
import io
import re
import subprocess
import zipfile
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from xml.etree import ElementTree

FIELD = re.compile(r"\{(\d+):(NUMERICAL|MULTICHOICE|MULTICHOICE_V):(.*?)(?<!\\)\}", re.S)
ANSWER = re.compile(r"(=|%0%)(.+?)(?:(?<![\\&])#(.*))?", re.S)
QTI = {"": "http://www.imsglobal.org/xsd/ims_qtiasiv1p2"}


def shown(markup):
    return " ".join(html.unescape(re.sub(r"<[^>]*>", "", markup)).split())


def _decoded(text):
    return shown(html.unescape(text or "").replace("\\#", "#"))


class Field:
    def __init__(self, weight, kind, body):
        self.weight, self.kind = int(weight), kind
        found = [ANSWER.fullmatch(one).groups() for one in body.split("~")]
        self.answers = [(mark == "=", _decoded(text), _decoded(feedback)) for mark, text, feedback in found]
        self.options = [] if kind == "NUMERICAL" else [text for _, text, _ in self.answers]

    @property
    def width(self):
        return max(len(text.split(":")[0]) for _, text, _ in self.answers)

    def mark(self, response):
        """Whether it is right, and the feedback. A choice is its position. The first match counts."""
        if self.options:
            return self.answers[response][::2]
        typed = Fraction(response)
        return next((outcome for low, high, outcome in self._ranges if low <= typed <= high), (False, ""))

    @cached_property
    def _ranges(self):
        numbers = ((*map(Fraction, text.split(":")), (right, said)) for right, text, said in self.answers)
        return [(value - tolerance, value + tolerance, outcome) for value, tolerance, outcome in numbers]


@dataclass
class ClozePart:
    text: str
    fields: list

    @property
    def weight(self):
        return sum(field.weight for field in self.fields)

    def is_right(self, responses):
        return all(field.mark(one)[0] for field, one in zip(self.fields, responses, strict=True))

    def feedback(self, responses):
        return " ".join(field.mark(one)[1] for field, one in zip(self.fields, responses, strict=True))


def questions(content):
    """Each question of a Moodle XML file, with its category."""
    category = None
    for question in ElementTree.fromstring(content):
        if question.get("type") == "category":
            category = question.findtext("category/text")
        else:
            yield category, question


def cloze_parts(question):
    pieces = re.split(r"<p><strong>(?:\(|&#40;)[a-z]+\)</strong>", question.findtext("questiontext/text"))
    assert not FIELD.search(pieces[0])
    return [
        ClozePart(FIELD.sub("___", piece), [Field(*found) for found in FIELD.findall(piece)])
        for piece in pieces[1:]
    ]


class Item:
    def __init__(self, element):
        self.element = element
        self.text = element.findtext("presentation/material/mattext", namespaces=QTI)
        self.solution = element.findtext("itemfeedback//mattext", namespaces=QTI)
        labels = element.findall(".//render_choice/response_label", QTI)
        self.idents = [label.get("ident") for label in labels]
        self.options = [shown(label.findtext(".//mattext", namespaces=QTI)) for label in labels]
        # Canvas takes every condition on the response for a right answer, whatever its score.
        self.conditions = [
            {child.tag.split("}")[1]: child.text for child in condition}
            for condition in element.iterfind(".//conditionvar", QTI)
            if condition.find("other", QTI) is None
        ]

    def is_right(self, response):
        if self.options:
            return {"varequal": self.idents[response]} in self.conditions
        ranges = [(Fraction(one["vargte"]), Fraction(one["varlte"])) for one in self.conditions]
        return any(low <= Fraction(response) <= high for low, high in ranges)


def canvas_groups(content):
    """Each group's marks and items, found by way of the manifest."""
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        manifest = ElementTree.fromstring(archive.read("imsmanifest.xml"))
        files = [
            ElementTree.fromstring(archive.read(one.get("href"))) for one in manifest.iterfind(".//{*}file")
        ]
    groups = files[0].findall("assessment/section/section", QTI)
    assert {group.findtext(".//selection_number", namespaces=QTI) for group in groups} == {"1"}
    return [
        (
            Fraction(group.findtext(".//points_per_item", namespaces=QTI)),
            list(map(Item, group.findall("item", QTI))),
        )
        for group in groups
    ]


def stack_marks(attempts, folder):
    """Marks each (question, {input: expression}) in Maxima, as {step: (score, finding)}."""
    lines, loaded = ["display2d: false$ linel: 9999$"], None
    for question, answers in attempts:
        if question is not loaded:
            lines.append((loaded := question).findtext("questionvariables/text"))
        lines += [f"{name}: {value};" for name, value in answers.items()]
        for tree in question.iterfind("prt"):
            tests = (
                f"is({node.findtext('sans')} = {node.findtext('tans')})" for node in tree.iterfind("node")
            )
            lines += [tree.findtext("feedbackvariables/text"), f'print("@", [{",".join(tests)}])$']
    script = folder / "marks.mac"
    script.write_text("\n".join(lines), encoding="utf-8")
    command = ["maxima", "--very-quiet", "-r", f'batchload("{script.as_posix()}")$ quit()$']
    output = subprocess.run(
        command, capture_output=True, text=True, check=True, stdin=subprocess.DEVNULL
    ).stdout
    found = re.findall(r"^@ \[(.*)\]", output, re.M)
    assert len(found) == sum(len(question.findall("prt")) for question, _ in attempts), output[-600:]
    results = iter(found)
    return [
        dict(_walked(tree, next(results).split(",")) for tree in one.iterfind("prt")) for one, _ in attempts
    ]


def _walked(tree, outcomes):
    nodes, at = tree.findall("node"), 0
    while at >= 0:
        branch = outcomes[at]
        score, note, at = (nodes[at].findtext(branch + name) for name in ("score", "answernote", "nextnode"))
        at = int(at)
    step, finding = note.split("-", 1)
    return step, (float(score), finding)
