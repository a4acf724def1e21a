// The example page in Chromium, started as a user would. SCREENSHOTS names a folder for pictures.
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { after, before, test } from 'node:test';
import { fileURLToPath } from 'node:url';
import { launchBrowser } from './browser.js';

let server, address, browser;

before(async () => {
  const run = fileURLToPath(new URL('../../../examples/web/run', import.meta.url));
  server = spawn(run, ['0'], { stdio: ['ignore', 'pipe', 'inherit'] });
  const [output] = await Promise.race([once(server.stdout, 'data'), once(server, 'exit')]);
  [address] = `${output}`.match(/http:\S+/) ?? assert.fail('the server did not start');
  browser = await launchBrowser();
});

after(async () => {
  server.kill();
  await browser?.close();
});

/** Runs a test on a fresh page, which must throw nothing. */
const pageTest = (name, body) => test(name, async () => {
  const page = await browser.newPage();
  const errors = [];
  page.on('pageerror', (error) => errors.push(error));
  await page.goto(address);
  await shows(page, '#status', 'Black to move');
  await body(page);
  assert.deepEqual(errors, []);
  await page.close();
});

const shows = (page, selector, hasText) => page.locator(selector, { hasText }).waitFor();
const press = (page, name) => page.getByRole('button', { name, exact: true }).click();
const cell = (page, name) => page.locator(`[data-name="${name}"]`);
const content = (page, name) => cell(page, name).getAttribute('aria-label');
const marked = (page, kind) =>
  page.locator(`.cell.${kind}`).evaluateAll((cells) => cells.map((c) => c.dataset.name).sort());
const seatHuman = (page) => page.locator('#seats select').nth(1).selectOption('Human');

async function click(page, ...names) {
  for (const name of names) await cell(page, name).click();
}

async function newGame(page, game, options = {}) {
  await page.locator('#game select').selectOption(game);
  for (const [key, value] of Object.entries(options))
    await page.selectOption(`[name=${key}]`, value);
  await press(page, 'New game');
}

const openRecord = (page, text) => page.setInputFiles('#file',
  { name: 'game.pgn', mimeType: 'text/plain', buffer: Buffer.from(text) });

pageTest('Abalone by clicking, against the bot, with undo, redo and a hint', async (page) => {
  await click(page, 'c3', 'c5');
  assert.deepEqual(await marked(page, 'selected'), ['c3', 'c4', 'c5']);
  assert.deepEqual(await marked(page, 'target'), ['c2', 'c6', 'd3', 'd6']);
  await click(page, 'd6');
  await shows(page, '#message', 'White played');
  await press(page, 'Undo');
  assert.equal(await content(page, 'd6'), 'd6, vacant');
  await press(page, 'Redo');
  assert.equal(await content(page, 'd6'), 'd6, black');
  await press(page, 'Hint');
  await shows(page, '#message', 'Try ');
  assert.ok((await marked(page, 'target')).length);
});

pageTest('Chinese Checkers by clicking, with a refusal and a chain of hops', async (page) => {
  await newGame(page, 'chinese-checkers');
  await seatHuman(page);
  await click(page, '6', '60');
  await shows(page, '#message.refused', /60/);
  await click(page, '15');
  await shows(page, '#status', 'White to move');
  await click(page, '114', '105');
  await shows(page, '#status', 'Black to move');
  await click(page, '1', '28');
  await shows(page, '#status', 'White to move');
  assert.equal(await content(page, '28'), '28, black');
  assert.equal((await page.getAttribute('.trail', 'd')).split('L').length, 3);
});

pageTest('a turn of Grand Abalone, and a hop on a small star', async (page) => {
  await newGame(page, 'abalone', { board: '91' });
  await seatHuman(page);
  assert.equal(await page.locator('[name=ejections] option').count(), 11);
  await click(page, 'f9', 'f8');
  await shows(page, '#status', 'White to make 2 moves');
  await click(page, 'k11', 'i9', 'h8');
  await shows(page, '#status', 'White to move');
  assert.equal(await content(page, 'h8'), 'h8, white');
  await newGame(page, 'chinese-checkers', { board: '37' });
  await click(page, '0', '7');
  await shows(page, '#message', 'Black played 0-7');
});

pageTest('a move by keyboard', async (page) => {
  await seatHuman(page);
  await page.locator('#status').click();
  const keys = async (...names) => {
    for (const name of names) await page.keyboard.press(name);
  };
  await keys('Tab', 'ArrowDown', 'ArrowDown', 'Enter');
  assert.deepEqual(await marked(page, 'selected'), ['c4']);
  await keys('Escape');
  assert.deepEqual(await marked(page, 'selected'), []);
  await keys('ArrowRight', 'Space', 'ArrowRight', 'Enter');
  await shows(page, '#message', 'Black played c5c6');
});

pageTest('a record is opened, won by an ejection and saved', async (page) => {
  await openRecord(page, '1. e5e6 *');
  await shows(page, '#message.refused', 'line 1');
  await openRecord(page, `[Rules "abalone"] [SetUp "1"]
    [Position "5/3w2/2wb3/3bb3/wbbb3w1/3bbwb1/1wb2w1/4ww/5 b 5,4"] *`);
  await shows(page, '#seats', '5/6');
  await click(page, 'e2', 'e1');
  await shows(page, '#message.refused', /push/);
  await click(page, 'e3', 'e1');
  await shows(page, '#status', 'Black wins');
  const [download] = await Promise.all([page.waitForEvent('download'), press(page, 'Save')]);
  assert.match(await readFile(await download.path(), 'utf8'), /1\. e3e2 1-0/);
});

pageTest("a combination of options is refused in the library's words", async (page) => {
  await newGame(page, 'abalone', { players: '3', layout: 'alien' });
  await shows(page, '#refusal', /layout/);
  assert.equal(await page.locator('#seats select').count(), 2);
});

pageTest('every board fits a desktop and a phone', async (page) => {
  for (const game of ['abalone', 'chinese-checkers']) {
    for (const players of ['2', '6']) {
      await newGame(page, game, { players });
      assert.equal(await page.locator('#seats select').count(), Number(players));
      for (const [width, height] of [[1100, 760], [360, 700]]) {
        await page.setViewportSize({ width, height });
        assert.equal(await page.locator('html').evaluate((root) => root.scrollWidth), width);
        const folder = process.env.SCREENSHOTS;
        if (folder) await page.screenshot({ path: `${folder}/${game}-${players}-${width}.png` });
      }
    }
  }
});

test('the server gives out nothing but the page', async () => {
  for (const path of ['run', '..%2f..%2fbindings/js/eslint.config.js', 'absent.js'])
    assert.equal((await fetch(address + path)).status, 404);
});
