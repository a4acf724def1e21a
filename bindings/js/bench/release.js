// Builds the package of the first release from git history.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';

const root = fileURLToPath(new URL('../../..', import.meta.url));

/** Builds it with today's tools, and imports it. @returns {Promise<typeof import('libmarbles')>} */
export async function importFirstRelease() {
  const releases = readFileSync(join(root, 'tests/compatibility/releases.txt'), 'utf8');
  const [, commit] = releases.split(/\s/);
  const folder = mkdtempSync(join(tmpdir(), 'libmarbles-'));
  const cwd = join(folder, 'bindings/js');
  try {
    const archive = join(folder, 'release.tar');
    execFileSync('git', ['-C', root, 'archive', '--output', archive, commit]);
    execFileSync('tar', ['-xf', archive, '-C', folder]);
    symlinkSync(join(root, 'bindings/js/node_modules'), join(cwd, 'node_modules'));
    execFileSync('npm', ['run', '--silent', 'build'], { cwd, stdio: 'inherit' });
    return await import(pathToFileURL(join(cwd, 'dist/index.js')).href);
  } finally {
    rmSync(folder, { recursive: true });
  }
}
