"""Reads a QTI 2.1 package and marks by the standard's rules. It imports nothing from the product."""

import io
import math
import zipfile
from xml.etree import ElementTree


def _name(element):
    return element.tag.split("}")[1]


def _logic(decides):
    """One operand may decide it, although another is NULL."""
    return lambda *values: decides if decides in values else None if None in values else not decides


def _strict(operation):
    return lambda *values: None if None in values else operation(*values)


OPERATORS = {
    "and": _logic(False),
    "or": _logic(True),
    "isNull": lambda value: value is None,
    "not": _strict(lambda value: not value),
    "sum": _strict(lambda *values: sum(values)),
    "product": _strict(lambda *values: math.prod(values)),
    "subtract": _strict(lambda left, right: left - right),
    "power": _strict(pow),
    "round": _strict(lambda value: math.floor(value + 0.5)),
    "gt": _strict(lambda left, right: left > right),
    "gte": _strict(lambda left, right: left >= right),
    "lte": _strict(lambda left, right: left <= right),
    "match": _strict(lambda left, right: left == right),
}
BASE_TYPES = {"float": float, "identifier": str, "boolean": "true".__eq__}


def _value(element, variables):
    name, operands = _name(element), [_value(child, variables) for child in element]
    if name == "baseValue":
        return BASE_TYPES[element.get("baseType")](element.text)
    if name == "variable":
        return variables[element.get("identifier")]
    if name == "anyN":
        return int(element.get("min")) <= operands.count(True) <= int(element.get("max"))
    return OPERATORS[name](*operands)


def _run(rules, variables):
    for rule in rules:
        if _name(rule) == "setOutcomeValue":
            variables[rule.get("identifier")] = _value(rule[0], variables)
            continue
        for branch in rule:
            if _name(branch) == "responseElse":
                _run(branch, variables)
            elif _value(branch[0], variables):
                _run(branch[1:], variables)
                break


class Item:
    def __init__(self, path, content):
        self.path, self.root = path, ElementTree.fromstring(content)
        self.body = self.root.find("{*}itemBody")
        declared = self.root.findall("{*}responseDeclaration")
        self.kinds = {one.get("identifier"): one.get("baseType") for one in declared}
        self.key = {one.get("identifier"): one.findtext(".//{*}value") for one in declared}
        # The places to answer each part, in the order in which they are shown.
        self.parts = {}
        for one in self.body.iterfind(".//*[@responseIdentifier]"):
            self.parts.setdefault(one.get("responseIdentifier").split("_")[1], []).append(one)

    def responses(self, answers):
        """For each part, what is typed into its boxes, or the position of its choice, or None for a blank."""
        found = {}
        for places, answer in zip(self.parts.values(), answers, strict=True):
            if answer is not None:
                typed = [places[0][answer].get("identifier")] if isinstance(answer, int) else answer
                found |= zip((one.get("responseIdentifier") for one in places), typed, strict=True)
        return found

    def outcomes(self, responses):
        variables = {
            name: BASE_TYPES[kind](responses[name]) if responses.get(name) else None
            for name, kind in self.kinds.items()
        }
        _run(self.root.find("{*}responseProcessing"), variables)
        return variables

    def verdicts(self, answers):
        outcomes = self.outcomes(self.responses(answers))
        return [outcomes[f"RIGHT_{letter}"] for letter in self.parts]


def sections(content):
    """The items of each section of the test, found by way of the manifest."""
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        manifest = ElementTree.fromstring(archive.read("imsmanifest.xml"))
        listed = {one.get("href") for one in manifest.iterfind(".//{*}file")}
        assert listed == set(archive.namelist()) - {"imsmanifest.xml"}
        test = manifest.find(".//{*}resource[@type='imsqti_test_xmlv2p1']").get("href")
        found = ElementTree.fromstring(archive.read(test)).findall(".//{*}assessmentSection")
        assert {one.find("{*}selection").get("select") for one in found} == {"1"}
        paths = [[ref.get("href") for ref in one.iterfind("{*}assessmentItemRef")] for one in found]
        return [[Item(path, archive.read(path)) for path in section] for section in paths]
