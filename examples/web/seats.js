// The list of players: who sits where, their colours and their scores.
import { byId, html, svg } from './dom.js';
import { drawMarble } from './figures.js';
import { sitterMenu } from './sitters.js';
import { nameOf, personOf, scoreOf } from './words.js';

/** @import { Game } from './libmarbles/index.js' */
/** @import { Table } from './table.js' */

/** @param {Table} table @param {(player: number, sitter: number) => void} choose */
export function offerSeats(table, choose) {
  const { board } = table.game;
  byId('seats').replaceChildren(...table.seats.map((seat, player) => {
    const menu = sitterMenu(seat, (sitter) => choose(player, sitter));
    const marbles = board.colours.flatMap(({ owner }, colour) => (owner !== player ? []
      : svg('svg', { viewBox: '-.5 -.5 1 1' }, drawMarble(board, colour, { x: 0, y: 0 }))));
    return html('label', {}, html('div', {}, ...marbles, html('span', {})), menu);
  }));
  const occasion = ['Event', 'Site', 'Date'].flatMap((name) => table.game.tag(name) ?? []);
  byId('occasion').textContent = occasion.join(', ');
}

/** @param {Game} game */
export function showSeats(game) {
  const { board, places, leavers } = game;
  byId('seats').querySelectorAll('span').forEach((caption, player) => {
    const partners = board.players.filter(({ team }, other) =>
      other !== player && team === board.players[player].team);
    const details = [
      ...partners.map(({ name }) => `with ${name}`),
      board.winningScore && `score ${scoreOf(game, player)}`,
      places[player] && `place\u00a0${places[player]}`,
      leavers.includes(player) && 'out',
    ];
    caption.replaceChildren(
      [nameOf(board, player), personOf(game, player)].filter(Boolean).join(': '),
      html('small', {}, details.filter(Boolean).join(', ')));
    caption.classList.toggle('to-move', !game.isOver && player === game.turn);
  });
}
