"""A run of training: self-play and fitting in turn, with each generation kept in a file."""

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

# A weak network gains little by a long search or by many games, so these grow to their full size.
GROWING_GENERATIONS = 10

# A fit takes this many times as many samples as are new. The last takes the whole window's.
PASSES, LAST_PASSES = 10, 8
LEARNING_RATE = 0.003

# Runs a call for each job somewhere, and yields the outputs in order.
JobRunner = Callable[[Callable[[list[str]], bytes], list[list[str]]], Iterator[bytes]]


class Run:
    def __init__(self, recipe: Recipe, folder: Path, program: bytes, run_jobs: JobRunner) -> None:
        self.recipe, self.folder, self.program, self.run_jobs = recipe, folder, program, run_jobs
        self.weights = network.initial_weights(recipe.seed)
        self.generations_played = 0
        self.played: list[samples.Samples] = []  # only the newer half, which is all that fits use

    def train(self) -> export.Network:
        generations = range(self.recipe.generations)
        with tqdm(total=sum(map(self._games_in, generations)), unit="game") as self.bar:
            for generation in generations:
                self.bar.set_description(f"generation {generation + 1}")
                path = self.folder / f"{generation + 1:03}.npz"
                if path.exists():
                    self._load(path)
                    self.bar.update(self._games_in(generation))
                else:
                    self._keep(self._play(generation))
                    self._fit(PASSES * len(self.played[-1].rows))
                    self._save(path)
            self.bar.set_description("last fit")
            self._fit(LAST_PASSES * sum(len(each.rows) for each in self.played))
        return self._quantised()

    def _games_in(self, generation: int) -> int:
        return _grown(self.recipe.games, generation)

    def _quantised(self) -> export.Network:
        doubling_score = network.doubling_score(self.weights, self.played[-1])
        return export.quantise(self.weights, doubling_score)

    def _play(self, generation: int) -> samples.Samples:
        chance = random.Random(f"{self.recipe.seed} {generation}")
        rules = [self.recipe.draw_rules(chance) for _ in range(self._games_in(generation))]
        shares = [rules[i : i + GAMES_PER_JOB] for i in range(0, len(rules), GAMES_PER_JOB)]
        options = [str(_grown(self.recipe.nodes, generation)), str(self.recipe.win_bonus)]
        jobs = [[str(chance.getrandbits(64)), *options, *share] for share in shares]
        player = export.as_bytes(self._quantised()) if generation else b""
        outputs = self.run_jobs(partial(samples.play, self.program, player), jobs)
        parts = []
        for share, output in zip(shares, outputs, strict=True):
            parts.append(samples.parse(output))
            self.bar.update(len(share))
        return samples.joined(parts)

    def _keep(self, played: samples.Samples) -> None:
        self.generations_played += 1
        self.played = [*self.played, played][-((self.generations_played + 1) // 2) :]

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


def _grown(full_size: int, generation: int) -> int:
    return max(1, round(full_size * min(1, 0.25 + 0.75 * generation / GROWING_GENERATIONS)))
