// Files that are not UTF-8.
import assert from 'node:assert/strict';
import { earlierGames, moves, openFile, pageTest, press, saveFile, shows } from './support.js';

const gameOf = (name) => `[Black "${name}"] [Rules "abalone"] 1. a1b2 *\n`;

pageTest('a file that is not UTF-8 is opened by choosing its encoding', async (page) => {
  await openFile(page, Buffer.from(gameOf('\xc8\xe3\xf0\xee\xea'), 'latin1'));
  await shows(page, '#message.refused', /not UTF-8, so choose its encoding\.$/);
  assert.deepEqual(await moves(page), []);
  await page.selectOption('#encodings', 'big5');
  await shows(page, '#message.refused', 'it is not in big5');
  await page.selectOption('#encodings', 'windows-1252');
  await shows(page, '#seats', 'Black: Èãðîê');
  await page.selectOption('#encodings', 'windows-1251');
  await shows(page, '#seats', 'Black: Игрок');
  assert.match(await saveFile(page), /\[Black "Игрок"\]/);
  await press(page, 'New game');
  assert.deepEqual(await earlierGames(page), ['Игрок, 1 move']);
  await openFile(page, Buffer.from(gameOf('\xc8\xe3\xf0\xee\xea'), 'latin1'));
  await page.selectOption('#encodings', 'windows-1251');
  await shows(page, '#seats', 'Black: Игрок');
  await page.selectOption('#encodings', 'windows-1252');
  await shows(page, '#earlier', 'Игрок, 1 move');

  await openFile(page, Buffer.from(`\ufeff${gameOf('Zoë')}`, 'utf16le'));
  await shows(page, '#seats', 'Black: Zoë');
  assert.ok(await page.isHidden('#encoding'));
});

pageTest('so is an archive in which only one game shows it', async (page) => {
  await openFile(page, Buffer.from(`${gameOf('Plain')}\n${gameOf('Zoë')}`, 'latin1'));
  await shows(page, '#message', '1 cannot be read');
  await page.selectOption('#encodings', 'windows-1252');
  await shows(page, '#archive', '2. Zoë, 1 move');
});
