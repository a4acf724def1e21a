// Usage: node serve.mjs PORT
// Serves this folder on the loopback address, because browsers load no modules from file: URLs.
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';

/** @type {Record<string, string>} */
const TYPES = { html: 'text/html', css: 'text/css', js: 'text/javascript' };
// No dot can stand in a folder's name, so no path leads out of this folder.
const FILE = /^(?:\/[\w-]+)+\.(html|css|js)$/;

const server = createServer(async (request, response) => {
  const path = (request.url ?? '').replace(/\?.*/, '').replace(/^\/$/, '/index.html');
  const type = FILE.exec(path)?.[1];
  const body = type && await readFile(new URL(`.${path}`, import.meta.url)).catch(() => null);
  if (body) response.writeHead(200, { 'content-type': `${TYPES[type]}; charset=utf-8` }).end(body);
  else response.writeHead(404).end('Not found\n');
});

/** @param {string} reason */
function fail(reason) {
  console.error(`${reason}\nUsage: examples/web/run [PORT]`);
  process.exit(1);
}

const port = Number(process.argv[2]);
if (!Number.isInteger(port) || port < 0 || port > 65535) fail('A port is a number up to 65535.');
server.on('error', (error) => fail(error.message));
server.listen(port, '127.0.0.1', () => {
  const address = /** @type {import('node:net').AddressInfo} */ (server.address());
  console.log(`Open http://127.0.0.1:${address.port}/ (Ctrl-C stops the server)`);
});
