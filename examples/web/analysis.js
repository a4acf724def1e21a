// The bar that says who leads, and the best few moves.
import { button, byId, html } from './dom.js';
import { analyse } from './thinker.js';
import { nameOf } from './words.js';

/** @import { Game } from './libmarbles/index.js' */
/** @import { Verdict } from './thinker.js' */

/** The score's unit, and the lead that fills the bar where the library gives no chance. */
const POINT = 1000;
const GREAT_LEAD = 3 * POINT;
const MOVES_SHOWN = 4;

export const analysisSwitch = /** @type {HTMLInputElement} */ (byId('analyse'));
let running = new AbortController();

/** @param {number} share */
const percent = (share) => `${Math.round(100 * share)}%`;

/** @param {Verdict} verdict */
function worthOf({ score, chance, isDecisive }) {
  if (isDecisive) return score > 0 ? 'wins' : 'loses';
  return chance === null ? `${score < 0 ? '' : '+'}${(score / POINT).toFixed(2)}` : percent(chance);
}

/** @param {string} colour @param {number} share @param {string} caption */
function fillBar(colour, share, caption) {
  const bar = byId('bar');
  bar.className = colour;
  bar.style.setProperty('--share', percent(share));
  bar.ariaValueNow = `${Math.round(100 * share)}`;
  byId('verdict').textContent = caption;
}

/** @param {Game} game @param {Verdict} best */
function showBar({ board, turn }, best) {
  const { score, chance } = best;
  if (chance === null) {
    const lead = 0.5 + Math.max(-0.5, Math.min(0.5, score / (2 * GREAT_LEAD)));
    const caption = `${nameOf(board, turn)} against the rest: ${worthOf(best)}`;
    return fillBar(board.players[turn].name, lead, caption);
  }
  // With two players the bar stays the first one's, so that it holds still from move to move.
  const share = turn === 0 ? chance : 1 - chance;
  fillBar(board.players[0].name, share, `Chance to win: ${nameOf(board, 0)} ${percent(share)}, ` +
    `${nameOf(board, 1)} ${100 - Math.round(100 * share)}%`);
}

/** Analyses the game's position, if that is switched on.
 * @param {Game} game @param {(move: string) => void} showMove */
export function showAnalysis(game, showMove) {
  running.abort();
  running = new AbortController();
  byId('analysis').hidden = !analysisSwitch.checked;
  byId('bar').hidden = game.isOver;
  byId('lines').replaceChildren();
  byId('verdict').textContent = game.isOver ? 'The game is over.' : 'Analysing…';
  if (!analysisSwitch.checked || game.isOver) return;

  analyse(game, running.signal, (verdicts) => {
    showBar(game, verdicts[0]);
    // The buttons are reused, so that a deeper result does not swallow a click or the focus.
    verdicts.forEach((verdict, rank) => {
      const item = byId('lines').children[rank] ??
        byId('lines').appendChild(html('li', {}, button('', () => {}), html('span', {})));
      const [move, ...replies] = verdict.moves.slice(0, MOVES_SHOWN);
      const [choice, rest] = /** @type {HTMLElement[]} */ ([...item.children]);
      choice.textContent = `${move} (${worthOf(verdict)})`;
      choice.onclick = () => showMove(move);
      rest.textContent = replies.join(' ');
    });
  }).catch(() => {
    byId('bar').hidden = true;
    byId('lines').replaceChildren();
    byId('verdict').textContent = 'The analysis failed. Switch it off and on to try again.';
  });
}
