// The buttons under the board that move through a game, and which of them all apply.
import { byId } from './dom.js';

/** @import { GameNode } from './libmarbles/index.js' */
/** @import { Table } from './table.js' */

/** @type {Record<string, string | undefined>} */
const KEYS = { ArrowLeft: 'previous', ArrowRight: 'next' };

/** A player who must pass has one move, of no marbles. @param {Table} table */
export const passOf = ({ game }) => game.legalMoves([]).at(0);

/** @param {Table} table @param {(place: GameNode | number) => void} visit */
export function showControls(table, visit) {
  const { game, isBotsTurn, isHumansTurn, isPaused, hasHumanInPlay } = table;
  const node = game.node();
  const places = {
    first: node.parent && game.root(),
    previous: node.parent,
    next: node.next(),
    last: node.next() && node.end(),
    undo: table.undoPly,
    redo: table.redoPly,
  };
  for (const [id, place] of Object.entries(places)) {
    byId(id).toggleAttribute('disabled', place === null);
    byId(id).onclick = () => place !== null && visit(place);
  }

  // These three share one place. Beside a human, Pause would only flicker.
  const canPause = isBotsTurn && (isPaused || !hasHumanInPlay);
  const mustPass = isHumansTurn && passOf(table) !== undefined;
  byId('pause').hidden = !canPause;
  byId('pause').textContent = isPaused ? 'Resume' : 'Pause';
  byId('pass').hidden = !mustPass;
  byId('hint').hidden = canPause || mustPass;
  byId('hint').toggleAttribute('disabled', !isHumansTurn);
}

// The board and the fields have their own use for the arrows.
addEventListener('keydown', ({ key, target, altKey, metaKey }) => {
  const id = KEYS[key];
  const isTaken = target instanceof Element && target.closest('#board, input, select');
  if (id && !isTaken && !altKey && !metaKey) byId(id).click();
});
