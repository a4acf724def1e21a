// The page explains the game and its options.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import {
  address, arrowheads, cell, click, moves, newGame, openPosition, pageTest, press, saveFile, seat,
  seats, shows, staysStill,
} from './support.js';

const offered = (page, key) => page.locator(`[name=${key}] option`).allTextContents();
const chosen = (page, key) => page.textContent(`[name=${key}] option:checked`);
const goal = (page, whose = 'your') => page.locator(`[aria-description="${whose} goal"]`)
  .evaluateAll((cells) => cells.map(({ dataset }) => dataset.name));

pageTest("the game's own rules are told, and the player's goal is marked", async (page) => {
  await page.selectOption('#game select', 'chinese-checkers');
  await shows(page, '#rules', 'push 6 opposing marbles');
  assert.deepEqual(await goal(page), []);
  await seat(page, 0, 0);
  await newGame(page, 'chinese-checkers', { board: '37' });
  await shows(page, '#rules', 'a star of 37 holes');
  await shows(page, '.goal-word', 'Goal');
  assert.deepEqual(await goal(page), ['34', '35', '36']);
  await click(page, '0', '7', '7');
  assert.deepEqual(await goal(page), ['0', '1', '2']);
  await shows(page, '#seats label:first-child', /Bot 1, weakest.*Bot 5, strongest/);
});

pageTest("options have the library's words, real defaults and allowed values", async (page) => {
  assert.deepEqual(await offered(page, 'board'), ['Standard (default)', 'Grand Abalone']);
  assert.ok(await page.isHidden('[name=ejections]'));
  assert.equal(await chosen(page, 'ejections'), '6 marbles (default)');
  await page.selectOption('[name=board]', '91');
  assert.equal(await chosen(page, 'ejections'), '10 marbles (default)');
  assert.deepEqual(await offered(page, 'players'), ['2 players (default)']);
  await shows(page, '#about-players', 'For more choice, change: Board.');
  await shows(page, '#about-board', 'The board has 91 cells');

  await page.getByText('More options').click();
  for (const wrong of ['0', '1,5', 'many']) {
    await page.fill('[name=max-plies]', wrong);
    await press(page, 'New game');
    await shows(page, '#about-max-plies', 'from 1 to 1000000');
    assert.equal(await page.locator('.cell').count(), 61);
  }
  await page.fill('[name=max-plies]', ' 40 ');
  await press(page, 'New game');
  assert.match(await saveFile(page), /"abalone:board=91,max-plies=40"/);
});

pageTest('only the options that limit a choice are named', async (page) => {
  await page.selectOption('[name=layout]', 'belgian-daisy');
  await page.getByText('More options').click();
  await page.selectOption('[name=ejections]', '3');
  await shows(page, '#about-players', /For more choice, change: Layout\.$/);
  await page.selectOption('[name=layout]', 'standard');
  await shows(page, '#about-teams', /For more choice, change: Players\.$/);
});

pageTest('players choose their seats, colours and corners, or teams or solitaire', async (page) => {
  const choose = (name, label) => page.selectOption(`[name=${name}]`, { label });
  await page.selectOption('#game select', 'chinese-checkers');
  await choose('board', 'Small star');
  await choose('colours-0', 'Blue');
  await choose('colours-1', 'Orange');
  await choose('colours-1', 'Blue');
  await choose('homes-0', 'Lower left');
  await choose('seat-0', 'Strength 3 of 20');
  await choose('seat-1', 'Human');
  await staysStill(page);
  await press(page, 'New game');
  await shows(page, '#message', 'You play blue');
  assert.deepEqual([(await moves(page)).length, await seats(page)], [1, [8, 0]]);
  assert.match(await saveFile(page), /"chinese-checkers:board=37,homes=43,colours=ou"/);
  assert.equal(await page.locator('#board .marble.orange').count(), 3);

  // Those choices do not tie down the number of players, and nor do teams.
  await choose('players', '4 players');
  await choose('teams', 'Partners');
  await press(page, 'New game');
  await shows(page, '#seats', 'with red');
  await choose('players', 'Solitaire');
  assert.deepEqual([await chosen(page, 'seat-0'), await offered(page, 'seat-1')], ['Human', []]);
  await choose('seat-0', 'Bot 2, easy');
  await press(page, 'New game');
  await shows(page, '#status', /Finished in \d+ moves/);
  await shows(page, '#moves', /^1\.\S+ 2\.\S+ 3\./);
});

pageTest("the board is turned to the player's side, and the keys with it", async (page) => {
  const lowest = () => page.locator('.cell').evaluateAll((cells) => cells.reduce((low, next) =>
    (next.cy.baseVal.value > low.cy.baseVal.value ? next : low)).ariaLabel);
  await page.route('**/worker.js', () => {});
  for (const [game, players] of [['abalone', 3], ['chinese-checkers', 6], ['abalone', 2]]) {
    await newGame(page, game, { players: `${players}` });
    for (const colour of ['black', 'white', 'red', 'green', 'yellow', 'purple'].slice(0, players)) {
      assert.match(await lowest(), new RegExp(colour));
      await press(page, 'Turn board');
    }
  }
  await seat(page, 2, 0);
  assert.match(await lowest(), /white/);
  await cell(page, 'e5').press('ArrowRight');
  assert.equal(await page.getAttribute(':focus', 'data-name'), 'e4');
});

pageTest("at the end, the winner's goal is marked", async (page) => {
  await openPosition(page, 'chinese-checkers:board=37', '1/2/1www3/6/5/6/3b3/b1/b b');
  await click(page, '30', '35');
  await shows(page, '#status', 'Black wins');
  assert.deepEqual(await goal(page, "the winner's"), ['34', '35', '36']);
  assert.equal(await page.locator('.goal-area.white').count(), 0);
});

pageTest('under a content security policy, the page works or says why not', async (page) => {
  const reloadUnder = async (policy) => {
    await page.route('**/*', async (route) => {
      const response = await route.fetch();
      const headers = { ...response.headers(), 'content-security-policy': policy };
      await route.fulfill({ response, headers });
    });
    await page.reload();
  };
  await reloadUnder("default-src 'self'");
  await shows(page, '#status', 'cannot start');
  await shows(page, '#message', "must have 'wasm-unsafe-eval'");
  await reloadUnder("default-src 'self' 'wasm-unsafe-eval'");
  await click(page, 'c3', 'd3');
  await shows(page, '#message', 'White moved');
});

pageTest('every board can be played', async (page) => {
  await seat(page, 0, 0);
  const sizes = [];
  for (const game of ['abalone', 'chinese-checkers']) {
    await page.selectOption('#game select', game);
    const boards = await page.locator('[name=board] option')
      .evaluateAll((options) => options.map(({ value }) => value));
    for (const board of boards) {
      await newGame(page, game, { board });
      sizes.push(await page.locator('.cell').count());
      await press(page, 'Hint');
      await shows(page, '#message', 'Try ');
      await click(page, (await arrowheads(page))[0]);
      assert.equal((await moves(page)).length, 1);
    }
  }
  assert.deepEqual(sizes, [61, 91, 121, 81, 73, 49, 37, 25]);
});

test('the server gives out nothing but the page', async () => {
  for (const path of ['run', '..%2f..%2fbindings/js/eslint.config.js', 'absent.js'])
    assert.equal((await fetch(address + path)).status, 404);
});
