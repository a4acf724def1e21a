// The form's menus for each player: who plays, and with which colour from which corner.
import { byId, html } from './dom.js';
import { HUMAN, sitterMenu, USUAL_BOT } from './sitters.js';

/** @import { Board, RulesOption } from './libmarbles/index.js' */

/** The choices outlast a change of the game or of the number of players. */
const seats = [HUMAN];
/** What the menus were made for. They last as long as it does, so that the focus does too. */
let layout = '';

/** @param {Board} board */
export const chosenSeats = ({ players }) => players.map((_, player) => seats[player] ?? USUAL_BOT);

/** @param {string} name */
const menuNamed = (name) => /** @type {HTMLSelectElement | null} */ (
  byId('next-players').querySelector(`[name="${name}"]`));

/** @param {number} player @param {number} sitter */
export function chooseSeat(player, sitter) {
  seats[player] = sitter;
  const menu = menuNamed(`seat-${player}`);
  if (menu) menu.selectedIndex = sitter;
}

/** @param {Board} board @param {RulesOption[]} options @param {number} player */
function menusOf(board, options, player) {
  const title = `Player\u00a0${player + 1}`;
  const sitter = sitterMenu(chosenSeats(board)[player], (chosen) => chooseSeat(player, chosen));
  sitter.name = `seat-${player}`;
  const own = [...board.colours.keys()].filter((colour) => board.colours[colour].owner === player);
  const rows = own.map((colour, set) => html('div', {}, ...options.map(({ key, label }) => {
    const ariaLabel = `${label}: ${title}${own.length > 1 ? `, set ${set + 1}` : ''}`;
    return html('select', { name: `${key}-${colour}`, ariaLabel, title: label });
  })));
  return html('li', {}, html('label', {}, title, sitter), ...rows);
}

/**
 * @param {Board} board
 * @param {RulesOption[]} options Those in which each colour has a choice of its own.
 * @param {(key: string, value: string) => void} choose Is given a whole option's new value.
 */
export function showPlayerMenus(board, options, choose) {
  const needed = `${board.game} ${board.players.length} ${board.colours.length}`;
  if (layout !== needed) {
    // A human whose seat has gone takes the first.
    const hadHuman = seats.slice(0, byId('next-players').children.length).includes(HUMAN);
    if (hadHuman && !chosenSeats(board).includes(HUMAN)) seats[0] = HUMAN;
    byId('next-players')
      .replaceChildren(...board.players.map((_, player) => menusOf(board, options, player)));
  }
  layout = needed;
  for (const { key, value, byColour } of options) {
    byColour?.forEach((choices, colour) => {
      const menu = /** @type {HTMLSelectElement} */ (menuNamed(`${key}-${colour}`));
      menu.replaceChildren(...choices.map((choice) => new Option(choice.label, choice.value)));
      menu.value = value;
      menu.onchange = () => choose(key, menu.value);
    });
  }
}
