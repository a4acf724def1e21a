"""Conversions between Python's values and the extension's."""

import operator
import os
from collections.abc import Callable
from typing import TypeVar

from ._errors import Status, error_for

T = TypeVar("T")


def ints(array: bytes | bytearray) -> tuple[int, ...]:
    return tuple(memoryview(array).cast("i"))


def optional(number: int) -> int | None:
    return None if number < 0 else number


def optional_ints(array: bytearray) -> tuple[int | None, ...]:
    return tuple(map(optional, ints(array)))


def players_in(bits: int) -> tuple[int, ...]:
    return tuple(player for player in range(bits.bit_length()) if bits >> player & 1)


def in_range(number: int, count: int, name: str) -> int:
    number = operator.index(number)
    if not 0 <= number < count:
        raise error_for(Status.INVALID_ARGUMENT, f"{name} must be from 0 to {count - 1}")
    return number


def expect(value: T, kind: type) -> T:
    if not isinstance(value, kind):
        raise TypeError(f"expected a {kind.__name__}, not {type(value).__name__}")
    return value


def seed_from(seed: int | None) -> int:
    return int.from_bytes(os.urandom(8)) if seed is None else operator.index(seed) % 2**64


def record_bytes(record: str | bytes) -> bytes:
    if isinstance(record, str):
        return record.encode(errors="surrogatepass")  # The reader then says where one is.
    return record if isinstance(record, bytes) else bytes(memoryview(record))


def copy_as_pickled(subclass: type, *quick_copiers: Callable[..., object]) -> None:
    """Switch off those that a subclass inherits, so that `copy` follows its way of pickling."""
    for method in quick_copiers:
        if getattr(subclass, method.__name__) is method:
            setattr(subclass, method.__name__, None)
