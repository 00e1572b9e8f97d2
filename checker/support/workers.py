"""Shares a long run between the machine's cores."""

import os
import signal
import sys
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any, TypeVar

from pcagen.checker.support.command import STOP_SIGNALS
from pcagen.checker.support.errors import InputError

Result = TypeVar("Result")

# Starting a worker costs about as much as a few variants.
_FEWEST_EACH = 16
_BATCH = 4
# Set in a worker only.
_job: Callable[[int], Any]


def shared(job: Callable[[int], Result], count: int) -> Iterator[Result]:
    """job(0), job(1) and so on, in order."""
    workers = min(_usable_cores(), count // _FEWEST_EACH)
    if workers < 2:
        yield from map(job, range(count))
        return
    from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
    from multiprocessing import get_context

    # The first fills the caches that the workers inherit.
    yield job(0)
    pool = ProcessPoolExecutor(workers, get_context("fork"), _start, (job,))
    try:
        # A pool that is interrupted while it starts can hang.
        before = signal.pthread_sigmask(signal.SIG_BLOCK, STOP_SIGNALS)
        try:
            results = pool.map(_run, range(1, count), chunksize=_BATCH)
        finally:
            signal.pthread_sigmask(signal.SIG_SETMASK, before)
        yield from results
    except BrokenExecutor:
        raise InputError("A worker process was stopped, perhaps for lack of memory.", "Try again.") from None
    finally:
        pool.shutdown(cancel_futures=True)


def _usable_cores() -> int:
    """Only a forked worker starts at once, and a fork is safe only on Linux, with no other thread running."""
    if sys.platform != "linux" or sum(1 for _ in Path("/proc/self/task").glob("*")) != 1:
        return 1
    return len(os.sched_getaffinity(0))


def _start(job: Callable[[int], Any]) -> None:
    global _job
    _job = job
    # Ctrl-C stays blocked, since it is the parent's to report. The pool ends a worker with SIGTERM.
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    signal.pthread_sigmask(signal.SIG_UNBLOCK, [signal.SIGTERM])


def _run(index: int) -> Any:
    return _job(index)
