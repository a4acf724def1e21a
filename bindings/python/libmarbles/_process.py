"""A child process that answers lines with lines, and that may crash, hang or never stop talking."""

import logging
import os
import signal
import subprocess
import sys
import time
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import CancelledError
from contextlib import suppress
from functools import partial
from threading import Event, Thread
from typing import IO, cast

_LONGEST_LINE = 1 << 16
_SECONDS_TO_CLOSE = 1
_SECONDS_BETWEEN_CHECKS = 0.1
_log = logging.getLogger("libmarbles.engine")


def _read_lines(stream: IO[bytes], label: str) -> Iterator[str]:
    for data in iter(partial(stream.readline, _LONGEST_LINE), b""):
        line = data.decode(errors="replace").strip()
        _log.debug("%s %r", label, line)
        yield line


def _keep_last_lines(stream: IO[bytes], label: str, kept: deque[str]) -> None:
    with stream:
        kept.extend(filter(None, _read_lines(stream, label)))


class Process:
    """Threads do the reading and writing, since only they can be given up on every system."""

    def __init__(self, command: Sequence[str | os.PathLike[str]], cancel: Event) -> None:
        self._cancel = cancel
        pipe = subprocess.PIPE
        # In a session of its own, Ctrl-C does not reach it, and its children can be ended with it.
        self._child = subprocess.Popen(
            command, stdin=pipe, stdout=pipe, stderr=pipe, start_new_session=True
        )
        self._input = cast(IO[bytes], self._child.stdin)
        self._output = cast(IO[bytes], self._child.stdout)
        _log.debug("%s is %s", self._child.pid, command)
        self._complaints: deque[str] = deque(maxlen=2)
        errors = self._child.stderr, f"{self._child.pid} !", self._complaints
        self._error_reader = self._talker = Thread(
            target=_keep_last_lines, args=errors, daemon=True
        )
        self._error_reader.start()

    @property
    def is_closed(self) -> bool:
        return self._child.returncode is not None

    def exchange(self, lines: Sequence[str], hear: Callable[[str], bool], timeout: float) -> float:
        """Send lines, and pass each reply to `hear` until it returns true. Return the seconds that
        this took. Whatever it raises, such as TimeoutError or EOFError, closes the process."""
        data = "".join(f"{line}\n" for line in lines).encode()
        seconds: list[float] = []

        def talk() -> None:
            for line in lines:
                _log.debug("%s > %r", self._child.pid, line)
            start = time.perf_counter()
            with suppress(OSError):  # Then its output has ended too.
                self._input.write(data)
                self._input.flush()
            if any(map(hear, _read_lines(self._output, f"{self._child.pid} <"))):
                seconds.append(time.perf_counter() - start)

        self._talker = Thread(target=talk, daemon=True)
        try:
            self._talker.start()
            self._wait_for_talker(time.monotonic() + timeout)
            if not seconds:
                raise EOFError
        except BaseException:
            self.close()
            raise
        return seconds[0]

    def _wait_for_talker(self, deadline: float) -> None:
        while self._talker.is_alive():
            left = deadline - time.monotonic()
            if self._cancel.is_set():
                raise CancelledError
            if left <= 0:
                raise TimeoutError
            self._talker.join(min(left, _SECONDS_BETWEEN_CHECKS))

    def close(self) -> None:
        """Kill it and its children, unless they have ended."""
        if self.is_closed:
            return
        with suppress(OSError):
            if sys.platform == "win32":
                self._child.kill()
            else:
                os.killpg(self._child.pid, signal.SIGKILL)
        self._child.wait()
        for thread in self._error_reader, self._talker:
            if thread.is_alive():
                thread.join(_SECONDS_TO_CLOSE)
        # A child that has left the session may still hold the pipes, and a thread with them.
        if not self._talker.is_alive():
            self._output.close()
            with suppress(OSError):
                self._input.close()

    def describe_end(self) -> str:
        """Say how a closed process ended, with the last lines of its standard error."""
        status = self._child.returncode
        manner = f"signal {-status}" if status < 0 else f"status {status}"
        complaint = " ".join(line[:200] for line in self._complaints)
        return f"{manner}, saying {complaint!r}" if complaint else manner
