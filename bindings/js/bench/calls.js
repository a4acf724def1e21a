// Usage: node bindings/js/bench/calls.js
// Times the first release's package and today's, in turn. Build today's first.
import * as today from 'libmarbles';
import { importFirstRelease } from './release.js';

const RULES = ['abalone:layout=belgian-daisy', 'chinese-checkers'];
const POSITIONS = 2000;
const LONGEST_SAMPLE_GAME = 200;
const ROUNDS = 15;
const SECONDS_A_TIMING = 0.1;

/** Distinct positions from games of the level 1 bot against itself. @param {string} rules */
function playedPositions(rules) {
  /** @type {Set<string>} */
  const positions = new Set();
  for (let seed = 1; positions.size < POSITIONS; seed++) {
    const game = new today.Game(new today.Board(rules));
    const bot = new today.Bot({ level: 1, seed });
    for (; !game.isOver && game.ply < LONGEST_SAMPLE_GAME; game.play(bot.suggest(game).move))
      positions.add(game.position);
    bot.dispose();
  }
  return [...positions].slice(0, POSITIONS);
}

/** The CPU time of all threads, so that it includes the collector's. */
function cpuSeconds() {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1e6;
}

/** @param {() => number} pass */
function rateOf(pass) {
  const started = cpuSeconds();
  let work = 0;
  while (cpuSeconds() - started < SECONDS_A_TIMING) work += pass();
  return work / (cpuSeconds() - started);
}

/** @param {number[]} numbers */
const median = (numbers) => [...numbers].sort((a, b) => a - b)[numbers.length >> 1];

/** @param {string} name @param {string[]} cells */
const printRow = (name, ...cells) =>
  console.log(name.padEnd(31) + cells.map((cell) => cell.padStart(12)).join(''));

/** @param {string} name @param {(() => number)[]} passes The old package's, and today's. */
function compare(name, passes) {
  const [oldWork, newWork] = passes.map((pass) => pass());
  const rounds = Array.from({ length: ROUNDS }, () => passes.map(rateOf));
  const rates = passes.map((_, side) => median(rounds.map((round) => round[side])));
  printRow(name,
    ...rates.map((rate) => (1e6 / rate).toPrecision(3)),
    ...rates.map((rate) => Number(rate.toPrecision(3)).toLocaleString('en')),
    median(rounds.map(([oldRate, newRate]) => newRate / oldRate)).toFixed(2));
  if (oldWork !== newWork) console.log(`  The work differs: ${oldWork} against ${newWork} a pass.`);
}

const old = await importFirstRelease();
const sides = await Promise.all([old, today].map(async (marbles, side) => {
  /** @type {typeof import('./workloads.js')} */
  const { WORKLOADS } = await import(`./workloads.js?${side}`);
  return { marbles, WORKLOADS };
}));

for (const rules of RULES) {
  const sample = { rules, positions: playedPositions(rules) };
  printRow(rules, `${old.version}, µs`, 'today, µs', `${old.version}, /s`, 'today, /s', 'ratio');
  for (const name of Object.keys(sides[0].WORKLOADS))
    compare(name, sides.map(({ marbles, WORKLOADS }) => WORKLOADS[name](marbles, sample)));
  console.log();
}
