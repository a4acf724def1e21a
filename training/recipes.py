"""What each game's network is trained on."""

import random
from collections.abc import Callable
from dataclasses import dataclass

LAYOUTS = (
    "standard belgian-daisy german-daisy dutch-daisy swiss-daisy alien domination the-wall snakes"
    " accelium alliances atomouche centrifugeuse corners duel fujiyama star the-clearing"
    " snakes-spiral"
)


def abalone_rules(chance: random.Random) -> str:
    """Every layout, with more of the two that people play most."""
    layout = chance.choice([*LAYOUTS.split(), *2 * ["standard"], *5 * ["belgian-daisy"]])
    ejections = 6 if chance.random() < 0.92 else chance.randint(1, 10)
    return f"abalone:layout={layout},ejections={ejections},first={chance.choice('bw')}"


def chinese_checkers_rules(chance: random.Random) -> str:
    """The default rules, the rules of other programs on 81 holes, and some of every mixture."""
    mixture = (
        f"board={chance.choice([121, 81])},lock={chance.choice(['end', 'hop', 'off'])},"
        f"swap={chance.choice(['blocked', 'always', 'off'])},"
        f"finish={chance.choice(['all-but-one', 'all', 'full'])}"
    )
    choices = ["board=121", "board=81,lock=off,swap=off,finish=full", mixture]
    return f"chinese-checkers:{chance.choices(choices, [45, 35, 20])[0]}"


@dataclass(frozen=True)
class Recipe:
    """`win_bonus` is what a win adds to the lead in material. Errors count for less in scores
    beyond `score_scale`. The others are the defaults of the trainer's options."""

    draw_rules: Callable[[random.Random], str]
    win_bonus: int
    score_scale: float
    generations: int
    games: int
    nodes: int
    seed: int = 1


RECIPES = {
    "abalone": Recipe(abalone_rules, 1000, 1500, generations=54, games=2500, nodes=2000),
    "chinese-checkers": Recipe(
        chinese_checkers_rules, 300, 600, generations=20, games=4000, nodes=1500
    ),
}
