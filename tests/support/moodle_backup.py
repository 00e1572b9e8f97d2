"""Reads a Moodle backup by the references that a restore follows. It imports nothing from the product."""

import hashlib
import io
import json
import zipfile
from xml.etree import ElementTree


class Backup:
    def __init__(self, content):
        with zipfile.ZipFile(io.BytesIO(content)) as archive:
            self.contents = {name: archive.read(name) for name in archive.namelist()}
        self.documents = {
            name: ElementTree.fromstring(text)
            for name, text in self.contents.items()
            if name.endswith(".xml")
        }
        folder = self.documents["moodle_backup.xml"].findtext(".//activity/directory")
        activity = self.documents[f"{folder}/quiz.xml"]
        self.context, self.quiz = activity.get("contextid"), activity.find("quiz")
        self.grade_item = self.documents[f"{folder}/grades.xml"].find(".//grade_item")
        listed = {
            one.text for one in self.documents[f"{folder}/inforef.xml"].iterfind(".//question_category/id")
        }
        self.categories = {
            one.get("id"): one
            for one in self.documents["questions.xml"]
            if one.get("id") in listed and one.findtext("contextid") == self.context
        }

    def slots(self):
        """Each slot's marks, and the questions that it draws from."""
        for slot in self.quiz.iter("question_instance"):
            category = self.categories[json.loads(slot.findtext(".//filtercondition"))["questioncategoryid"]]
            found = {one.get("id"): one for one in category.iterfind(".//questions/question")}
            wholes = [Question(one, found) for one in found.values() if one.findtext("parent") == "0"]
            yield float(slot.findtext("maxmark")), wholes

    def files(self, question, area):
        found = {}
        for file in self.documents["files.xml"]:
            place = [file.findtext(name) for name in ("contextid", "itemid", "filearea")]
            if place == [self.context, question.id, area]:
                digest = file.findtext("contenthash")
                content = found[file.findtext("filename")] = self.contents[f"files/{digest[:2]}/{digest}"]
                assert (hashlib.sha1(content).hexdigest(), len(content)) == (
                    digest,
                    int(file.findtext("filesize")),
                )
        return found


class Question:
    def __init__(self, element, category):
        self.id, self.name = element.get("id"), element.findtext("name")
        self.text, self.solution = element.findtext("questiontext"), element.findtext("generalfeedback")
        self.fields = [category[one] for one in element.findtext(".//sequence").split(",")]
        assert {field.findtext("parent") for field in self.fields} == {self.id}

    def as_edited(self):
        """The text that Moodle's editing form shows."""
        text = self.text
        for number, field in enumerate(self.fields, 1):
            text = text.replace(f"{{#{number}}}", field.findtext("questiontext"))
        return text


def stored_answers(field):
    """Whether each is right, its text with any tolerance after a colon, and its feedback."""
    tolerances = {one.findtext("answer"): one.findtext("tolerance") for one in field.iter("numerical_record")}
    for answer in field.iterfind(".//answers/answer"):
        text = answer.findtext("answertext")
        if field.findtext("qtype") == "numerical":
            text += ":" + tolerances[answer.get("id")]
        yield answer.findtext("fraction") == "1", text, answer.findtext("feedback")
