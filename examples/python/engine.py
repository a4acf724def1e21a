"""A UGI engine to start from. It looks one move ahead, under any rules.

Try it: python -m libmarbles.match "python engine.py" random --rules chinese-checkers
"""

import sys

from libmarbles import Game, State


def evaluate(state: State, player: int) -> float:
    """The player's lead over the average. Progress is 0 at the start, and 1 for a win."""
    return state.progress[player] - sum(state.progress) / len(state.progress)


def search(game: Game, limits: dict[str, str]) -> None:
    """Your search goes here. `limits` is such as {"movetime": "100"} or {"p1time": "950", ...}."""
    scores = {move: evaluate(game.state.play(move), game.turn) for move in game.legal_moves}
    best = max(scores, key=scores.__getitem__)
    print(f"info depth 1 score cp {1000 * scores[best]:.0f} nodes {len(scores)} pv {best}")
    print("bestmove", best)


def set_up(rules: str, arguments: str) -> Game:
    start, _, moves = arguments.partition(" moves")
    game = Game(rules, None if start == "startpos" else start.removeprefix("fen "))
    for word in moves.split():
        if word.endswith("out"):  # With more than two players, "p3out" has left.
            game.resign(int(word[1]) - 1)
        else:
            game.push(word)
    return game


def answer(game: Game, question: str) -> str:
    if question == "result":
        winners = ",".join(f"p{player + 1}win" for player in game.winners)
        return (winners or "draw") if game.is_over else "none"
    is_true = game.is_over if question == "gameover" else question == f"p{game.turn + 1}turn"
    return "true" if is_true else "false"


game = Game("abalone")
for line in sys.stdin:
    match line.split():
        case ["ugi"]:
            print("id name Greedy\noption name Rules type string default abalone\nugiok")
        case ["isready"]:
            print("readyok")
        case ["setoption", "name", "Rules", "value", rules]:
            game = Game(rules)
        case ["position", *words]:
            game = set_up(game.board.rules, " ".join(words))
        case ["query", question]:
            print("response", answer(game, question))
        case ["go", *words]:
            search(game, dict(zip(words[::2], words[1::2], strict=False)))
        case ["quit"]:
            break
    sys.stdout.flush()
