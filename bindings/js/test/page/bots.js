// Bots play, wait, and fail without harm.
import assert from 'node:assert/strict';
import {
  click, marked, moves, openPosition, pageTest, press, seat, shows, staysStill,
} from './support.js';

pageTest('two bots can be paused, and stay so', async (page) => {
  await seat(page, 1, 1);
  await press(page, 'Resume');
  await page.locator('#moves button').nth(1).waitFor();
  await press(page, 'Pause');
  await staysStill(page);
  const { length } = await moves(page);
  await page.reload();
  await shows(page, '#status', 'Paused');
  await press(page, 'Resume');
  await page.locator('#moves button').nth(length).waitFor();
  await press(page, 'New game');
  await page.locator('#earlier button').first().click();
  await staysStill(page);
});

pageTest('bots that play on for places can be paused, and the places are told', async (page) => {
  await openPosition(page, 'chinese-checkers:players=3,board=37,until=last',
    '1/2/1w1w1r1/w4r/4r/6/3b3/b1/b b');
  await page.route('**/worker.js', () => {});
  await seat(page, 0, 2, 2);
  await click(page, '30', '35');
  await shows(page, '#message', 'Black has filled the goal.');
  await press(page, 'Pause');
  await shows(page, '#status', 'Paused');
  await page.unroute('**/worker.js');
  await press(page, 'Resume');
  await shows(page, '#message', /takes place 2\..* Black wins by reaching the goal/);
  await shows(page, '#status', 'Black wins');
});

pageTest("a late hint leaves the player's own choice alone", async (page) => {
  const asked = new Promise((resolve) => page.route('**/worker.js', resolve));
  await press(page, 'Hint');
  const route = await asked;
  await click(page, 'c5');
  await route.continue();
  await staysStill(page);
  assert.deepEqual(await marked(page, 'selected'), ['c5']);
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
  await shows(page, '#message', /^You play black\. Choose the marbles to move/);
  await click(page, 'e5', 'c3');
  await shows(page, '#message:not(.refused)', 'Choose an arrowhead');
  assert.equal(await page.locator('.blamed').count(), 0);
});

pageTest('no bot moves for a player who is changing seats', async (page) => {
  await page.locator('#seats select').first().selectOption('2');
  await staysStill(page);
  await page.locator('#seats select').last().selectOption('0');
  await press(page, 'Resume');
  await shows(page, '#status', 'White to move');
  assert.equal((await moves(page)).length, 1);
});
