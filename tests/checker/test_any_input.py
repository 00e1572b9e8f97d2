"""The reader and the parser raise only their own errors, and nothing typed can act on the terminal."""

from fuzzing import PIECES, check_entries, check_file
from hypothesis import given, settings
from hypothesis import strategies as st

from pcagen.checker.questions import QUESTIONS

MATHS = st.lists(st.sampled_from(PIECES), max_size=12).map("".join)
KEYS = [
    "problem",
    "data",
    "answer",
    "claims",
    "marks",
    "exercises",
    "- id",
    "working",
    "format",
    "keep",
    *QUESTIONS,
]
LINES = st.tuples(st.sampled_from(["", "  ", "    ", "\t"]), st.sampled_from(KEYS), st.just(": "), MATHS).map(
    "".join
)
NUMBERS = st.lists(st.sampled_from([0, 1, -1, 2, 0.5, 1e-12, 1e12]), min_size=2, max_size=2)
seeded = settings(derandomize=True, max_examples=200, deadline=None)


@seeded
@given(st.lists(MATHS | st.text() | NUMBERS.map(str), min_size=1, max_size=3), st.integers(0, 200))
def test_any_entry_gets_a_verdict(texts, choice):
    check_entries(texts, choice)


@seeded
@given(st.lists(LINES, max_size=8).map(lambda lines: "\n".join(lines).encode()) | st.binary())
def test_any_file_is_graded_or_refused(data):
    check_file(data)


@seeded
@given(
    st.sampled_from(["data", "covariance"]),
    st.lists(NUMBERS, min_size=1, max_size=3),
    st.booleans(),
    st.dictionaries(
        st.sampled_from([*QUESTIONS]), NUMBERS | st.lists(NUMBERS, min_size=2, max_size=3) | st.just(1)
    ),
)
def test_any_numbers_are_graded(kind, rows, standardize, steps):
    typed = "".join(f"  {name}: {value}\n" for name, value in steps.items())
    for block in ("answer", "claims"):
        check_file(f"problem:\n  {kind}: {rows}\n  standardize: {standardize}\n{block}:\n{typed}".encode())
