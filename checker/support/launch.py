"""Where the installed commands start. They own their process, so they may end it sooner than Python would."""

import atexit
import gc
import os
import sys
from contextlib import suppress
from importlib import import_module


def pcacheck() -> None:
    _launch("pcagen.checker.cli")


def pcagen() -> None:
    _launch("pcagen.generator.cli")


def _launch(module: str) -> None:
    codes: list[object] = []
    # What is registered first runs last, after the libraries have cleared up.
    atexit.register(_leave, codes)
    # What imports make lives to the end, so there is nothing to collect.
    gc.disable()
    main = import_module(module).main
    gc.freeze()
    gc.enable()
    try:
        main()
    except SystemExit as end:
        codes.append(end.code)
        raise


def _leave(codes: list[object]) -> None:
    """All that is left is to free each object in turn. After a crash or a failed write, Python does that."""
    if codes and isinstance(codes[0], int):
        with suppress(OSError, ValueError):
            for stream in filter(None, (sys.stdout, sys.stderr)):
                stream.flush()
            os._exit(codes[0])
