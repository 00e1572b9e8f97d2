"""Quizzes for learning management systems, and pages for a browser. This is the registry of exports."""

from typing import NamedTuple

# How many sets of numbers a problem has, unless the plan says.
QUIZ_VARIANTS = 20
PAGE_VARIANTS = 10


class Export(NamedTuple):
    # The module, under this package, whose `export(quiz)` returns the file. It is imported on use.
    writer: str
    suffix: str
    summary: str
    next_step: str
    # If so, each part of a problem gets variants of its own, unless the plan asks for one variant.
    deals_variants: bool = False
    # If so, it marks a sheet that exists, and its function is `export(key, wording)`.
    marks_a_sheet: bool = False
    # If so, it is marked in the browser: it publishes its solutions, nobody can mark an essay in it, and
    # `export` takes the folder of --runtime as well.
    is_a_page: bool = False
    # If so, the site's own language settles which decimal mark it reads.
    takes_decimal_comma: bool = False


_IN_MOODLE = (
    "Next: in your course open More > Question banks, open a bank (Moodle 4: More > Question bank), and\n"
    "choose Import and 'Moodle XML format'. In a quiz, add one random question from each problem's\n"
    "category, and set its maximum mark as above. Give the quiz a closing date and one attempt. Under\n"
    "Review options, untick 'The attempt' in the two middle columns, or students see the solutions at once."
)
EXPORTS = {
    "moodle-quiz": Export(
        "lms.moodle_quiz",
        ".mbz",
        "a finished quiz for Moodle 4.1 or later; students type decimals",
        "Next: in your course open More > Course reuse > Restore, upload the file, and restore it into this\n"
        "course. Then give the quiz a closing date: students see the solutions only after it.",
        takes_decimal_comma=True,
    ),
    "moodle": Export(
        "lms.moodle",
        ".xml",
        "only its questions, for the question bank of any Moodle",
        _IN_MOODLE,
        takes_decimal_comma=True,
    ),
    "stack": Export(
        "lms.stack",
        ".xml",
        "for Moodle with STACK; students type any vector, exact or rounded",
        f"{_IN_MOODLE} The site needs STACK.",
        takes_decimal_comma=True,
    ),
    "canvas": Export(
        "lms.canvas",
        ".zip",
        "a QTI zip; each question asks for one number or one choice",
        "A problem's variants are dealt out among its parts, so that no question answers another.\n"
        "Next: in Canvas open Settings > Import Course Content, and choose 'QTI .zip file'. Give the\n"
        "course a language with a decimal point: in others, Canvas can misread decimals. Students'\n"
        "results hold the solutions, so they are hidden. Show them once the quiz has closed.",
        deals_variants=True,
    ),
    "qti": Export(
        "lms.qti",
        ".zip",
        "QTI 2.1, for OpenOlat and Inspera; students type any vector, in decimals",
        "Next: in OpenOlat open Authoring > Import, and upload it as a test. In Inspera choose Import QTI,\n"
        "and let a question set draw one variant of each problem. Preview it before you publish it.",
    ),
    "gradescope": Export(
        "gradescope",
        ".zip",
        "an autograder for the answer files of a sheet; give its key with --from",
        "Next: in Gradescope make a Programming Assignment, and upload this under Configure Autograder.\n"
        "It holds the key, so keep it from students. They hand in their answer.yaml.",
        marks_a_sheet=True,
    ),
    "scorm": Export(
        "practice.scorm",
        ".zip",
        "the practice page, reporting its score; it alone takes --runtime",
        "Next: add it to your course as a SCORM package. It marks in the browser: use it for practice.",
        is_a_page=True,
    ),
}
