"""The positions that a match's games start from. Each is a game in progress."""

import itertools
import random
import re
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

from .. import Board, Game, MarblesError, State, read_games

_MOST_TRIES = 1000


def _replayed(board: Board, position: str | None, moves: Iterable[str]) -> Game:
    game = Game(board, position)
    for move in moves:
        try:
            game.push(move)
        except MarblesError as error:
            raise ValueError(f"move {move[:40]!r}: {error.message}") from None
    if game.is_over:
        raise ValueError("the game is over already")
    return game


def _from_line(board: Board, line: str) -> Game:
    """Read what UGI's `position` takes. Its keywords may be left out, and moves be numbered."""
    line = re.sub(r"(?<!\S)[0-9]+\.+", "", line)
    words = [word for word in line.split() if word.lower() not in ("position", "fen", "startpos")]
    end = len(words) if words and "/" in words[0] else 0
    if "moves" in words:
        end = words.index("moves")
        del words[end]
    return _replayed(board, " ".join(words[:end]) or None, words[end:])


def _from_record(board: Board, record: Game) -> Game:
    """Its own result and limits do not count, but its position must be one of these rules."""
    return _replayed(board, str(record.start), (str(node.move) for node in record.mainline()))


def read_openings(path: Path, board: Board, encoding: str | None) -> list[Game]:
    """Read an archive, or a file with an opening on each line. A ValueError names any fault."""
    openings: list[Game] = []
    place = ""
    try:
        if path.suffix.lower() in (".pgn", ".apgn"):
            for number, record in enumerate(read_games(path, board, encoding=encoding), 1):
                place = f", game {number}"
                openings.append(_from_record(board, record))
                place = ""
        else:
            lines = path.read_text(encoding or "utf-8").split("\n")
            for number, line in enumerate(lines, 1):
                place = f", line {number}"
                if text := line.lstrip("\ufeff").partition("#")[0].strip():
                    openings.append(_from_line(board, text))
    except UnicodeError:
        raise ValueError(f"{path} is not in {encoding or 'UTF-8'}; give its --encoding") from None
    except ValueError as error:
        cause = error.message if place and isinstance(error, MarblesError) else error
        raise ValueError(f"{path}{place}: {cause}") from None
    if not openings:
        raise ValueError(f"{path} has no openings")
    return openings


def distinct_openings(starts: Sequence[Game], random_plies: int, seed: int) -> Iterator[Game]:
    """Yield the starts in turn, each after random moves, for as long as new positions come.

    Players without chance would only repeat a game, which would pass for new evidence.
    """
    chance = random.Random(f"openings {seed}")
    seen: set[State] = set()
    failures = 0
    for start in itertools.cycle(starts) if random_plies else starts:
        game = start.copy()
        while game.ply < start.ply + random_plies and not game.is_over:
            # The library's order of moves may change between releases, but their texts do not.
            game.push(chance.choice(sorted(map(str, game.legal_moves))))
        if not game.is_over and game.state not in seen:
            seen.add(game.state)
            failures = 0
            yield game
        elif random_plies and (failures := failures + 1) == _MOST_TRIES:
            return
