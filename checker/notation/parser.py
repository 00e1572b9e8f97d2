"""A recursive-descent parser for typed numbers, vectors and matrices. It computes; it never executes."""

import re
from typing import NamedTuple

from pcagen.checker.notation import number, values
from pcagen.checker.notation.errors import AmbiguousError, NotationError
from pcagen.checker.notation.number import Numeral
from pcagen.checker.notation.own_words import in_own_words
from pcagen.checker.notation.tokens import Token, tokenize
from pcagen.checker.notation.values import Value
from pcagen.checker.support import limits
from pcagen.checker.support.errors import quoted

_CLOSER = {"(": ")", "[": "]", "{": "}"}
_ROW_ENDS = frozenset((";", "\n", "end", *_CLOSER.values()))
_STARTS = frozenset(("number", "name", "√", *_CLOSER))
_ROOTS = frozenset(("sqrt", "sqr", "root", "rt"))
_QUOTIENTS = frozenset(("rational", "fraction"))
_WRAPPERS = frozenset(("array", "matrix", "c", "t", "transpose", "vector", "list", "tensor", "span", "rbind"))
_WRAPPERS |= {"float64", "float32", "int64", "int32"}
_AXES = {"x": 1, "y": 2, "z": 3, "i": 1, "j": 2, "k": 3}


class Convention(NamedTuple):
    """One way to read what the text leaves open."""

    spaces_separate: bool = True
    plus: bool = True
    dimension: int | None = None
    combination: bool = False


def parse(text: str, convention: Convention) -> Value:
    return Parser(tokenize(text), convention).group("end")


def _label_indices(label: str) -> list[int]:
    if indices := re.findall(r"[0-9]+", label.partition("^")[0]):
        # In v11, v12 the first digit numbers the vector.
        return [
            int(index[-1] if re.fullmatch(r"[uvwae]_?\{?[1-9]{2}\}?", label) else index) for index in indices
        ]
    axis = re.fullmatch(r"(?:μ|mu|m|mean)?[ _{(]*([xyz])[})]?(?:_?bar)?", label.lower())
    return [_AXES[axis[1]]] if axis else []


class Parser:
    def __init__(self, tokens: list[Token], convention: Convention) -> None:
        self.tokens = tokens
        self.convention = convention
        self.at = 0
        self.depth = 0
        self.spaces_separate = False
        # Products look ahead at a bracket. Without this memory nested ones would take exponential time.
        self.brackets: dict[int, tuple[Value, int]] = {}

    @property
    def token(self) -> Token:
        return self.tokens[self.at]

    def take(self, *kinds: str) -> bool:
        if self.tokens[self.at].kind in kinds:
            self.at += 1
            return True
        return False

    def unexpected(self) -> NotationError:
        if self.token.kind == "end":
            return NotationError("ends_early")
        before = self.source(max(0, self.at - 4), self.at)
        if self.token.kind == "\n":
            return NotationError("unexpected_line_break", before=quoted(before))
        entry = "unexpected" if before else "unexpected_start"
        return NotationError(entry, text=quoted(self.token.text), before=quoted(before))

    def source(self, start: int, stop: int) -> str:
        return "".join(" " * token.after_space + token.text for token in self.tokens[start:stop]).strip()

    def deeper(self) -> None:
        self.depth += 1
        if self.depth > 2 * limits.NESTING:
            raise AmbiguousError("too_deep", limit=limits.NESTING)

    def group(self, closer: str) -> Value:
        """Rows up to the closing bracket. Only square brackets make a list of a lone value."""
        outer, rows = self.spaces_separate, []
        while self.token.kind != closer:
            if not self.take(";", "\n"):
                rows.append(self.row())
        self.spaces_separate = outer
        if all(len(row) == 1 for row in rows):
            items = [row[0] for row in rows]
        else:
            items = rows[0] if len(rows) == 1 else list(rows)
        return items[0] if len(items) == 1 and closer != "]" else items

    def row(self) -> list[Value]:
        self.spaces_separate = self.convention.spaces_separate and not self.row_has_commas()
        items = self.labelled()
        while self.token.kind not in _ROW_ENDS:
            if self.take(",", "&"):
                if self.token.kind in _ROW_ENDS:
                    break
            elif not (
                (self.spaces_separate and self.token.after_space)
                or self.token.kind == "label"
                or (isinstance(items[-1], list) and self.token.kind in _CLOSER)
            ):
                raise self.unexpected()
            items += self.labelled()
        return items

    def row_has_commas(self) -> bool:
        depth = 0
        for position in range(self.at, len(self.tokens)):
            kind = self.tokens[position].kind
            if not depth and (kind in _ROW_ENDS or kind in ",&"):
                return kind in ",&"
            depth += (kind in _CLOSER) - (kind in ")]}")
        return False

    def labelled(self) -> list[Value]:
        """One value, or several where "λ1 = λ2 = 3" names it more than once."""
        # Most entries are one bare number, which need not go down through the whole grammar.
        is_negative = self.token.kind == "-"
        digits, after = (self.tokens[min(self.at + is_negative + at, len(self.tokens) - 1)] for at in (0, 1))
        if digits.kind == "number" and after.kind in (",", "]"):
            self.at += 1 + is_negative
            bare = number.literal(digits.text)
            return [number.negate(bare) if is_negative else bare]
        labels = []
        while self.take("label", "="):
            labels.append(self.tokens[self.at - 1].text)
        value = self.sum()
        while self.take("="):
            if self.token.kind != "=":
                value = values.most_exact(value, self.sum())
        # "Y2 = X3" is a component, but "y = 2x" is a line.
        named = "".join(labels)
        names_a_component = (
            any(re.fullmatch(r"(?i)(y|pc)\W?_?\W?\d\}?", label) for label in labels)
            if named
            else self.tokens[self.at - 1].text[-1].isdigit()
        )
        if isinstance(value, dict) and len(value) == 1 and not names_a_component:
            raise NotationError("letter")
        indices = dict.fromkeys(index for label in labels for index in _label_indices(label))
        if "," in named and self.token.kind == "," and self.tokens[self.at + 1].kind != "label":
            # "λ1,2 = 15, 2" lists the two.
            return [value]
        if isinstance(value, Numeral) and indices:
            return [value._replace(label=index) for index in indices]
        return [value]

    def sum(self) -> Value:
        value = self.product()
        while self.token.kind in "+-±" and not self.sign_starts_an_entry():
            value = values.add(value, self.product())
        return value

    def sign_starts_an_entry(self) -> bool:
        """[1 -2] has two entries, and [1 - 2] one."""
        return self.spaces_separate and self.token.after_space and not self.tokens[self.at + 1].after_space

    def product(self) -> Value:
        negative = self.signs()
        start, slash = self.at, None
        value = self.mixed_number() or self.power()
        while True:
            if self.take("*"):
                value, slash = values.multiply(value, self.signed()), None
            elif self.take("/"):
                slash = self.at
                value = values.divide(value, self.signed())
            elif self.touches(value):
                middle, factor = self.at, self.power()
                if slash is not None and isinstance(factor, Numeral):
                    raise self.two_readings(start, slash, middle)
                value = values.multiply(value, factor)
            elif self.take("%"):
                value = values.each(value, number.percentage)
            else:
                return values.each(value, number.negate) if negative else value

    def two_readings(self, start: int, slash: int, middle: int) -> AmbiguousError:
        top, bottom = self.source(start, slash - 1), self.source(slash, middle)
        factor = self.source(middle, self.at)
        first, second = quoted(f"({top}/{bottom})*{factor}"), quoted(f"{top}/({bottom}*{factor})")
        return AmbiguousError("two_readings", first=first, second=second)

    def mixed_number(self) -> Value | None:
        """8 1/3, where a space cannot separate entries."""
        if self.spaces_separate or not self.token.kind == "number" == self.tokens[self.at + 1].kind:
            return None
        ahead = self.tokens[self.at : self.at + 4]
        if [token.text.isdigit() or token.text for token in ahead] != [True, True, "/", True]:
            return None
        whole, top, bottom = (number.literal(ahead[position].text) for position in (0, 1, 3))
        if top.value >= bottom.value:
            return None
        self.at += 4
        return number.add(whole, number.divide(top, bottom))

    def touches(self, left: Value) -> bool:
        """Whether the next token multiplies what came before, with no sign between them."""
        token = self.token
        if token.kind not in _STARTS:
            return False
        if token.kind == "number":
            return isinstance(left, list) or (not token.after_space and self.tokens[self.at - 1].kind in ")}")
        start = self.at
        right = self.atom()
        self.at = start
        if isinstance(right, Numeral) and isinstance(left, Numeral):
            return not (self.spaces_separate and token.after_space)
        return isinstance(left, Numeral) or isinstance(right, Numeral)

    def signs(self) -> bool:
        negative = False
        while (kind := self.token.kind) in "+-±":
            negative ^= kind == "-" or (kind == "±" and not self.convention.plus)
            self.at += 1
        return negative

    def signed(self) -> Value:
        return values.each(self.power(), number.negate) if self.signs() else self.power()

    def power(self) -> Value:
        self.deeper()
        value = self.atom()
        if self.take("^"):
            value = number.power(values.single(value), values.single(self.signed()))
        self.depth -= 1
        return value

    def atom(self) -> Value:
        start, token = self.at, self.token
        if token.kind == "number":
            self.at += 1
            return number.literal(token.text)
        if start not in self.brackets:
            if token.kind not in _STARTS:
                raise self.unexpected()
            self.deeper()
            self.at += 1
            if token.kind in _CLOSER:
                value = self.group(_CLOSER[token.kind])
                self.at += 1
            else:
                value = self.named(token.text)
            self.depth -= 1
            self.brackets[start] = value, self.at
        value, self.at = self.brackets[start]
        return value

    def named(self, word: str) -> Value:
        name = word.lower()
        if name == "√" or name in _ROOTS:
            outer, self.convention = self.convention, self.convention._replace(spaces_separate=False)
            radicand = self.atom()
            self.convention = outer
            return number.root(values.single(radicand))
        if name == "frac":
            return values.divide(self.atom(), self.atom())
        if self.token.kind in _CLOSER and name in (*_WRAPPERS, *_QUOTIENTS, "diag"):
            return self.called(name, self.atom())
        if word[0] == "I" and word[1:].strip("_0123456789") == "" and self.convention.dimension:
            return values.diagonal([number.ONE] * self.convention.dimension)
        if variable := re.fullmatch(r"[xz]\W*_?\W*([0-9]{1,2})\}?|[xyzijk]", name):
            return {int(variable[1]) if variable[1] else _AXES[name]: number.ONE}
        raise NotationError("not_a_number", text=quoted(in_own_words(word)))

    def called(self, name: str, argument: Value) -> Value:
        if name in _WRAPPERS:
            return argument
        entries = list(values.numbers(argument))
        if name == "diag" and len(entries) <= limits.FEATURES:
            return values.diagonal(entries)
        if name in _QUOTIENTS and len(entries) == 2:
            return number.divide(*entries)
        raise NotationError("wrong_arguments", function=quoted(name), count=len(entries))
