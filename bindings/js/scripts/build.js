// Compiles the C library to WebAssembly, and writes it and its signatures to src/generated/.
import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

process.chdir(fileURLToPath(new URL('..', import.meta.url)));

/** @param {string} folder */
const filesIn = (folder) =>
  readdirSync(folder, { recursive: true }).map((name) => `${folder}/${name}`).sort();
/** @param {string[]} paths */
const textOf = (paths) => paths.map((path) => readFileSync(path, 'utf8')).join('');

const headers = filesIn('../../include').filter((path) => path.endsWith('.h'));
const library = ['../../lib', 'host'].flatMap(filesIn).filter((path) => /\.(c|h|def)$/.test(path));
const LEFT_OUT = /\/learn\/|\/base\/clock\.c$|\/lib\/marbles\w*\.c$/;
const sources = library.filter((path) => path.endsWith('.c') && !LEFT_OUT.test(path));

// Only the calls that the binding makes are exported, so that the linker drops the rest.
const binding = textOf(filesIn('src').filter((path) => /^src\/[^/]+\.ts$/.test(path)));
const calls = new Set(binding.match(/(?<=\bc\.)marbles_\w+/g));

/** How a C declaration crosses the boundary. @param {string} declaration */
const typeOf = (declaration) =>
  /int64_t|marbles_node\b/.test(declaration) && !declaration.includes('*') ? 'bigint' : 'number';

function signatures() {
  const declarations = textOf(headers).matchAll(/^MARBLES_API ([^(]+?)(\w+)\(([^)]*)\);/gm);
  return [...declarations].filter(([, , name]) => calls.has(name)).map(([, result, name, list]) => {
    const parameters = list === 'void' ? [] : list.split(',');
    const typed = parameters.map((parameter, i) => `p${i}: ${typeOf(parameter)}`);
    return `  ${name}(${typed.join(', ')}): ${result === 'void ' ? 'void' : typeOf(result)};\n`;
  });
}

// An engine without SIMD refuses the whole module, so the portable path would never run.
const COMPILE = [
  '--target=wasm32-wasi', '-std=c11', '-flto', '-mbulk-memory', '-msimd128', '-Wno-psabi',
  '-DMBL_HAVE_SIMD128', '-DMBL_COMPILING_SIMD128', '-DMBL_WITHOUT_PORTABLE',
  '-I../../include', '-I../../lib',
];
const LINK = [
  '-Oz', '-nostartfiles', '-Wl,--no-entry,--strip-all,--compress-relocations,--allow-undefined',
  // A stack at the bottom traps when it overflows, where it would otherwise overwrite data.
  `-Wl,--stack-first,-z,stack-size=${256 * 1024}`,
  // Below 2 GiB, no pointer reaches JavaScript as a negative number.
  `-Wl,--max-memory=${2 ** 31 - 2 ** 16}`,
  ...['malloc', 'free', ...[...calls].sort()].map((name) => `-Wl,--export=${name}`),
];

/** The inner loops are compiled for speed, and the rest for size. @param {string} path */
const needsSpeed = (path) => /(kernel|bot\/search|bot\/proof|features|evaluation)\.c$/.test(path);

/** @param {string[]} args */
const clang = (...args) => execFileSync('clang', [...COMPILE, ...args], { stdio: 'inherit' });

function compile() {
  const inputs = LINK.join() + textOf(['scripts/build.js', ...headers, ...library]);
  const output = `build/${createHash('sha256').update(inputs).digest('hex')}.wasm`;
  if (!existsSync(output)) {
    rmSync('build', { recursive: true, force: true });
    mkdirSync('build');
    const parts = sources.map((path, i) => {
      if (!needsSpeed(path)) return path;
      clang('-O3', '-c', path, '-o', `build/${i}.o`);
      return `build/${i}.o`;
    });
    clang(...LINK, ...parts, '-o', output);
  }
  return readFileSync(output);
}

/**
 * A byte from -32 to 47, as most of code and weights are, is one character, and any other is two.
 * Unlike base64, that spells the same bytes alike wherever they stand, so the text compresses a
 * fifth smaller. src/wasm.ts reads it back.
 * @param {number} byte
 */
function spelling(byte) {
  const number = (byte + 32) % 256;
  const first = number < 80 ? [] : [120 + Math.floor(number / 80)];
  return String.fromCharCode(...first, 40 + (number % 80));
}

mkdirSync('src/generated', { recursive: true });
writeFileSync('src/generated/calls.ts', `export interface Calls {\n${signatures().join('')}}\n`);
// As text in a module it loads alike in Node, pages, workers and bundlers, with no file to find.
const text = JSON.stringify(Array.from(compile(), spelling).join(''));
writeFileSync('src/generated/binary.ts', `export const spelledBinary: string = ${text};\n`);
