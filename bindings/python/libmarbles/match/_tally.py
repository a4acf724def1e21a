"""Adds games up, and says what they show."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from ._arbiter import Played
from ._statistics import SequentialTest, confidence_interval, elo_of_score, mean

_VERDICTS = ("won", "drawn", "lost")


@dataclass
class Standing:
    name: str
    even_score: float
    verdicts: Counter[str] = field(default_factory=Counter)
    samples: Counter[float] = field(default_factory=Counter)
    moves: int = 0
    seconds: float = 0
    forfeits: Counter[str] = field(default_factory=Counter)
    first_forfeits: dict[str, str] = field(default_factory=dict)


def count_of(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def _elo_text(elo: float) -> str:
    return f"{round(elo):+d}" if math.isfinite(elo) else f"{elo:+}"


class Tally:
    """An opening counts once it and all before it are finished. Counting games as they come would
    favour the short ones, and would make the result depend on the number of workers."""

    def __init__(self, standings: Sequence[Standing], sides: int, test: SequentialTest | None):
        self._standings, self._sides, self._test = standings, sides, test
        self._waiting: defaultdict[int, list[Played]] = defaultdict(list)
        self.games = self.openings = self._plies = 0
        self.accepted_elo: float | None = None

    def add(self, game: Played) -> None:
        self.games += 1
        self._waiting[game.opening_number].append(game)
        for standing, share in zip(self._standings, game.shares, strict=True):
            for kind, sentence in share.forfeits:
                standing.forfeits[kind] += 1
                standing.first_forfeits.setdefault(kind, sentence)
        while self.accepted_elo is None and len(self._waiting[self.openings + 1]) == self._sides:
            self.openings += 1
            self._count_opening(self._waiting.pop(self.openings))

    def _count_opening(self, games: list[Played]) -> None:
        self._plies += sum(game.plies for game in games)
        for index, standing in enumerate(self._standings):
            shares = [game.shares[index] for game in games]
            standing.verdicts.update(share.verdict for share in shares)
            # Rounding keeps thirds from adding up to a little more or less than 1.
            standing.samples[round(sum(share.points for share in shares) / len(games), 12)] += 1
            standing.moves += sum(share.moves for share in shares)
            standing.seconds += sum(share.seconds for share in shares)
        if self._test:
            self.accepted_elo = self._test.accepted(self._standings[0].samples)

    def running_score(self) -> str:
        first = self._standings[0]
        if not self.openings:
            return ""
        won, drawn, lost = (first.verdicts[verdict] for verdict in _VERDICTS)
        parts = [f"+{won} ={drawn} -{lost}", f"{mean(first.samples):.1%}"]
        if self._test:
            parts.append(f"LLR {self._test.log_likelihood_ratio(first.samples):+.2f}")
        if forfeits := sum(standing.forfeits.total() for standing in self._standings):
            parts.append(count_of(forfeits, "forfeit"))
        return ", ".join(parts)

    def report(self, width: float) -> Iterator[str]:
        counted = self.openings * self._sides
        if counted:
            yield (
                f"{count_of(counted, 'game')} from {count_of(self.openings, 'opening')},"
                f" of {self._plies / counted:.0f} plies on average.\n"
            )
            yield from self._table(width)
            yield "\nIn brackets are 95% confidence intervals."
        else:
            yield "No opening has been played from every seat."
        if counted and self._sides > 2:
            yield f"An even score is {1 / self._sides:.1%} for each side that a player takes."
        for standing in self._standings:
            for kind, count in standing.forfeits.items():
                example = standing.first_forfeits[kind]
                yield f"{standing.name}: {count_of(count, 'forfeit')} for {kind}. First: {example}"
        if self._test and counted:
            yield self._verdict_of_test(self._test)
        if uncounted := self.games - counted:
            yield f"Only in the archive: {count_of(uncounted, 'game')} of later openings."

    def _table(self, width: float) -> Iterator[str]:
        rows = [["Player", "Won", "Drawn", "Lost", "Score", "Elo", "ms a move"]]
        for standing in self._standings:
            score, low, high = mean(standing.samples), *confidence_interval(standing.samples)
            elo = "-"
            if standing.even_score < 1:
                elos = (elo_of_score(it, standing.even_score) for it in (score, low, high))
                elo = "{} ({} to {})".format(*map(_elo_text, elos))
            counts = (str(standing.verdicts[verdict]) for verdict in _VERDICTS)
            time = f"{1000 * standing.seconds / standing.moves:.1f}" if standing.moves else "-"
            scores = f"{score:.1%} ({100 * low:.1f} to {100 * high:.1f})"
            rows.append([standing.name, *counts, scores, elo, time])
        name_width, *widths = (max(map(len, column)) for column in zip(*rows, strict=True))
        for name, *cells in rows:
            figures = "".join(f"  {cell}" for cell in map(str.rjust, cells, widths))
            column = int(min(name_width, max(width - len(figures), 0)))
            if len(name) > column:
                yield name
            yield (name if len(name) <= column else "").ljust(column) + figures

    def _verdict_of_test(self, test: SequentialTest) -> str:
        first, (lower, higher) = self._standings[0], test.elos
        ratio = test.log_likelihood_ratio(first.samples)
        figures = f"(LLR {ratio:+.2f}, with bounds at {-test.bound:+.2f} and {test.bound:+.2f})"
        if self.accepted_elo is None:
            return f"SPRT: undecided between {lower:+g} and {higher:+g} Elo {figures}."
        name, rejected = ("H1", lower) if self.accepted_elo == higher else ("H0", higher)
        return (
            f"SPRT: {name} accepted, {self.accepted_elo:+g} Elo rather than {rejected:+g}"
            f" for {first.name} {figures}."
        )
