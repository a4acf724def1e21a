// Starts the page, or says why it cannot start.
import { byId, complain } from './dom.js';

import('./main.js').catch((error) => {
  byId('status').textContent = 'The page cannot start';
  complain('It needs all its files, and WebAssembly with SIMD. A content security policy must ',
    `have 'wasm-unsafe-eval' in its script-src. The browser says: ${error.message}`);
});
