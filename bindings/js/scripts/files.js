// The build's inputs. Importing this makes the package's folder the current one.
import { readdirSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

process.chdir(fileURLToPath(new URL('..', import.meta.url)));

/** @param {string} folder */
export const filesIn = (folder) =>
  readdirSync(folder, { recursive: true }).map((name) => `${folder}/${name}`).sort();

/** @param {string[]} paths */
export const textOf = (paths) => paths.map((path) => readFileSync(path, 'utf8')).join('');

export const headers = filesIn('../../include').filter((path) => path.endsWith('.h'));
