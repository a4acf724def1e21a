// The manual's page and worker, built with each bundler's defaults and run in Chromium.
// MARBLES_PROJECT is a folder where the package is installed.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { copyFileSync, mkdirSync, writeFileSync } from 'node:fs';
import { after, before, test } from 'node:test';
import { fileURLToPath } from 'node:url';
import { launchBrowser } from './browser.js';
import { projectFile } from './support.js';

const tools = fileURLToPath(new URL('bundlers/node_modules', import.meta.url));
const manual = `${projectFile('doc/javascript.md')}`;
const snippet = (name) => manual.match(new RegExp(`^// ${name}\\n[^]*?(?=^\`\`\`)`, 'm'))[0];

let browser;
before(async () => (browser = await launchBrowser()));
after(() => browser?.close());

/** Each builds the folder's page into `dist`. */
const BUNDLERS = {
  esbuild(cwd) {
    // Its default output is a plain script, which has no import.meta.
    const main = snippet('main.js').replace(/new Worker\(.*/, "new Worker('worker.js');");
    writeFileSync(`${cwd}/main.js`, main);
    const args = ['main.js', 'worker.js', '--bundle', '--outdir=dist', '--log-level=warning'];
    execFileSync(`${tools}/.bin/esbuild`, args, { cwd });
    copyFileSync(`${cwd}/index.html`, `${cwd}/dist/index.html`);
  },
  vite6: (cwd) => execFileSync(`${tools}/vite6/bin/vite.js`, ['build'], { cwd }),
  vite8: (cwd) => execFileSync(`${tools}/vite8/bin/vite.js`, ['build'], { cwd }),
};

for (const [name, build] of Object.entries(BUNDLERS)) {
  test(`a page and a worker, bundled by ${name}`, async () => {
    const folder = `${process.env.MARBLES_PROJECT}/${name}`;
    mkdirSync(folder);
    writeFileSync(`${folder}/index.html`, '<body><script type="module" src="main.js"></script>');
    for (const file of ['main.js', 'worker.js']) writeFileSync(`${folder}/${file}`, snippet(file));
    build(folder);

    const page = await browser.newPage();
    const errors = [];
    page.on('pageerror', (error) => errors.push(error));
    await page.context().route('**', (route) =>
      route.fulfill({ path: `${folder}/dist${new URL(route.request().url()).pathname}` }));
    await page.goto('http://127.0.0.1/index.html');
    await page.getByText(/1\. a1b2 \w+/).waitFor();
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

test('the oldest TypeScript that the manual names reads the declarations', () => {
  const cwd = process.env.MARBLES_PROJECT;
  const [, oldest] = manual.match(/TypeScript (\d+\.\d+)/);
  const tsc = (...args) => execFileSync(`${tools}/oldest-typescript/bin/tsc`, args, { cwd });
  assert.ok(`${tsc('--version')}`.startsWith(`Version ${oldest}.`));
  writeFileSync(`${cwd}/client.ts`, snippet('main.js').replace(/const worker[^]*/, ''));
  tsc('--strict', '--noEmit', '--target', 'es2022', '--module', 'nodenext', 'client.ts');
});
