"""Shares a long run between the machine's cores."""

import gc
import os
import pickle
import signal
import sys
from collections.abc import Callable, Container, Iterable, Iterator, Mapping
from contextlib import contextmanager
from io import BytesIO
from itertools import chain
from pathlib import Path
from typing import Any, TypeVar

from pcagen.checker.support.command import STOP_SIGNALS
from pcagen.checker.support.errors import InputError

Result = TypeVar("Result")

# Starting a worker costs about as much as a few variants.
_FEWEST_EACH = 16
_FEWEST_BATCHES_EACH, _BATCHES_EACH = 4, 16
# Set in a worker only.
_job: Callable[[int], Any]
_inherited: Container[int]


def in_parallel(
    job: Callable[[int], Result],
    count: int,
    inherited: Iterable[object] = (),
    fewest_each: int = _FEWEST_EACH,
) -> Iterator[Result]:
    """job(0), job(1) and so on, in order.

    Where a result holds one of `inherited`, that is not copied, unless it is of a built-in type.
    """
    with started(job, count, inherited, fewest_each) as results:
        yield from results


@contextmanager
def started(
    job: Callable[[int], Result],
    count: int,
    inherited: Iterable[object] = (),
    fewest_each: int = _FEWEST_EACH,
) -> Iterator[Iterator[Result]]:
    """`in_parallel`, for a caller that has other work to do before it takes the results."""
    workers = min(_usable_cores(), count // fewest_each)
    if workers < 2:
        yield map(job, range(count))
        return
    from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
    from multiprocessing import get_context

    # The first fills the caches that the workers inherit.
    first = job(0)
    # An object has the same id in a forked worker.
    by_id = {id(one): one for one in inherited}
    pool = ProcessPoolExecutor(workers, get_context("fork"), _start, (job, by_id))
    size = max(1, fewest_each // _FEWEST_BATCHES_EACH, count // (workers * _BATCHES_EACH))
    try:
        # A pool that is interrupted while it starts can hang.
        before = signal.pthread_sigmask(signal.SIG_BLOCK, STOP_SIGNALS)
        try:
            batches = pool.map(_run, (range(count)[at : at + size] for at in range(1, count, size)))
        finally:
            signal.pthread_sigmask(signal.SIG_SETMASK, before)
        yield chain([first], (result for batch in batches for result in _Unpacker(batch, by_id).load()))
    except BrokenExecutor:
        raise InputError("A worker process was stopped, perhaps for lack of memory.", "Try again.") from None
    finally:
        pool.shutdown(cancel_futures=True)


def _usable_cores() -> int:
    """Only a forked worker starts at once, and a fork is safe only on Linux, with no other thread running."""
    if sys.platform != "linux" or sum(1 for _ in Path("/proc/self/task").glob("*")) != 1:
        return 1
    return len(os.sched_getaffinity(0))


def _start(job: Callable[[int], Any], inherited: Container[int]) -> None:
    global _job, _inherited
    _job, _inherited = job, inherited
    # A collection would touch every object of the parent's, and so copy all its memory.
    gc.freeze()
    # Ctrl-C stays blocked, since it is the parent's to report. The pool ends a worker with SIGTERM.
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    signal.pthread_sigmask(signal.SIG_UNBLOCK, [signal.SIGTERM])


def _run(indices: range) -> bytes:
    packed = BytesIO()
    _Packer(packed).dump([*map(_job, indices)])
    return packed.getvalue()


class _ById:
    """In a pickle, it stands for the function that finds an inherited object."""


class _Packer(pickle.Pickler):
    # Unlike persistent_id, this is not called for each string and number.
    def reducer_override(self, obj: object) -> Any:
        return (_ById, (id(obj),)) if id(obj) in _inherited else NotImplemented


class _Unpacker(pickle.Unpickler):
    def __init__(self, packed: bytes, inherited: Mapping[int, object]) -> None:
        super().__init__(BytesIO(packed))
        self._inherited = inherited

    def find_class(self, module: str, name: str) -> Any:
        is_by_id = (module, name) == (__name__, _ById.__name__)
        return self._inherited.__getitem__ if is_by_id else super().find_class(module, name)
