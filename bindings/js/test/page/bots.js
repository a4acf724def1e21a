// Bots play, wait, and fail without harm.
import assert from 'node:assert/strict';
import { click, moves, pageTest, press, seat, shows, staysStill } from './support.js';

pageTest('two bots can be paused, and stay so', async (page) => {
  await seat(page, 1, 1);
  await page.locator('#moves button').nth(1).waitFor();
  await press(page, 'Pause');
  await staysStill(page);
  const { length } = await moves(page);
  await page.reload();
  await shows(page, '#status', 'Paused');
  await press(page, 'Resume');
  await page.locator('#moves button').nth(length).waitFor();
  await press(page, 'Undo');
  await staysStill(page);
});

for (const [failure, answer] of Object.entries({
  'does not load': (route) => route.abort(),
  'throws': (route) =>
    route.fulfill({ contentType: 'text/javascript', body: 'onmessage = () => fault();' }),
})) {
  pageTest(`a worker that ${failure} leaves a way to go on`, async (page) => {
    await page.route('**/worker.js', answer);
    await press(page, 'Hint');
    await shows(page, '#message.refused', 'Press Hint to try again');
    await page.check('#analyse');
    await shows(page, '#verdict', 'try again');
    await page.uncheck('#analyse');
    await click(page, 'c3', 'd3');
    await shows(page, '#message.refused', 'Press Resume');
    await shows(page, '#status', 'Paused');
    await page.unroute('**/worker.js');
    await press(page, 'Resume');
    await shows(page, '#message:not(.refused)', /^White moved/);
  });
}

pageTest('no message outlasts its cause', async (page) => {
  await page.route('**/worker.js', () => {});
  await press(page, 'Hint');
  await shows(page, '#message', 'Looking');
  await seat(page, 0, 0);
  assert.equal(await page.textContent('#message'), 'Choose the marbles to move.');
  await click(page, 'e5', 'c3');
  await shows(page, '#message:not(.refused)', 'Choose an arrowhead');
  assert.equal(await page.locator('.blamed').count(), 0);
});
