"""A run of training: self-play and fitting in turn, with each generation kept in a file."""

import math
import random
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

import export
import jax.numpy as jnp
import network
import numpy as np
import samples
from recipes import Recipe
from tqdm import tqdm

GAMES_PER_JOB = 50

# Fits use this share of the generations so far, the newest.
WINDOW = 0.75

# A fit takes this many times as many samples as are new. The last takes the whole window's.
PASSES, LAST_PASSES = 10, 8
LEARNING_RATE = 0.002

# Runs a call for each job somewhere, and yields the outputs in order.
JobRunner = Callable[[Callable[[list[str]], bytes], list[list[str]]], Iterator[bytes]]


class Run:
    """Without weights to `start` from, its first games are played by the hand-made evaluation."""

    def __init__(
        self,
        recipe: Recipe,
        start: network.Weights | None,
        folder: Path,
        program: bytes,
        run_jobs: JobRunner,
    ) -> None:
        self.recipe, self.folder, self.program, self.run_jobs = recipe, folder, program, run_jobs
        self.weights = start or network.initial_weights(recipe.seed)
        self.can_play = start is not None
        self.generations_played = 0
        self.played: list[samples.Samples] = []  # only the newer ones, which are all that fits use

    def train(self) -> export.Network:
        with tqdm(total=self.recipe.generations * self.recipe.games, unit="game") as self.bar:
            for generation in range(self.recipe.generations):
                self.bar.set_description(f"generation {generation + 1}")
                path = self.folder / f"{generation + 1:03}.npz"
                if path.exists():
                    self._load(path)
                    self.bar.update(self.recipe.games)
                else:
                    self._keep(self._play(generation))
                    self._fit(PASSES * len(self.played[-1].rows))
                    self._save(path)
                self.can_play = True
            self.bar.set_description("last fit")
            self._fit(LAST_PASSES * sum(len(each.rows) for each in self.played))
        return export.quantise(self.weights, network.doubling_score(self.weights, self.played[-1]))

    def _play(self, generation: int) -> samples.Samples:
        chance = random.Random(f"{self.recipe.seed} {generation}")
        rules = [self.recipe.draw_rules(chance) for _ in range(self.recipe.games)]
        shares = [rules[i : i + GAMES_PER_JOB] for i in range(0, len(rules), GAMES_PER_JOB)]
        options = [str(self.recipe.nodes), str(self.recipe.win_bonus)]
        jobs = [[str(chance.getrandbits(64)), *options, *share] for share in shares]
        player = export.as_bytes(export.quantise(self.weights, 0)) if self.can_play else b""
        outputs = self.run_jobs(partial(samples.play, self.program, player), jobs)
        parts = []
        for share, output in zip(shares, outputs, strict=True):
            parts.append(samples.parse(output))
            self.bar.update(len(share))
        return samples.joined(parts)

    def _keep(self, played: samples.Samples) -> None:
        self.generations_played += 1
        self.played = [*self.played, played][-math.ceil(WINDOW * self.generations_played) :]

    def _fit(self, count: int) -> None:
        chance = np.random.default_rng([self.recipe.seed, self.generations_played, count])
        scale = self.recipe.score_scale
        window = samples.joined(self.played)
        steps = network.fit(self.weights, window, count, LEARNING_RATE, scale, chance)
        for weights, loss in steps:
            self.weights = weights
            self.bar.set_postfix(loss=f"{loss:.4f}")

    def _save(self, path: Path) -> None:
        """The file appears complete or not at all."""
        draft = path.with_suffix(".part.npz")
        np.savez(draft, allow_pickle=False, **self.played[-1]._asdict(), **self.weights)
        draft.replace(path)

    def _load(self, path: Path) -> None:
        with np.load(path) as saved:
            self._keep(samples.Samples(saved["rows"], saved["symmetries"]))
            self.weights = {name: jnp.asarray(saved[name]) for name in self.weights}
