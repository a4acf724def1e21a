"""What each game's network is trained on."""

import random
from collections.abc import Callable
from dataclasses import dataclass

LAYOUTS = (
    "standard belgian-daisy german-daisy dutch-daisy swiss-daisy alien domination the-wall snakes"
    " accelium alliances atomouche centrifugeuse corners duel fujiyama star the-clearing"
    " snakes-spiral"
)


def tiebreak(chance: random.Random, share: float, name: str, most_plies: int) -> str:
    limit = chance.randint(10, most_plies)
    return f",tiebreak={name},max-plies={limit}" if chance.random() < share else ""


def abalone_rules(chance: random.Random) -> str:
    """Every layout, with more of the two that people play most."""
    layout = chance.choice([*LAYOUTS.split(), *4 * ["standard"], *16 * ["belgian-daisy"]])
    ejections = 6 if chance.random() < 0.94 else chance.randint(1, 9)
    rules = f"abalone:layout={layout},ejections={ejections},first={chance.choice('bw')}"
    return rules + tiebreak(chance, 0.35, "score", 240)


def chinese_checkers_rules(chance: random.Random) -> str:
    """The default rules, the rules of other programs, and some of every mixture."""
    board = chance.choice([121, 121, 121, 81, 73, 49])
    homes = chance.choice(["01", "02", "03"]) if board == 121 else "03"
    mixture = (
        f"board={board},homes={homes},marbles=10,foreign={chance.choice(['pass', 'rest'])},"
        f"lock={chance.choice(['end', 'hop', 'off'])},"
        f"swap={chance.choice(['blocked', 'always', 'off'])},"
        f"finish={chance.choice(['all-but-one', 'all', 'full'])}"
    )
    shares = {
        "board=121": 27,
        "board=81": 22,
        "foreign=rest": 15,
        "foreign=rest,lock=off,swap=off,finish=all": 5,
        "board=81,lock=off,swap=off,finish=full": 13,
        mixture: 18,
    }
    rules = chance.choices(list(shares), list(shares.values()))[0]
    return f"chinese-checkers:{rules}" + tiebreak(chance, 0.04, "distance", 100)


@dataclass(frozen=True)
class Recipe:
    """`win_bonus` is what a win adds to the lead in material. Errors count for less in scores
    beyond `score_scale`. The others are the defaults of the trainer's options."""

    draw_rules: Callable[[random.Random], str]
    win_bonus: int
    score_scale: float
    generations: int = 10
    games: int = 6000
    nodes: int = 1500
    seed: int = 1


RECIPES = {
    "abalone": Recipe(abalone_rules, 1000, 1500),
    "chinese-checkers": Recipe(chinese_checkers_rules, 300, 600),
}
