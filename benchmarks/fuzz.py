"""Fuzzes the maths parser or the file reader, guided by coverage. Needs `pip install atheris`.

Usage: python benchmarks/fuzz.py entries|file [SECONDS]
"""

import sys
import tempfile
from pathlib import Path

import atheris

ROOT = Path(__file__).parents[1]
sys.path.insert(0, str(ROOT / "tests" / "support"))

with atheris.instrument_imports(include=["pcagen"]):
    from fuzzing import PIECES, check_entries, check_file

    import pcagen.checker.audit  # noqa: F401  (loaded on use, which would be too late to instrument it)


def entries(data):
    check_entries(data[1:].decode(errors="replace").split("@")[:4], data[0] if data else 0)


target = {"entries": entries, "file": check_file}[sys.argv[1]]
with tempfile.TemporaryDirectory() as scratch:
    corpus, words = Path(scratch, "corpus"), Path(scratch, "words")
    corpus.mkdir()
    seeds = [path.read_bytes() for path in (ROOT / "problem_bank").glob("*.yaml")]
    if target is entries:
        values = [line.partition(b": ")[2] for seed in seeds for line in seed.splitlines() if b"[" in line]
        seeds = [bytes([index % 90]) + value + b"@[3, 2]" for index, value in enumerate(values)]
    for index, seed in enumerate(seeds):
        (corpus / str(index)).write_bytes(seed)
    escaped = ("".join(f"\\x{byte:02x}" for byte in piece.encode()) for piece in PIECES)
    words.write_text("".join(f'"{piece}"\n' for piece in escaped))
    seconds = int(sys.argv[2]) if sys.argv[2:] else 600
    atheris.Setup(
        [sys.argv[0], f"-max_total_time={seconds}", "-timeout=5", f"-dict={words}", str(corpus)], target
    )
    atheris.Fuzz()
