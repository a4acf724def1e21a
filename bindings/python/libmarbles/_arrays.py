"""NumPy, imported only when first needed; arguments as arrays; and the reuse of large arrays."""

from __future__ import annotations

import math
import weakref
from collections import deque
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from ._values import expect


class _LazyNumPy:
    def __getattr__(self, name: str) -> Any:
        if name.startswith("__"):
            raise AttributeError(name)
        try:
            import numpy
        except ImportError as error:
            raise ImportError("arrays need NumPy: pip install 'libmarbles[numpy]'") from error
        return vars(self).setdefault(name, getattr(numpy, name))


if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import ArrayLike, NDArray
else:
    np = _LazyNumPy()

__all__ = ["Pool", "flag_rows", "integer_rows", "np"]


def _one_for_each_row(array: NDArray[Any], rows: int, name: str) -> NDArray[Any]:
    if array.shape != (rows,):
        raise ValueError(f"{name} must have shape ({rows},), not {array.shape}")
    return array


def integer_rows(given: ArrayLike, rows: int, name: str) -> NDArray[np.int64]:
    array = np.asarray(given)
    if array.dtype.kind not in "iu" and (rows or array.size):
        raise TypeError(f"{name} must be integers, not {array.dtype}")
    return _one_for_each_row(array, rows, name).astype(np.int64)


def flag_rows(given: ArrayLike | None, rows: int) -> NDArray[np.bool_] | None:
    if given is None:
        return None
    array = np.asarray(given)
    if array.dtype != np.bool_:
        raise TypeError(f"where must be booleans, not {array.dtype}")
    return _one_for_each_row(array, rows, "where").copy()


@dataclass
class Block:
    memory: memoryview
    written_rows: Any = None  # an index of the rows that may not be zero, for those who keep it


class Pool:
    """Makes arrays of one shape from memory that no live array uses any more.

    Fresh memory costs a page fault for every 4 KiB, which takes longer than a step that fills it.
    """

    def __init__(self, shape: tuple[int, ...], dtype: str) -> None:
        self._shape = shape
        self._dtype = np.dtype(dtype)
        self._spare: deque[Block] = deque(maxlen=3)
        # By the id of a weak reference to each one's array. `weakref.finalize` is much slower.
        self._lent: dict[int, tuple[object, Block]] = {}

    def take(self) -> tuple[NDArray[Any], Block]:
        try:
            block = self._spare.pop()
        except IndexError:
            block = Block(np.zeros(math.prod(self._shape), self._dtype).data)
        # Every view of the array has this one as its base, so it is the last to go.
        root = np.frombuffer(block.memory, self._dtype)
        watcher = weakref.ref(root, self._take_back)
        self._lent[id(watcher)] = watcher, block
        return root.reshape(self._shape), block

    def _take_back(self, watcher: object) -> None:
        self._spare.append(self._lent.pop(id(watcher))[1])

    def take_unless(self, given: NDArray[Any] | None) -> NDArray[Any]:
        if given is None:
            return self.take()[0]
        if expect(given, np.ndarray).shape != self._shape:
            raise ValueError(f"expected an array of shape {self._shape}, not {given.shape}")
        return given
