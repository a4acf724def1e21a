// The list of players: who sits where, their colours and their scores.
import { byId, html, label, svg } from './dom.js';
import { drawMarble } from './marble.js';

/** @import { Board, Game } from './libmarbles/index.js' */

const LEVELS = [1, 2, 3, 4, 5];

/** Each seat's bot level, or 0 for a human. They carry over from game to game. */
const levels = [0];

/** @param {number} player */
export const levelOf = (player) => levels[player] ?? 2;

/** @param {Board} board @param {() => void} changed */
export function offerSeats(board, changed) {
  byId('seats').replaceChildren(...board.players.map((_, player) => {
    const menu = html('select', {}, new Option('Human', '0'),
      ...LEVELS.map((level) => new Option(`Bot ${level}`, `${level}`)));
    menu.value = `${levelOf(player)}`;
    menu.addEventListener('change', () => {
      levels[player] = Number(menu.value);
      changed();
    });
    const marbles = board.colours.flatMap(({ owner }, colour) =>
      (owner === player ? svg('svg', { viewBox: '-.5 -.5 1 1' }, drawMarble(board, colour)) : []));
    return html('label', {}, ...marbles, html('span', {}), menu);
  }));
}

/** @param {Game} game */
export function showSeats(game) {
  const { board: { players, winningScore }, scores, places, leavers } = game;
  byId('seats').querySelectorAll('span').forEach((caption, player) => {
    const { name, team } = players[player];
    const side = players.flatMap((other, i) => (other.team === team ? i : []));
    const score = side.reduce((sum, i) => sum + scores[i], 0);
    caption.textContent = [
      label(name),
      side.length > 1 && `team ${team + 1}`,
      winningScore && `${score}/${winningScore}`,
      places[player] && `place ${places[player]}`,
      leavers.includes(player) && 'out',
    ].filter(Boolean).join(' · ');
    caption.classList.toggle('to-move', !game.isOver && player === game.turn);
  });
}
