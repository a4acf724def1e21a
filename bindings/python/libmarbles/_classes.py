"""Classes whose fields are the extension's, and whose methods are Python's."""

from collections.abc import Callable
from typing import TypeVar, cast

Class = TypeVar("Class", bound=type)


def completes(native: type) -> Callable[[Class], Class]:
    """Move the body of a class statement into one of the extension's classes, which replaces it.

    The extension's class has a field for each of the `__slots__`, and a `_wrap` that makes an
    object of them. A subclass would be plainer, but Python is slower to free its objects.
    """

    def complete(written: Class) -> Class:
        native.__name__ = written.__name__  # which error messages then give without its module
        for name, value in vars(written).items():
            if name not in vars(written)["__slots__"]:
                setattr(native, name, value)
            if hasattr(value, "__set_name__"):
                value.__set_name__(native, name)
        return cast(Class, native)

    return complete
