"""Ctrl-C during a single long call into the library."""

import threading
from collections.abc import Callable
from concurrent.futures import Future
from typing import TypeVar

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


def interruptibly(plies: int, call: Callable[..., T], *arguments: object) -> T:
    """Make a call that cannot be cancelled. After Ctrl-C, a long one runs on to its end."""
    return call(*arguments) if plies < _LONG_IN_PLIES else in_background(call, *arguments).result()
