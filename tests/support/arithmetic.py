"""Reads the LaTeX of a worked solution back as numbers, to see whether what it shows is true."""

import ast
import re
from functools import cache
from itertools import pairwise

import numpy as np

_MATRIX = re.compile(r"\\begin\{([bv]?)matrix\}(.*?)\\end\{\1matrix\}", re.S)
_DECIMAL = re.compile(r"\d+\.(\d+)")
_FUNCTIONS = {
    "V": lambda *entries: np.squeeze(np.array(entries, float)),
    "D": np.linalg.det,
    "S": lambda x: max(x, 0) ** 0.5,
}


def formulas(markdown):
    # R has a use of its own for the dollar sign.
    markdown = re.sub(r"(?ms)^```$.*?^```$", "", markdown)
    return [display or inline for display, inline in re.findall(r"\$\$(.+?)\$\$|\$(.+?)\$", markdown, re.S)]


def _as_tuples(found):
    rows = "".join(f"({line.replace('&', ',')},)," for line in found[2].split(r"\\"))
    return f"(D(({rows})))" if found[1] == "v" else f"({rows})"


def chains(tex):
    """Each equation of a formula, as [side, relation, side, …]."""
    tex = re.sub(
        r"\\(begin|end)\{aligned\}|\\left|\\right|\\\\ &\\quad \{\}", "", _MATRIX.sub(_as_tuples, tex)
    )
    lines = re.sub(r"\\\\\s*&(?!\\;)", " ", tex).replace("&", " ").split(r"\\")
    return [[piece.strip() for piece in re.split(r"(=|\\approx|\\to\b)", line)] for line in lines]


class _Vectors(ast.NodeTransformer):
    def visit_Tuple(self, node):
        return ast.Call(ast.Name("V", ast.Load()), [self.visit(entry) for entry in node.elts], [])


@cache
def _compiled(side):
    """The side as Python, with its decimals taken out as d[0], d[1] …; None if it is not all numbers."""
    text = side.replace("[", "(").replace("]", ")").replace(r"\cdot ", "*").replace(r"\times", "*")
    text = text.replace(r"\frac{", "(F{").replace(r"\sqrt", "S").replace(r"\pm", "+P*").replace("^", "**")
    while "F{" in text:
        # The innermost fraction whose parts hold no further braces but those of roots and powers.
        text, count = re.subn(r"(S|\*\*)\{([^{}]*)\}", r"\1(\2)", text)
        text, more = re.subn(r"F\{([^{}]*)\}\{([^{}]*)\}", r"(\1)/(\2))", text)
        if not count + more:
            return None
    text = re.sub(r"\\lambda(?!_)|\\mu", "(L)", text).replace("{", "(").replace("}", ")").replace(" ", "")
    if not re.fullmatch(r"[-+*/(),.\dSDPL]+", text) or re.search(r"[P](?!\*)|[SD](?!\()|^\(?L\)?$", text):
        return None
    text = re.sub(r"(?<=[\d)])(?=[(S])", "*", text)
    decimals = list(_DECIMAL.finditer(text))
    numbers = iter(range(len(decimals)))
    tree = _Vectors().visit(ast.parse(_DECIMAL.sub(lambda _: f"d[{next(numbers)}]", text), mode="eval"))
    code = compile(ast.fix_missing_locations(tree), "side", "eval")
    return code, np.array([float(one[0]) for one in decimals]), [10.0 ** -len(one[1]) / 2 for one in decimals]


def value(side, sign=1, unknown=1.37):
    """The number, vector or matrix, and how far rounding its decimals can have moved it."""
    if not (compiled := _compiled(side)):
        return None
    code, decimals, halves = compiled

    def at(numbers):
        return np.array(eval(code, {**_FUNCTIONS, "d": numbers, "P": sign, "L": unknown}), float)

    middle = at(decimals)
    return middle, sum(
        np.maximum(*(abs(at(decimals + way * step) - middle) for way in (1, -1))) for step in np.diag(halves)
    )


def _agree(left, right, rounded):
    (a, slack_a), (b, slack_b) = left, right
    slack = 1e-9 * (1 + np.abs(a).max()) + (1.1 * (slack_a + slack_b) if rounded else 0)
    return np.shape(a) == np.shape(b) and (np.abs(a - b) <= slack).all()


def _same_solutions(left, right):
    def rank(matrix):
        matrix = np.atleast_2d(matrix)
        return np.linalg.matrix_rank(matrix / (np.abs(matrix).max() or 1), 1e-9)

    return rank(left[0]) == rank(right[0]) == rank(np.vstack([left[0], right[0]]))


def check_arithmetic(markdown, known):
    """Asserts every link between sides that are numbers or that `known` names, and returns their count."""
    count = 0
    for chain in (chain for tex in formulas(markdown) for chain in chains(tex)):
        if chain[-1] == "0" and re.search(r"\\lambda(?!_)|\\mu", chain[0]):
            continue
        for sign in (1, -1) if r"\pm" in "".join(chain) else (1,):
            values = [(known[side], 0) if side in known else value(side, sign) for side in chain[::2]]
            for first, second in pairwise(i for i, found in enumerate(values) if found):
                between = chain[2 * first + 1 : 2 * second : 2]
                left, right = values[first], values[second]
                if r"\to" in between:
                    assert "." in chain[2 * first] + chain[2 * second] or _same_solutions(left, right), chain
                else:
                    assert _agree(left, right, r"\approx" in between), (chain, left, right)
                count += 1
    return count
