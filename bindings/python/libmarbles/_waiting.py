"""Ctrl-C during a single long call into the library."""

import threading
from collections.abc import Callable
from concurrent.futures import Future
from typing import TypeVar

T = TypeVar("T")

# About a tenth of a second of work, beside which a thread costs nothing.
_LONG_IN_PLIES = 1 << 18


def interruptibly(plies: int, call: Callable[..., T], *arguments: object) -> T:
    """Make a call that releases the GIL, in a thread of its own if it may take long.

    Python handles signals only between calls. After an interrupt this one runs on to its end.
    """
    if plies < _LONG_IN_PLIES:
        return call(*arguments)
    future: Future[T] = Future()

    def work() -> None:
        try:
            future.set_result(call(*arguments))
        except Exception as error:
            future.set_exception(error)

    threading.Thread(target=work, daemon=True).start()
    return future.result()
