"""Copies that skip the text which a pickle goes through."""

from collections.abc import Callable
from typing import Any


class DirectCopy:
    """Decorates `__copy__` or `__deepcopy__`, and hides it from subclasses.

    A subclass may change how it is pickled, and `copy` follows that only without these methods.
    """

    def __init__(self, method: Callable[..., object]) -> None:
        self._method = method

    def __set_name__(self, owner: type[Any], name: str) -> None:
        self._owner, self._name = owner, name

    def __get__(self, instance: object, kind: type[Any]) -> Any:
        if kind is self._owner:
            return self._method.__get__(instance, kind)
        # A later base of the subclass may have a method of its own.
        return getattr(super(self._owner, kind if instance is None else instance), self._name)
