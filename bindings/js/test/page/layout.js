// The page fits its screen. SCREENSHOTS names a folder for pictures.
import assert from 'node:assert/strict';
import { click, newGame, openFile, pageTest, press } from './support.js';

const SCREENS = [[1366, 768], [1024, 700], [360, 640], [320, 568], [667, 375], [568, 320]];
const GAMES = {
  'abalone': ['abalone', {}],
  'grand-abalone': ['abalone', { board: '91' }],
  'chinese-checkers': ['chinese-checkers', { players: '6' }],
  'rhombus': ['chinese-checkers', { board: '81' }],
};

pageTest('the board and the buttons fit a desktop, and a phone either way up', async (page) => {
  for (const [name, [game, options]] of Object.entries(GAMES)) {
    await newGame(page, game, options);
    for (const [width, height] of SCREENS) {
      await page.setViewportSize({ width, height });
      assert.equal(await page.locator('html').evaluate((root) => root.scrollWidth), width);
      const boxes = await page.locator('.cell, #status, #controls button:visible')
        .evaluateAll((parts) => parts.map((part) => part.getBoundingClientRect().toJSON()));
      for (const { left, top, right, bottom, width: size } of boxes) {
        const where = `${name} at ${width} by ${height}`;
        assert.ok(left >= 0 && top >= 0 && right <= width && bottom <= height, where);
        assert.ok(size >= 16, where);
      }
      const folder = process.env.SCREENSHOTS;
      if (folder) await page.screenshot({ path: `${folder}/${name}-${width}.png` });
    }
  }
});

pageTest('on a phone, a click in the list of moves brings the board into view', async (page) => {
  await openFile(page, '1. a1b2 i9h8 *');
  await page.locator('#setup').scrollIntoViewIfNeeded();
  await press(page, 'a1b2');
  assert.ok((await page.locator('#board').boundingBox()).y >= 0);
}, { viewport: { width: 667, height: 375 } });

pageTest('on a phone, long news and long names are whole', async (page) => {
  const remark = 'A remark that is long enough to fill several lines of a phone. '.repeat(3);
  await openFile(page, `[Black "Constantinopolitan"] [White "Player 2"] 1. a1b2 {${remark}} *`);
  assert.ok(await page.locator('#message').evaluate((it) => it.scrollHeight <= it.clientHeight));
  const lines = await page.locator('#seats span').first().evaluate(({ firstChild: name }) => {
    const range = new globalThis.Range();
    range.setStart(name, 'Black: '.length);
    range.setEnd(name, name.length);
    return range.getClientRects().length;
  });
  assert.equal(lines, 1);

  const before = await page.locator('#board').boundingBox();
  await click(page, 'g5');
  assert.deepEqual(await page.locator('#board').boundingBox(), before);
}, { viewport: { width: 360, height: 640 } });
