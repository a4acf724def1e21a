// Writes the WebAssembly modules and their signatures to src/generated/.
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { compile } from './compile.js';
import { filesIn, headers, textOf } from './files.js';

// Only the calls that the binding makes are exported, so that the linker drops the rest.
const binding = textOf(filesIn('src').filter((path) => /^src\/[^/]+\.ts$/.test(path)));
const coreCalls = [...new Set(binding.match(/(?<=\bc\.)marbles_\w+/g))].sort();
const extensionCalls = [...new Set(binding.match(/(?<=\bextension\.)marbles_\w+/g))].sort();

/** How a C declaration crosses the boundary. @param {string} declaration */
const typeOf = (declaration) =>
  /int64_t|marbles_node\b/.test(declaration) && !declaration.includes('*') ? 'bigint' : 'number';

/** @param {string[]} calls */
function signatures(calls) {
  const declarations = [...textOf(headers).matchAll(/^MARBLES_API ([^(]+?)(\w+)\(([^)]*)\);/gm)];
  return declarations.filter(([, , name]) => calls.includes(name)).map(([, result, name, list]) => {
    const parameters = list === 'void' ? [] : list.split(',');
    const typed = parameters.map((parameter, i) => `p${i}: ${typeOf(parameter)}`);
    return `  ${name}(${typed.join(', ')}): ${result === 'void ' ? 'void' : typeOf(result)};\n`;
  });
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

/**
 * The room that a shared library asks for. Its `dylink.0` section starts with that, in LEB128: see
 * DynamicLinking.md in WebAssembly's tool-conventions.
 * @param {BufferSource} binary
 */
function roomFor(binary) {
  const [section] = WebAssembly.Module.customSections(new WebAssembly.Module(binary), 'dylink.0');
  const numbers = [0];
  let shift = 0;
  for (const byte of new Uint8Array(section)) {
    numbers[numbers.length - 1] |= (byte & 127) << shift;
    shift = byte < 128 ? 0 : shift + 7;
    if (byte < 128) numbers.push(0);
  }
  const [, , bytes, alignmentBits, functions] = numbers;
  return { bytes, alignment: 2 ** alignmentBits, functions };
}

/**
 * As text in a module it loads alike in Node, pages, workers and bundlers, with no file to find.
 * @param {string[]} calls @param {Uint8Array} binary
 */
const moduleText = (calls, binary) => `export interface Calls {\n${signatures(calls).join('')}}\n`
  + `export const spelled: string = ${JSON.stringify(Array.from(binary, spelling).join(''))};\n`;

const { core, extension } = compile(coreCalls, extensionCalls);
rmSync('src/generated', { recursive: true, force: true });
mkdirSync('src/generated');
writeFileSync('src/generated/core.ts', moduleText(coreCalls, core));
writeFileSync('src/generated/extension.ts', moduleText(extensionCalls, extension)
  + `export const room = ${JSON.stringify(roomFor(extension))};\n`);
