// The bar that says who leads, and the best few moves.
import { button, byId, html } from './dom.js';
import { analyse } from './thinker.js';
import { percent, shareOf, worthOf } from './verdicts.js';
import { nameOf } from './words.js';

/** @import { Game } from './libmarbles/index.js' */
/** @import { Verdict } from './verdicts.js' */

const MOVES_SHOWN = 4;

export const analysisSwitch = /** @type {HTMLInputElement} */ (byId('analyse'));
let running = new AbortController();

/** @param {string[]} colours Of the share, and of the rest.
 * @param {number} share @param {string} caption */
function fillBar([colour, rest = ''], share, caption) {
  Object.assign(byId('bar'), { className: rest, ariaValueNow: `${Math.round(100 * share)}` });
  byId('share').className = colour;
  byId('share').style.width = percent(share);
  byId('verdict').textContent = caption;
}

/** @param {Game} game @param {Verdict} best */
function showBar({ board, turn }, best) {
  const colours = board.players.map(({ name }) => name);
  if (best.chance === null) {
    const caption = `${nameOf(board, turn)} against the rest: ${worthOf(best)}`;
    return fillBar([colours[turn]], shareOf(best), caption);
  }
  // With two players the bar stays the first one's, so that it holds still from move to move.
  const share = turn === 0 ? best.chance : 1 - best.chance;
  fillBar(colours, share, `Chance to win: ${nameOf(board, 0)} ${percent(share)}, ` +
    `${nameOf(board, 1)} ${100 - Math.round(100 * share)}%`);
}

/** Analyses the game's position, if that is switched on.
 * @param {Game} game @param {(move: string) => void} showMove */
export function showAnalysis(game, showMove) {
  running.abort();
  running = new AbortController();
  byId('analysis').hidden = !analysisSwitch.checked;
  byId('bar').hidden = byId('lines').hidden = game.isOver;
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
