// Starts the page as a user would, and does what a user does on it.
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { after, before, test } from 'node:test';
import { fileURLToPath } from 'node:url';
import { launchBrowser } from '../browser.js';

export let address;
let server, browser;

before(async () => {
  const run = fileURLToPath(new URL('../../../../examples/web/run', import.meta.url));
  server = spawn(run, ['0'], { stdio: ['ignore', 'pipe', 'inherit'] });
  const [output] = await Promise.race([once(server.stdout, 'data'), once(server, 'exit')]);
  [address] = `${output}`.match(/http:\S+/) ?? assert.fail('the server did not start');
  browser = await launchBrowser();
});

after(async () => {
  server.kill();
  await browser?.close();
});

/** The page fetches its code only once it has loaded, so this and its `reload` wait for that. */
async function openPage(context) {
  const page = await context.newPage();
  const started = () => page.locator('#status', { hasNotText: 'Loading' }).waitFor();
  const reload = page.reload.bind(page);
  page.reload = () => reload().then(started);
  await page.goto(address).then(started);
  return page;
}

export const newTab = (page) => openPage(page.context());

/** Runs a test on a fresh page, which must throw nothing. */
export const pageTest = (name, body, options = {}) => test(name, async (t) => {
  const context = await browser.newContext({ reducedMotion: 'reduce', ...options });
  t.after(() => context.close());
  const errors = [];
  context.on('weberror', (error) => errors.push(error.error()));
  const page = await openPage(context);
  await shows(page, '#status', 'Black to move');
  await body(page);
  assert.deepEqual(errors, []);
});

/** Black can eject a sixth marble by e3e2. */
export const ONE_FROM_WINNING = '5/3w2/2wb3/3bb3/wbbb3w1/3bbwb1/1wb2w1/4ww/5 b 5,4';

export const shows = (page, selector, hasText) => page.locator(selector, { hasText }).waitFor();
export const press = (page, name) => page.getByRole('button', { name, exact: true }).click();
export const cell = (page, name) => page.locator(`[data-name="${name}"]`);
export const content = (page, name) => cell(page, name).getAttribute('aria-label');
export const marked = (page, kind) =>
  page.locator(`.cell.${kind}`).evaluateAll((cells) => cells.map((c) => c.dataset.name).sort());
export const moves = (page) => page.locator('.move button').allTextContents();
export const earlierGames = (page) => page.locator('#earlier li > :first-child')
  .evaluateAll((games) => games.map(({ firstChild }) => firstChild.textContent));
export const lastMove = (page) => page.locator('#moves [aria-current]').textContent();
export const seats = (page) =>
  page.locator('#seats select').evaluateAll((menus) => menus.map(({ value }) => Number(value)));

/** Gives each player a bot's level, or 0 for a human. The first is seated last, as it may move. */
export async function seat(page, ...levels) {
  for (const [player, level] of [...levels.entries()].reverse())
    await page.locator('#seats select').nth(player).selectOption(`${level}`);
}

export async function click(page, ...names) {
  for (const name of names) await cell(page, name).click();
}

export async function playTwoMoves(page) {
  await seat(page, 0, 0);
  await click(page, 'c3', 'd3', 'g5', 'f5');
}
export const TWO_MOVES = ['c3d3', 'g5f5'];

export async function newGame(page, game, options = {}) {
  await page.selectOption('#game select', game);
  for (const [key, value] of Object.entries(options))
    await page.selectOption(`[name=${key}]`, value);
  await press(page, 'New game');
}

/** Returns once the page has said something about the file. */
export async function openFile(page, text) {
  await page.locator('#message').evaluate((message) => message.replaceChildren());
  await page.setInputFiles('#file',
    { name: 'game.pgn', mimeType: 'text/plain', buffer: Buffer.from(text) });
  await shows(page, '#message', /./);
}

export const openPosition = (page, rules, position) =>
  openFile(page, `[Rules "${rules}"] [SetUp "1"] [Position "${position}"] *`);

export async function saveFile(page) {
  const [download] = await Promise.all([page.waitForEvent('download'), press(page, 'Save')]);
  return readFile(await download.path(), 'utf8');
}

/** The saved record's moves, on one line. */
export async function savedMoves(page, options) {
  const { Game } = await import('../../../../examples/web/libmarbles/index.js');
  const record = Game.parse(await saveFile(page)).record(options);
  return record.split('\n\n')[1].replaceAll('\n', ' ');
}

/** Asserts that no bot moves, for several times as long as one would take. */
export async function staysStill(page) {
  const before = await moves(page);
  assert.doesNotMatch(await page.textContent('#status'), /thinking/);
  await page.waitForTimeout(800);
  assert.deepEqual(await moves(page), before);
}

/** The names of the cells in which the arrows on the board end. */
export const arrowheads = (page) => page.locator('#board').evaluate((board) => {
  const cells = [...board.querySelectorAll('.cell')];
  return [...board.querySelectorAll('.arrow')].flatMap((arrow) => {
    const [, x, y] = arrow.getAttribute('d').match(/L(\S+) ([^LM]+)M/) ?? [];
    return cells.filter((c) => c.getAttribute('cx') === x && c.getAttribute('cy') === y);
  }).map(({ dataset }) => dataset.name).sort();
});

/** Makes the bot give one answer to every question. */
export const fixAnswer = (page, answer) => page.route('**/worker.js', (route) => route.fulfill({
  contentType: 'text/javascript',
  body: `onmessage = () => postMessage(${JSON.stringify({ answer, isFinal: true })});`,
}));
