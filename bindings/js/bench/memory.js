// Usage: node bindings/js/bench/memory.js [GAMES...]
// The memory of restored games under mixed rules, and the time to make them.
// Build the package first.
import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { ArchiveReader, Board, Game, readArchive } from 'libmarbles';

const RULES = [
  'abalone',
  'abalone:layout=belgian-daisy,repetition=3',
  'abalone:players=3',
  'chinese-checkers',
  'chinese-checkers:players=6',
];
const PLIES = 100;

/** @param {string} rules */
function sampleRecord(rules) {
  const game = new Game(new Board(rules));
  for (const name of ['Event', 'Black', 'White']) game.setTag(name, 'Benchmark');
  for (let seed = 1; game.ply < PLIES && !game.isOver; seed = (seed * 16807) % 2147483647)
    game.play(game.legalMoves()[seed % game.countMoves()]);
  return game.record();
}

/** @type {Record<string, (records: string[]) => unknown[]>} */
const WAYS = {
  new: (records) => records.map((_, i) => new Game(boards[i % boards.length])),
  parse: (records) => records.map((record) => Game.parse(record)),
  files: (records) => records.flatMap((record) => [...readArchive(record)]),
  archive(records) {
    const reader = new ArchiveReader();
    return [...records.flatMap((record) => [...reader.feed(record)]), ...reader.end()];
  },
};
const boards = RULES.map((rules) => new Board(rules));

/** @param {string} way @param {number} count */
function measure(way, count) {
  const samples = RULES.map(sampleRecord);
  const records = Array.from({ length: count }, (_, i) => samples[i % samples.length]);
  const resident = () => (global.gc?.(), process.memoryUsage.rss());
  const [before, started] = [resident(), performance.now()];
  const games = WAYS[way](records);
  const microseconds = (performance.now() - started) * 1000 / count;
  for (const game of games) if (!(game instanceof Game && game.board.players)) throw game;
  const kilobytes = (resident() - before) / games.length / 1000;
  printRow(way, count, kilobytes.toFixed(2), microseconds.toFixed(1));
}

/** @param {unknown[]} cells */
const printRow = (...cells) => console.log(cells.map((cell) => `${cell}`.padStart(9)).join(''));

const [first, second] = process.argv.slice(2);
if (first in WAYS) {
  measure(first, Number(second));
} else {
  printRow('way', 'games', 'KB each', 'µs each');
  // A process of its own has no freed memory to reuse.
  const script = fileURLToPath(import.meta.url);
  for (const count of first ? process.argv.slice(2) : ['10000', '100000'])
    for (const way of Object.keys(WAYS))
      execFileSync(process.execPath, ['--expose-gc', script, way, count], { stdio: 'inherit' });
}
