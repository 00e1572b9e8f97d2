"""The typst compiler, and the fonts that a text needs."""

import re
import struct
import threading
import unicodedata
import zlib
from functools import cache
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING, Literal

from pcagen.checker.support.errors import InputError
from pcagen.generator.formats.typst_maths import literal
from pcagen.templates.tables import BUILT_IN

if TYPE_CHECKING:
    import typst

# Outside these ranges, which typst's own fonts cover, a character has to be tried.
_UNCERTAIN = re.compile("[^\0-\u017fΑ-ΡΣ-Ωα-ω–—‘’“”…′‖₁₂→−∑√≈≠≤≥⊤⋅⋮⋯𝐀-𝐳𝟎-𝟗]")
# Two pixels to each CSS pixel.
_PPI = 192
# Typst reuses a paragraph of an earlier document only if it comes from the same place in the source.
# All that `eval` makes comes from one place.
_EVALUATE = '#let evaluate(source) = eval(source, mode: "markup")\n#evaluate'
_threads = threading.local()


@cache
def available() -> bool:
    return find_spec("typst") is not None


def require() -> None:
    if not available():
        raise InputError(
            "PDF and PNG files need the typst package, which is not installed (Windows on ARM has none).",
            "Use --format html and print from the browser, or --format tex; or run `pip install typst`.",
        )


def typeset(source: str, folder: Path | None = None, format: Literal["pdf", "png"] = "pdf") -> bytes:
    """The source can read files, such as a logo, in `folder` alone, which is an absolute path.

    Safe on several threads at once: each has its own compiler, and typst releases the GIL.
    """
    unusual = [char for char in _uncertain(source) if not _has_glyph(char, False)]
    for char in missing("".join(unusual)):
        source = source.replace(char, code_point(char))
    program = f"{_EVALUATE}({literal(source)})".encode()
    output = _compiler(bool(unusual), folder or BUILT_IN).compile(program, format=format, ppi=_PPI)
    assert isinstance(output, bytes)
    return _with_resolution(output) if format == "png" else output


def load() -> None:
    """To be called before `typeset` runs on another thread, which would wait for the GIL after each file."""
    require()
    _fonts(False)


def _with_resolution(image: bytes) -> bytes:
    """Typst leaves out a PNG's pHYs chunk, without which Word shows the picture at twice its size."""
    per_meter = round(_PPI / 0.0254)
    chunk = struct.pack(">4sIIB", b"pHYs", per_meter, per_meter, 1)
    header, rest = image[:33], image[33:]
    return header + struct.pack(">I", 9) + chunk + struct.pack(">I", zlib.crc32(chunk)) + rest


def missing(text: str) -> set[str]:
    """The characters that no font here has. `typeset` prints their code points rather than boxes."""
    return {char for char in _uncertain(text) if not (_has_glyph(char, False) or _has_glyph(char, True))}


def _uncertain(text: str) -> set[str]:
    return set(_UNCERTAIN.findall(text))


def code_point(char: str) -> str:
    return f"[U+{ord(char):04X}]"


def svg_source(svg: str) -> str:
    """A page of the picture's own size."""
    return f'#set page(width: auto, height: auto, margin: 0pt)\n#image(bytes({literal(svg)}), format: "svg")'


@cache
def _has_glyph(char: str, system_fonts: bool) -> bool:
    import typst

    if unicodedata.category(char) == "Cf":
        return True
    try:
        # Only under PDF/A does typst say that a glyph is missing.
        _compiler(system_fonts, BUILT_IN).compile(f"#{literal(char)}".encode(), pdf_standards=["a-2b"])
    except typst.TypstError as error:
        return "could not be displayed" not in error.message
    return True


@cache
def _fonts(system_fonts: bool) -> "typst.Fonts":
    """Searching the system's fonts takes longer than typesetting a sheet, so it waits until it is needed."""
    import typst

    return typst.Fonts(include_system_fonts=system_fonts)


def _compiler(system_fonts: bool, folder: Path) -> "typst.Compiler":
    require()
    import typst

    compilers: dict[tuple[bool, Path], typst.Compiler] = vars(_threads).setdefault("compilers", {})
    if (system_fonts, folder) not in compilers:
        compilers[system_fonts, folder] = typst.Compiler(root=folder, font_paths=_fonts(system_fonts))
    return compilers[system_fonts, folder]
