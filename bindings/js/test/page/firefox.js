// A short visit in Firefox.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { launchFirefox } from '../firefox/launch.js';
import { address } from './support.js';

test('in Firefox, a game is played, kept, stepped through and reviewed', async (t) => {
  const browser = await launchFirefox();
  t.after(() => browser.close());
  const page = await browser.newPage();
  const errors = [];
  page.on('pageerror', (error) => errors.push(error));
  const shows = (id, text) => page.waitForFunction((...[where, what]) =>
    globalThis.document.getElementById(where).textContent.includes(what), {}, id, text);
  async function click(...names) {
    for (const name of names) await page.click(`[data-name="${name}"]`);
  }

  await page.goto(address);
  await shows('status', 'Black to move');
  await click('c3', 'd3');
  await shows('message', 'White moved');
  await page.reload();
  await shows('message', 'White moved');

  // The button is disabled by its own click, and must not swallow the keys.
  await page.click('#first');
  await page.keyboard.press('ArrowRight');
  await shows('spoken', 'c3d3');
  await page.keyboard.press('ArrowLeft');
  await click('c5', 'd6');
  await shows('message', 'White moved');
  await shows('status', 'Black to move (variation)');

  await page.click('#start-review');
  await page.waitForSelector('#start-review:disabled');
  await shows('findings', "Black's chance to win");
  const folder = process.env.SCREENSHOTS;
  if (folder) await page.screenshot({ path: `${folder}/firefox.png` });
  assert.deepEqual(errors, []);
});
