import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

// CI runs these tests from a copy, against the installed package.
const root = process.env.MARBLES_ROOT ?? fileURLToPath(new URL('../../..', import.meta.url));

export const projectFile = (path) => readFileSync(`${root}/${path}`);

/** The rows of tab-separated text, of which there must be some. */
export function rowsOf(text) {
  const lines = `${text}`.split('\n').filter((line) => line && !line.startsWith('#'));
  if (!lines.length) throw new Error('there are no rows');
  return lines.map((line) => line.split('\t'));
}

export const texts = (moves) => moves.map((move) => move.text);
