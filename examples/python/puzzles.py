"""Finds puzzles in an archive: positions in which just one move wins within some plies.

Usage: python puzzles.py GAMES.pgn [PLIES]

Each is printed as a record, with the solution as its moves. PLIES is 5 unless given.
"""

import sys
from collections.abc import Iterator
from pathlib import Path

from libmarbles import Bot, Game, MarblesError, read_games

TOO_EASY = 1  # plies


def puzzles_in(game: Game, bot: Bot, plies: int) -> Iterator[Game]:
    for node in [game.root(), *game.mainline()]:
        if node.state.is_over:
            return
        # A move that an exact analysis doesn't prove to win has no win within its depth.
        lines = bot.analyse(node.state, lines=2, depth=plies, exact=True)
        wins = [line for line in lines if 0 < (line.plies_to_win or 0) <= plies]
        if len(wins) == 1 and len(wins[0].line) > TOO_EASY:
            puzzle = Game(node.state)
            puzzle.root().comment = f"Win in {wins[0].plies_to_win} plies."
            for move in wins[0].line:
                puzzle.push(move)
            yield puzzle


def main() -> None:
    if len(sys.argv) not in (2, 3) or sys.argv[1].startswith("-"):
        sys.exit(__doc__)
    bot = Bot()
    try:
        plies = int(sys.argv[2]) if len(sys.argv) == 3 else 5
        for game in read_games(Path(sys.argv[1])):
            for puzzle in puzzles_in(game, bot, plies):
                print(puzzle, end="", flush=True)
    except (MarblesError, OSError, ValueError) as error:
        sys.exit(f"puzzles.py: {error}")


if __name__ == "__main__":
    main()
