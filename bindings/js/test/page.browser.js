// The example page in browsers. Its tests run from this one file, so that it is built only once.
import './page/moves.js';
import './page/keeping.js';
import './page/variations.js';
import './page/tabs.js';
import './page/files.js';
import './page/review.js';
import './page/bots.js';
import './page/browsing.js';
import './page/setup.js';
import './page/layout.js';
import './page/selection.js';
import './page/firefox.js';
