"""Where games are played: on local processes, or on a Dask cluster."""

import multiprocessing
import os
import signal
import time
from collections.abc import Callable, Iterator
from concurrent.futures import Executor, ProcessPoolExecutor
from contextlib import contextmanager
from ctypes import c_bool
from threading import Event, Thread
from typing import NamedTuple, Protocol

ENDING_SIGNALS = [getattr(signal, name) for name in ("SIGTERM", "SIGHUP") if hasattr(signal, name)]
_SECONDS_TO_END_GAMES = 2

# A local worker sets this as it goes on after Ctrl-Z.
was_paused = Event()


class Flag(Protocol):
    """Tells every worker that the match has stopped. It can be passed to a job."""

    def set(self) -> object: ...
    def is_set(self) -> bool: ...


class Workers(NamedTuple):
    executor: Executor
    games_at_once: Callable[[], int]
    stop: Flag


class _LocalFlag:
    """Shared memory reaches a process only as it starts, so the class holds it."""

    memory: c_bool

    def set(self) -> None:
        self.memory.value = True

    def is_set(self) -> bool:
        return self.memory.value


def _end_worker() -> None:
    """The flag gives a game the time to kill its engines, which might otherwise run for ever."""
    _LocalFlag().set()
    time.sleep(_SECONDS_TO_END_GAMES)
    os._exit(1)


def _end_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        _end_worker()


def _start_worker(memory: c_bool) -> None:
    _LocalFlag.memory = memory
    # Ctrl-C is the parent's business. Engines would inherit SIG_IGN.
    signal.signal(signal.SIGINT, lambda *_: None)
    for number in ENDING_SIGNALS:
        if signal.getsignal(number) != signal.SIG_IGN:
            # The handler has interrupted the very thread that must end the game.
            signal.signal(number, lambda *_: Thread(target=_end_worker, daemon=True).start())
    if hasattr(signal, "SIGCONT"):
        signal.signal(signal.SIGCONT, lambda *_: was_paused.set())
    Thread(target=_end_with_parent, daemon=True).start()


@contextmanager
def local_workers(count: int | None) -> Iterator[Workers]:
    # More games than cores would take time from each other's clocks.
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    size = count or cores or 1
    _LocalFlag.memory = multiprocessing.RawValue(c_bool)
    with ProcessPoolExecutor(
        size, initializer=_start_worker, initargs=(_LocalFlag.memory,)
    ) as pool:
        try:
            yield Workers(pool, lambda: size, _LocalFlag())
        finally:
            _LocalFlag().set()


@contextmanager
def cluster_workers(scheduler: str) -> Iterator[Workers]:
    try:
        import distributed
    except ImportError as error:
        raise ValueError("--scheduler needs Dask: pip install 'dask[distributed]'") from error

    with distributed.Client(scheduler) as client:  # type: ignore[no-untyped-call]
        stop = distributed.Event()  # type: ignore[no-untyped-call]
        try:
            yield Workers(client.get_executor(), lambda: sum(client.nthreads().values()), stop)
        finally:
            stop.set()  # type: ignore[no-untyped-call]
