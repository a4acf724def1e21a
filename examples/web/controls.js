// The buttons under the board that move through a game, and which of them all apply.
import { byId } from './dom.js';

/** @import { GameNode } from './libmarbles/index.js' */
/** @import { Table } from './table.js' */

/** @type {Record<string, string | undefined>} */
const KEYS = { ArrowLeft: 'previous', ArrowRight: 'next' };

/** A player who must pass has one move, of no marbles. @param {Table} table */
export const passOf = ({ game }) => game.legalMoves([]).at(0);

/** The last move of the main line on the way to a node. @param {GameNode} node */
function branchOf(node) {
  while (node.depth && node.parent) node = node.parent;
  return node;
}

/** @param {Table} table @param {(place: GameNode | number) => void} visit A number is a ply. */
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
    'leave-variation': branchOf(node),
  };
  for (const [id, place] of Object.entries(places)) {
    byId(id).toggleAttribute('disabled', place === null);
    byId(id).onclick = () => place !== null && visit(place);
  }
  byId('variation').hidden = !node.depth;

  // These three share one place. Beside a human, Pause would only flicker.
  const canPause = isBotsTurn && (isPaused || !hasHumanInPlay);
  const mustPass = isHumansTurn && passOf(table) !== undefined;
  byId('pause').hidden = !canPause;
  byId('pause').textContent = isPaused ? 'Resume' : 'Pause';
  byId('pass').hidden = !mustPass;
  byId('hint').hidden = canPause || mustPass;
  byId('hint').toggleAttribute('disabled', !isHumansTurn);
}

// The board and text fields have their own use for these arrows. A menu still has up and down.
addEventListener('keydown', (event) => {
  const { key, target, altKey, metaKey } = event;
  const id = KEYS[key];
  const isTaken = target instanceof Element && target.closest('#board, input:not([type])');
  if (!id || isTaken || altKey || metaKey) return;
  event.preventDefault();
  byId(id).click();
});
