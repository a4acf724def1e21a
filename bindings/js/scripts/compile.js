// Compiles the C library to two WebAssembly modules. The core has the rules. The extension has the
// records and the bot, and is a shared library that src/extension.ts loads into the core's memory.
import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, rmSync } from 'node:fs';
import { filesIn, headers, textOf } from './files.js';

const library = ['../../lib', 'host'].flatMap(filesIn).filter((path) => /\.(c|h|def)$/.test(path));
const LEFT_OUT = /\/learn\/|learning\.c$|\/base\/clock\.c$|\/lib\/marbles\w*\.c$/;
const sources = library.filter((path) => path.endsWith('.c') && !LEFT_OUT.test(path));

/** @param {string} path */
const isInExtension = (path) => /\/(bot|record)\//.test(path);

/** The inner loops are compiled for speed, and the rest for size. @param {string} path */
const needsSpeed = (path) => /(kernel|bot\/search|bot\/proof|features|evaluation)\.c$/.test(path);

// An engine without SIMD refuses the whole module, so the portable path would never run.
const COMPILE = [
  '--target=wasm32-wasi', '-std=c11', '-flto', '-mbulk-memory', '-mmutable-globals', '-msimd128',
  '-Wno-psabi', '-DMBL_HAVE_SIMD128', '-DMBL_COMPILING_SIMD128', '-DMBL_WITHOUT_PORTABLE',
  // Here that only keeps the games from pointing at their learning code.
  '-DMARBLES_RULES_ONLY',
  '-I../../include', '-I../../lib',
];
const LINK = [
  '-Oz', '-nostartfiles', '-Wl,--no-entry,--strip-all,--compress-relocations,--allow-undefined',
];

const CORE = {
  sources: sources.filter((path) => !isInExtension(path)),
  compile: COMPILE,
  link: [
    '-Wl,--export-table,--growable-table',
    // Otherwise the linker takes each export for a whole program, and runs libc's exit after it.
    '-Wl,--export=__wasm_call_ctors',
    // A stack at the bottom traps when it overflows, where it would otherwise overwrite data.
    `-Wl,--stack-first,-z,stack-size=${256 * 1024}`,
    // Below 2 GiB, no pointer reaches JavaScript as a negative number.
    `-Wl,--max-memory=${2 ** 31 - 2 ** 16}`,
  ],
};

const EXTENSION = {
  sources: sources.filter(isInExtension),
  // Clang 14 ignores -fPIC unless the target is Emscripten. -Xclang keeps WASI's headers.
  compile: [...COMPILE, '-fPIC', '-Xclang', '-triple', '-Xclang', 'wasm32-unknown-emscripten'],
  link: ['-nostdlib', '-Wl,-shared,--experimental-pic'],
};

/** The imports of a shared library that are not symbols. */
const FROM_THE_LOADER = ['memory', '__indirect_function_table', '__memory_base', '__table_base'];

/** @param {string[]} args */
const clang = (...args) => execFileSync('clang', args, { stdio: 'inherit' });

/** @param {typeof CORE} module @param {string[]} exports @param {string} output */
function build({ sources, compile, link }, exports, output) {
  const parts = sources.map((path, i) => {
    if (!needsSpeed(path)) return path;
    clang(...compile, '-O3', '-c', path, '-o', `build/${i}.o`);
    return `build/${i}.o`;
  });
  const exported = exports.map((name) => `-Wl,--export=${name}`);
  clang(...compile, ...LINK, ...link, ...exported, ...parts, '-o', output);
}

/**
 * Returns the bytes of each module, given the calls that each must export.
 * @param {string[]} coreCalls @param {string[]} extensionCalls
 */
export function compile(coreCalls, extensionCalls) {
  const text = textOf(['scripts/compile.js', ...headers, ...library]);
  const hash = createHash('sha256').update(`${coreCalls} ${extensionCalls} ${text}`).digest('hex');
  const [core, extension] = ['core', 'extension'].map((name) => `build/${name}-${hash}.wasm`);
  if (!existsSync(core)) {
    rmSync('build', { recursive: true, force: true });
    mkdirSync('build');
    build(EXTENSION, extensionCalls, extension);
    const needed = WebAssembly.Module.imports(new WebAssembly.Module(readFileSync(extension)))
      .map(({ name }) => name).filter((name) => !FROM_THE_LOADER.includes(name));
    build(CORE, ['malloc', 'free', ...coreCalls, ...needed], core);
  }
  return { core: readFileSync(core), extension: readFileSync(extension) };
}
