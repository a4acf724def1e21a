// The manual's pages, built with each bundler as it says and run in Chromium.
// MARBLES_PROJECT is a folder where the package is installed.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { copyFileSync, mkdtempSync, readFileSync, writeFileSync } from 'node:fs';
import { after, before, test } from 'node:test';
import { fileURLToPath } from 'node:url';
import { gzipSync } from 'node:zlib';
import { launchBrowser } from './browser.js';
import { projectFile } from './support.js';

const tools = fileURLToPath(new URL('bundlers/node_modules', import.meta.url));
const manual = `${projectFile('doc/javascript.md')}`;
const snippet = (name) => manual.match(new RegExp(`^// ${name}\\n[^]*?(?=^\`\`\`)`, 'm'))[0];

let browser;
before(async () => (browser = await launchBrowser()));
after(() => browser?.close());

const run = (tool, cwd, ...args) => execFileSync(`${tools}/${tool}`, args, { cwd });

function esbuild(cwd, ...args) {
  run('.bin/esbuild', cwd, ...args, '--bundle', '--outdir=dist', '--log-level=warning');
  copyFileSync(`${cwd}/index.html`, `${cwd}/dist/index.html`);
}

const vite = (version) => (cwd) => run(`vite${version}/bin/vite.js`, cwd, 'build');

/** Builds a page of some scripts, of which main.js is the first to run, and opens it. */
async function openBundled(scripts, build) {
  const folder = mkdtempSync(`${process.env.MARBLES_PROJECT}/page-`);
  writeFileSync(`${folder}/index.html`, '<body><script type="module" src="main.js"></script>');
  for (const [name, text] of Object.entries(scripts)) writeFileSync(`${folder}/${name}`, text);
  build(folder);

  const page = await browser.newPage();
  const errors = [];
  const downloaded = { raw: 0, gzipped: 0 };
  page.on('pageerror', (error) => errors.push(error));
  await page.context().route('**', (route) => {
    const path = `${folder}/dist${new URL(route.request().url()).pathname}`;
    downloaded.raw += readFileSync(path).length;
    downloaded.gzipped += gzipSync(readFileSync(path)).length;
    return route.fulfill({ path });
  });
  await page.goto('http://127.0.0.1/index.html');
  return { page, errors, downloaded };
}

function assertHalf(t, part, whole) {
  for (const form of ['raw', 'gzipped']) {
    t.diagnostic(`${form}: ${part[form]} of ${whole[form]} bytes`);
    assert.ok(part[form] <= whole[form] / 2, `${form}, the rules are over half of the whole`);
  }
}

for (const [name, build] of Object.entries({
  esbuild: (cwd) => esbuild(cwd, 'main.js', 'worker.js'), vite6: vite(6), vite8: vite(8),
})) {
  test(`a page and a worker, bundled by ${name}`, async () => {
    let main = snippet('main.js');
    // Its default output is a plain script, which has no import.meta.
    if (name === 'esbuild') main = main.replace(/new Worker\(.*/, "new Worker('worker.js');");
    const { page, errors } =
      await openBundled({ 'main.js': main, 'worker.js': snippet('worker.js') }, build);
    await page.getByText(/1\. a1b2 \w+/).waitFor();
    assert.deepEqual(errors, []);
  });
}

const minified = (cwd) => esbuild(cwd, 'main.js', '--minify', '--splitting', '--format=esm');

test('all of the rules take at most half the download of the whole', async (t) => {
  async function downloadOf(entry) {
    const main = `import * as all from '${entry}'; document.body.append(Object.keys(all).join());`;
    const { page, downloaded } = await openBundled({ 'main.js': main }, minified);
    await page.getByText(/GameNode/).waitFor();
    return downloaded;
  }
  assertHalf(t, await downloadOf('libmarbles/rules'), await downloadOf('libmarbles'));
});

for (const [name, build] of Object.entries({ esbuild: minified, vite6: vite(6), vite8: vite(8) })) {
  test(`a page that fetches the bot later, bundled by ${name}`, async (t) => {
    const { page, errors, downloaded } =
      await openBundled({ 'main.js': snippet('rules-first.js') }, build);
    const prompt = page.getByText('44 legal moves');
    await prompt.waitFor();
    const atFirst = { ...downloaded };
    await prompt.click();
    await page.getByText(/1\. a1b2 \w+/).waitFor();
    assertHalf(t, atFirst, downloaded);
    assert.deepEqual(errors, []);
  });
}

test("a content security policy needs 'wasm-unsafe-eval', and the error says so", async () => {
  const dist = `${process.env.MARBLES_PROJECT}/node_modules/libmarbles/dist`;
  async function outcomeUnder(policy) {
    const page = await browser.newPage();
    await page.route('**/*.js', (route) =>
      route.fulfill({ path: `${dist}${new URL(route.request().url()).pathname}` }));
    await page.route('**/index.html', (route) => route.fulfill({
      headers: { 'content-type': 'text/html', 'content-security-policy': `script-src ${policy}` },
      body: '<script type="module" src="main"></script>',
    }));
    await page.route('**/main', (route) => route.fulfill({
      contentType: 'text/javascript',
      body: "import('./index.js').then(() => 'started', String).then((it) => document.write(it))",
    }));
    await page.goto('http://127.0.0.1/index.html');
    return page.getByText(/./).textContent();
  }
  assert.match(await outcomeUnder("'self'"), /cannot start.*must allow 'wasm-unsafe-eval'/);
  assert.equal(await outcomeUnder("'self' 'wasm-unsafe-eval'"), 'started');
});

const tsc = (...args) => run('oldest-typescript/bin/tsc', process.env.MARBLES_PROJECT, ...args);

function checkTypes(program) {
  writeFileSync(`${process.env.MARBLES_PROJECT}/client.ts`, program);
  tsc('--strict', '--noEmit', '--target', 'es2022', '--module', 'nodenext', 'client.ts');
}

test('the oldest TypeScript that the manual names reads the declarations', () => {
  const [, oldest] = manual.match(/TypeScript (\d+\.\d+)/);
  assert.ok(`${tsc('--version')}`.startsWith(`Version ${oldest}.`));
  checkTypes(`${snippet('main.js').replace(/const worker[^]*/, '')}
    Game.parse(game.root().game.clone().record({ whole: true })).derivedTags().get('Rules');`);
});

test('the types of the rules have the records only beside the whole', () => {
  checkTypes(snippet('rules-first.js'));
  checkTypes(`import { Board, Game } from 'libmarbles/rules';
    const game = new Game(new Board('abalone'));
    game.undo();
    // @ts-expect-error
    game.record;
    // @ts-expect-error
    game.derivedTags;
    // @ts-expect-error
    Game.parse;
    // @ts-expect-error
    import { Bot } from 'libmarbles/rules';`);
});
