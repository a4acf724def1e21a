// Looking back at a game with the bot.
import assert from 'node:assert/strict';
import {
  arrowheads, click, lastMove, marked, ONE_FROM_WINNING, openFile, openPosition, pageTest, press,
  saveFile, savedMoves, seat, shows,
} from './support.js';

const isReviewed = (page) => page.locator('#start-review:disabled').waitFor();

pageTest('a review marks a mistake, offers the better move, and changes nothing', async (page) => {
  assert.ok(await page.isDisabled('#start-review'));
  await openFile(page, '[Position "wwwww/6/7/8/wbb6/8/4wwb/6/bbbbb b 5,5"] 1. a1b2 c5c6 0-1');
  const before = await saveFile(page);
  await press(page, 'Review');
  await isReviewed(page);
  await shows(page, '#findings', 'Black: 1 blunder. White: no mistake.');
  assert.deepEqual(await page.locator('#moves .mistake').allTextContents(), ['?? Better: e3e2']);
  assert.equal(await saveFile(page), before);

  // The chance falls from the top to the bottom, where the blunder's dot is.
  const [graph, dot] = await Promise.all(['#graph', '#graph .mistake'].map((part) =>
    page.locator(part).boundingBox()));
  assert.ok(dot.y > graph.y + 0.8 * graph.height);
  await page.click('#graph .mistake');
  assert.equal(await lastMove(page), 'a1b2');
  await shows(page, '#message', 'That is a blunder (loses). Better was e3e2 (wins).');
  await page.click('#graph', { position: { x: graph.width - 2, y: 9 } });
  assert.equal(await lastMove(page), 'c5c6');

  await press(page, 'Better: e3e2');
  await click(page, 'e1');
  assert.equal(await savedMoves(page), '1. a1b2 (1. e3e2) 1... c5c6 0-1');
  assert.equal(await page.locator('#moves .mistake').count(), 1);
  await press(page, 'Make main line');
  assert.ok(await page.isHidden('#review'));
});

pageTest('a review shows its progress, and can stop, fail and go on', async (page) => {
  const there = '6-15 74-73 65-66 ';
  await openFile(page, `[Rules "chinese-checkers:players=3"] ${there}15-6 73-74 66-65 ${there}*`);
  await page.route('**/worker.js', (route) => route.abort());
  await press(page, 'Review');
  await shows(page, '#findings', 'The review failed');
  await page.unroute('**/worker.js');
  // This worker judges one move, and then seems to think for ever.
  await page.route('**/worker.js', async (route) => route.fulfill({
    contentType: 'text/javascript',
    body: `${await (await route.fetch()).text()}
      const post = postMessage; postMessage = (data) => { post(data); postMessage = () => {}; };`,
  }));
  await press(page, 'Review');
  await shows(page, '#findings', '1 of 9 moves reviewed');
  assert.equal(await page.locator('#progress').evaluate(({ position }) => position), 1 / 9);
  await press(page, 'Stop');
  await page.unroute('**/worker.js');
  await press(page, 'Review');
  await isReviewed(page);
  await shows(page, '#findings', /^The graph is Black's lead\. Black: .* White: .* Red: /);
  await press(page, 'Turn board');
  await shows(page, '#findings', "White's lead");
  await press(page, 'New game');
  assert.ok(await page.isHidden('#review'));
});

pageTest("a move that analysis offers can be tried on a bot's turn", async (page) => {
  await openPosition(page, 'abalone', ONE_FROM_WINNING);
  await page.check('#analyse');
  await shows(page, '#verdict', 'Black 100%');
  // Only the analysis gets an answer, so the bot thinks for ever.
  await page.evaluate(() => {
    const { prototype } = globalThis.Worker;
    const { postMessage } = prototype;
    prototype.postMessage = function post(data) {
      if (data.analysis) postMessage.call(this, data);
    };
  });
  await seat(page, 1, 0);
  await shows(page, '#status', 'Black is thinking');
  await page.locator('#lines button').first().click();
  await shows(page, '#status', 'Paused');
  assert.deepEqual(await marked(page, 'selected'), ['e2', 'e3']);
  await click(page, ...await arrowheads(page));
  await shows(page, '#status', 'Black wins');
});
