// Ending a search early, and what its callbacks may do.
import assert from 'node:assert/strict';
import { once } from 'node:events';
import { test } from 'node:test';
import { Worker } from 'node:worker_threads';
import { Board, Bot, Game, State } from 'libmarbles';

const ENDLESS = 99999999;
const start = new State(new Board('abalone'));
const bot = new Bot({ level: 5, nodes: ENDLESS, memory: 1 });
const shallow = () => bot.analyse(start, { depth: 3 });
const expected = shallow();

/** A callback that does nothing at first, so that `act` comes in the middle of a search. */
const later = (act, calls = 2) => () => calls-- <= 0 && act();

/** Each runs an endless search with a callback, which ends it by returning 'stop'. */
const SEARCHES = {
  "suggest's shouldStop": (from, shouldStop) => bot.suggest(from, { shouldStop }),
  "analyse's shouldStop": (from, shouldStop) =>
    bot.analyse(from, { nodes: ENDLESS, shouldStop })[0],
  onProgress: (from, onProgress) => bot.analyse(from, { nodes: ENDLESS, onProgress })[0],
};

for (const [name, search] of Object.entries(SEARCHES)) {
  test(`${name} ends one search, and is not called again`, () => {
    for (const calls of [0, 2]) {
      let stops = 0;
      const { move, nodes } = search(start, later(() => (stops++, 'stop'), calls));
      assert.ok(start.describe(move) && nodes < ENDLESS / 100);
      assert.deepEqual([stops, shallow()], [1, expected]);
    }
  });

  test(`what ${name} throws comes out, and the stack is none the worse`, () => {
    for (let i = 0; i < 30; i++) {
      const thrown = i % 2 ? new Error('enough') : undefined;
      assert.throws(() => search(start, later(() => { throw thrown; })), (it) => it === thrown);
    }
    assert.deepEqual(shallow(), expected);
  });

  test(`${name} can neither search nor dispose of the bot`, () => {
    const other = new Bot({ level: 1 });
    for (const [act, message] of [
      [() => bot.suggest(start), /another search/],
      [() => other.analyse(start), /another search/],
      [() => bot.dispose(), /while it searches/],
    ]) assert.throws(() => search(start, later(act)), { code: 'invalid_argument', message });
    assert.deepEqual(shallow(), expected);
  });

  test(`${name} may change and free the position, and grow the memory`, () => {
    for (const position of [start.clone(), new Game(start)]) {
      const { line } = search(position, later(() => {
        position.play('a1b2');
        position.dispose();
        new Bot({ level: 5, memory: 64 }).dispose();
        return 'stop';
      }));
      const state = start.clone();
      for (const move of line) state.play(move.text);
    }
  });
}

test('shouldStop is asked within a depth, at most once a millisecond', (t) => {
  let [now, polls] = [0, 0];
  t.mock.method(performance, 'now', () => (now += 0.25));
  const pollsByDepth = [];
  const onProgress = () => pollsByDepth.push(polls);
  const shouldStop = () => ++polls > (pollsByDepth.at(-1) ?? 0) + 5;
  const [{ depth }] = bot.analyse(start, { nodes: ENDLESS, shouldStop, onProgress });
  assert.equal(depth, pollsByDepth.length);
  assert.ok(polls <= now + 1);
});

const WORKER = `
  const { parentPort, workerData: { url, method, flag } } = require('node:worker_threads');
  import(url).then(({ Board, Bot, State }) => {
    let polls = 0;
    const shouldStop = () => {
      if (++polls === 10) parentPort.postMessage('searching');
      return Atomics.load(flag, 0) === 1;
    };
    const bot = new Bot({ level: 5, nodes: ${ENDLESS} });
    const [found] = [bot[method](new State(new Board('abalone')), { shouldStop })].flat();
    parentPort.postMessage([found.move.text, found.nodes]);
  });`;

for (const method of ['suggest', 'analyse']) {
  test(`another thread stops a worker's ${method}`, { timeout: 30000 }, async (t) => {
    const flag = new Int32Array(new SharedArrayBuffer(4));
    const workerData = { url: import.meta.resolve('libmarbles'), method, flag };
    const worker = new Worker(WORKER, { eval: true, workerData });
    t.after(() => worker.terminate());
    assert.deepEqual(await once(worker, 'message'), ['searching']);
    Atomics.store(flag, 0, 1);
    const [[move, nodes]] = await once(worker, 'message');
    assert.ok(start.describe(move) && nodes > 0 && nodes < ENDLESS / 2);
  });
}
