"""What a rules string can say, and what it means to a player."""

from typing import NamedTuple

from . import _native
from ._errors import Status, error_for

_LABEL, _SENTENCE = range(2)  # enum marbles_description
_VALUE, _DEFAULT, _ALLOWED = range(3)  # enum marbles_option_part


class Description(NamedTuple):
    """A few words for a menu, and a sentence for a player. Both may change between releases."""

    label: str
    sentence: str


class Option(NamedTuple):
    """One key of a board. Beside its other keys, it may be any allowed word or number."""

    value: str
    default: str
    allowed_words: tuple[str, ...]
    allowed_numbers: range


def rules_choices(game: str | None = None, key: str | None = None) -> tuple[str, ...]:
    """List the games, a game's keys, or a key's values, with a range written like `2..9`."""
    return tuple(filter(None, _native.rules_choices(game, key).split(",")))


def describe_rules(
    game: str, key: str | None = None, value: str | int | None = None
) -> Description:
    """Describe a game, one of its keys, or one of that key's values."""
    topic = game, key, str(value) if isinstance(value, int) else value
    label = _native.rules_describe(*topic, _LABEL)
    if not label:
        raise error_for(Status.INVALID_ARGUMENT, f"there is no such game, key or value: {topic}")
    return Description(label, _native.rules_describe(*topic, _SENTENCE))


def read_option(board: _native.Handle, key: str) -> Option:
    words, numbers = [], range(0)
    for allowed in _native.board_option(board, key, _ALLOWED).split(","):
        least, is_range, most = allowed.partition("..")
        if is_range:
            numbers = range(int(least), int(most) + 1)
        else:
            words.append(allowed)
    value, default = (_native.board_option(board, key, part) for part in (_VALUE, _DEFAULT))
    return Option(value, default, tuple(words), numbers)
