// A game's moves to click on, with its comments and variations.
import { button, byId, html } from './dom.js';
import { atEnd, isEnd } from './main-line.js';
import { endingOf } from './words.js';

/** @import { GameNode } from './libmarbles/index.js' */
/** @import { Table } from './table.js' */

/** The usual signs for PGN's verdicts on a position. @type {Record<string, string | undefined>} */
const SYMBOLS = {
  $10: '=', $13: '∞', $14: '+=', $15: '=+', $16: '±', $17: '∓', $18: '+−', $19: '−+', $146: 'N',
};

/** The moves of each ply. @type {{ node: GameNode, element: HTMLElement }[][]} */
let listed = [];

/** @param {string} text */
const comment = (text) => (text ? [html('span', { className: 'comment' }, text), ' '] : []);

/** @param {Table} table @param {(node: GameNode) => void} visit */
export function listMoves({ game, isOwn }, visit) {
  listed = [];
  const list = byId('moves');
  const root = game.root();
  const isSolitaire = game.board.players.length === 1;
  list.replaceChildren(...comment(root.comment));
  // Variations are queued, since they may lie deeper within one another than calls should.
  const lines = [{ first: root.next(), round: game.firstNumber, into: list }];
  for (const line of lines) {
    let { round } = line;
    let previous = null;
    let needsNumber = true;
    for (let node = line.first; node; node = node.next()) {
      const { player } = node;
      const startsRound = previous !== null && (isSolitaire || Number(player) < previous);
      if (startsRound) round++;
      const number = needsNumber || startsRound ? `${round}${player ? '…' : '.'}` : '';
      line.into.append(...comment(node.startingComment), item(node, number, visit), ' ',
        ...comment(node.comment));

      const startsVariation = node === line.first && line.into !== list;
      const alternatives = startsVariation ? [] : node.parent?.variations.slice(1) ?? [];
      for (const first of alternatives) {
        const into = line.into.appendChild(html('div', { className: 'variation' }));
        lines.push({ first, round, into });
      }
      needsNumber = alternatives.length > 0;
      previous = player;
    }
  }
  const unfinished = !isOwn && root.next() && 'The record ends without a result.';
  const ending = atEnd(game, (end) => (end.isOver ? `${end.result} ${endingOf(end)}` : unfinished));
  if (ending) list.append(html('p', { id: 'result' }, ending));
}

/** @param {GameNode} node @param {string} number @param {(node: GameNode) => void} visit */
function item(node, number, visit) {
  const marks = node.marks
    .map((mark) => (mark.startsWith('$') ? ` ${SYMBOLS[mark] ?? mark}` : mark)).join('');
  const element = button(`${node.move}${marks}`, () => visit(node));
  element.className = node.game.board.players[node.player ?? 0].name;
  (listed[node.ply] ??= []).push({ node, element });
  return html('span', { className: number ? 'move numbered' : 'move' }, number, element);
}

/** @param {GameNode} node */
const elementOf = (node) => listed[node.ply]?.find((entry) => entry.node.equals(node))?.element;

/** Puts a note after a move, unless it has one. @param {GameNode} node @param {HTMLElement} note */
export function noteMove(node, note) {
  const move = elementOf(node)?.parentElement;
  if (move?.nextElementSibling?.className !== note.className) move?.after(note);
}

/** Marks the move that led to the position, and scrolls the list alone to it.
 * @param {GameNode} current */
export function markMove(current) {
  const list = byId('moves');
  list.querySelector('[aria-current]')?.removeAttribute('aria-current');
  const element = elementOf(current);
  element?.setAttribute('aria-current', 'step');
  const top = element?.offsetTop ?? 0;
  const isInView = top >= list.scrollTop && top < list.scrollTop + list.clientHeight * 0.8;
  // The result is shown with the last move.
  if (isEnd(current)) list.scrollTop = list.scrollHeight;
  else if (!isInView) list.scrollTop = top - list.clientHeight / 2;
}
