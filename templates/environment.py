"""The jinja2 environments: one for each way of escaping, chosen by a template's file name."""

import re
import zlib
from collections.abc import Callable, Iterable
from functools import cached_property, partial, reduce
from pathlib import Path
from typing import Any

import jinja2
from jinja2.sandbox import ImmutableSandboxedEnvironment

from pcagen.templates.errors import BrokenTemplateError
from pcagen.templates.escaping import Markdown, Tex, as_markdown, concatenated, inline_maths, joined, trimmed
from pcagen.templates.phrases import ENGLISH, Phrasebook, places_in
from pcagen.templates.tables import BUILT_IN, Tables
from pcagen.templates.tracebacks import place_of, reason_for

_MARKUP = (".html", ".xml", ".svg")
# The names of the values that a sentence can use, and its symbols.
_Mentions = tuple[set[str], dict[str, Tex]]


class Wording:
    """The templates, with those in the folder `overrides` taking the place of the built-in ones."""

    def __init__(
        self, overrides: Path | None = None, symbols: str = "default", language: str = ENGLISH
    ) -> None:
        self.overrides = overrides
        self._preset = symbols
        self._folders = [overrides, BUILT_IN] if overrides else [BUILT_IN]
        self._environments: dict[str, jinja2.Environment] = {}
        self._templates: dict[str, jinja2.Template] = {}
        self._mentions: dict[str, _Mentions] = {}
        self.table = Tables(overrides, language).table
        self.phrases = Phrasebook(self.table, language)

    def render(self, name: str, /, **values: object) -> str:
        text: str = self._guarded(name, lambda: self._template(name).render(values))
        return text

    def macros(self, name: str) -> Any:
        """The macros and top-level variables of a template, as attributes."""
        return _Macros(self._guarded(name, lambda: self._template(name).module), partial(self._guarded, name))

    def say(self, key: str, /, **values: object) -> Markdown:
        """A sentence of a table that is written in Markdown. `{sym_mean}` stands for a symbol."""
        names, symbols = self._mentions.get(key) or self._mentions.setdefault(key, self._mentioned_in(key))
        escaped = {name: as_markdown(values[name]) for name in names if name in values}
        return Markdown(self.phrases.say(key, **symbols, **escaped))

    def say_from(self, table: str) -> Callable[..., Markdown]:
        """`say` for the entries of one table, or of one group in it, by their short names."""
        return lambda key, /, **values: self.say(f"{table}.{key}", **values)

    def listed(self, items: Iterable[object], link: str = "comma") -> Markdown:
        """Items in running text, joined as the entry `link` of lists.yaml says."""
        first, *others = [Markdown(as_markdown(item)) for item in items] or [Markdown()]
        return reduce(lambda items, item: self.say(f"lists.{link}", items=items, item=item), others, first)

    def _mentioned_in(self, key: str) -> _Mentions:
        names = {name for name, _ in places_in(str(self.phrases.entry(key)))[1]}
        return {"count", *names}, {
            f"sym_{one}": tex for one, tex in self.symbols.items() if f"sym_{one}" in names
        }

    def step_name(self, step: str, table: str = "") -> str:
        """A step's title, unless a teacher's step_names.yaml renames it. All components share one table."""
        numbered = re.fullmatch(r"(pc|choice|extra)(\d+)", step)
        family, number = numbered.groups() if numbered else (step, "")
        renamed = self.table("step_names.yaml")
        if step in renamed or family in renamed:
            return str(renamed[step] if step in renamed else f"{renamed[family]} {number}")
        return self.phrases.say(f"{table or f'steps/{family}'}.title", number=number)

    @cached_property
    def symbols(self) -> dict[str, Tex]:
        presets = self.table("symbols.yaml")
        return {name: Tex(tex) for name, tex in (presets["default"] | presets[self._preset]).items()}

    def _template(self, name: str) -> jinja2.Template:
        if name not in self._templates:
            kind = _kind_of(name)
            if kind not in self._environments:
                self._environments[kind] = self._environment(kind)
            template = self._templates[name] = self._environments[kind].get_template(name)
            # Each rendering copies them, which is slow for jinja2's own chain of mappings.
            template.globals = dict(template.globals)
        return self._templates[name]

    def _environment(self, kind: str) -> jinja2.Environment:
        # jinja2's own delimiters would turn LaTeX's \lambda_{{ x }} into \lambda_12.
        environment = (ImmutableSandboxedEnvironment if self.overrides else jinja2.Environment)(
            variable_start_string="<<",
            variable_end_string=">>",
            block_start_string="<%",
            block_end_string="%>",
            comment_start_string="<#",
            comment_end_string="#>",
            trim_blocks=True,
            lstrip_blocks=True,
            keep_trailing_newline=True,
            undefined=jinja2.StrictUndefined,
            autoescape=kind == "markup",
            finalize=as_markdown if kind == "markdown" else None,
            loader=jinja2.FileSystemLoader(self._folders, encoding="utf-8-sig"),
            auto_reload=False,
            bytecode_cache=None if self.overrides else _compiled_templates(kind),
        )
        say = self.say if kind == "markdown" else self.phrases.say
        environment.globals.update(sym=self.symbols, say=say)
        if kind == "markdown":
            # Macros and set blocks join their output with concat, so their results are not escaped twice.
            environment.concat = concatenated  # type: ignore[method-assign]
            environment.filters.update(join=joined, trim=trimmed, tex=Tex, markdown=Markdown)
            environment.filters.update(
                code=lambda word: Markdown(f"`{word}`"), maths=inline_maths, listed=self.listed
            )
            environment.globals.update(say_from=self.say_from, separator=self.phrases.numbers(", "))
            environment.globals.update(colon=Markdown(self.phrases.say("language.colon")))
        return environment

    def _guarded(self, name: str, action: Callable[..., Any], /, *args: object, **kwargs: object) -> Any:
        try:
            return action(*args, **kwargs)
        except Exception as error:
            # A template can raise anything. With no overrides, that is our bug and not the teacher's.
            if self.overrides is None or isinstance(error, BrokenTemplateError):
                raise
            place = place_of(error, self.overrides, name)
            raise BrokenTemplateError.unusable(reason_for(error), place) from error


class _Macros:
    def __init__(self, module: object, guarded: Callable[..., Any]) -> None:
        self._module = module
        self._guarded = guarded

    def __getattr__(self, name: str) -> Any:
        value = self._guarded(getattr, self._module, name)
        return partial(self._guarded, value) if callable(value) else value


def _kind_of(name: str) -> str:
    suffix = Path(name.removesuffix(".j2")).suffix
    return "markdown" if suffix == ".md" else "markup" if suffix in _MARKUP else "plain"


def _compiled_templates(kind: str) -> jinja2.BytecodeCache | None:
    """Compiling the templates takes longer than printing a sheet, so the result is kept between runs.

    jinja2 keeps it in a temporary folder of the user's own, and compiles again when a template changes. It
    cannot see a change in the environment's settings, hence the checksum of this file.
    """
    settings = zlib.crc32(Path(__file__).read_bytes() + jinja2.__version__.encode())
    try:
        return jinja2.FileSystemBytecodeCache(pattern=f"pcagen-{kind}-{settings:x}-%s")
    except (OSError, RuntimeError):
        return None
