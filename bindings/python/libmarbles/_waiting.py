"""Ctrl-C during a single long call into the library."""

import threading
from collections.abc import Callable
from concurrent.futures import Future
from queue import SimpleQueue
from typing import Any, TypeVar

T = TypeVar("T")

# About a tenth of a second of work, beside which a thread costs nothing.
_LONG_IN_PLIES = 1 << 18


def in_background(call: Callable[..., T], *arguments: object) -> Future[T]:
    """Start a call that releases the GIL. Python sees signals while it waits for the result."""
    future: Future[T] = Future()

    def work() -> None:
        try:
            future.set_result(call(*arguments))
        except Exception as error:
            future.set_exception(error)

    threading.Thread(target=work, daemon=True).start()
    return future


class Relay:
    """Brings a background call's reports to the thread that waits for it.

    `hear` takes each, and returns whether the call should end.
    """

    def __init__(self, hear: Callable[[bytes], bool]) -> None:
        self._hear = hear
        self._reports: SimpleQueue[bytes | None] = SimpleQueue()
        self._answers: SimpleQueue[bool] = SimpleQueue()

    def report(self, news: bytes) -> bool:
        """Wait until `news` has been heard, and return whether the call should end."""
        self._reports.put(news)
        return self._answers.get()

    def listen(self, call: Future[Any]) -> None:
        """Hear reports until the call is done."""
        call.add_done_callback(lambda _: self._reports.put(None))
        for news in iter(self._reports.get, None):
            self._answers.put(self._hear(news))

    def close(self) -> None:
        """Make the call end at the report that is waiting, or at its next."""
        self._answers.put(True)


def interruptibly(plies: int, call: Callable[..., T], *arguments: object) -> T:
    """Make a call that cannot be cancelled. After Ctrl-C, a long one runs on to its end."""
    return call(*arguments) if plies < _LONG_IN_PLIES else in_background(call, *arguments).result()
