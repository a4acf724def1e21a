"""Reads an archive, comments on each game, adds the bot's idea as a variation, and writes it back.

Usage: python annotate.py GAMES.pgn ANNOTATED.pgn

Both may be the same file. A faulty game stops it before anything is written.
"""

import sys
from pathlib import Path

from libmarbles import Bot, Game, MarblesError, read_games


def annotate(game: Game, bot: Bot) -> None:
    root = game.root()
    summary = f"{game.ply} plies; the result is {game.result}."
    root.comment = f"{root.comment} {summary}".strip()

    # Find the first move that the bot would not have played.
    node = root
    for played in game.mainline():
        idea = bot.suggest(node.state)
        if idea.move != played.move:
            played.marks += ("?!",)
            node.add_variation(idea.move, starting_comment="The bot prefers")
            return
        node = played


def main() -> None:
    if len(sys.argv) != 3:
        sys.exit(__doc__)
    source, target = map(Path, sys.argv[1:])
    try:
        games = list(read_games(source))
    except (MarblesError, OSError) as error:
        sys.exit(f"{source}: {error}")
    bot = Bot(3, seed=1)
    for game in games:
        annotate(game, bot)
    target.write_text("".join(map(str, games)), encoding="utf-8")


if __name__ == "__main__":
    main()
