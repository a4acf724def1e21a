// The form for a new game. It keeps only a board, whose options say what to offer.
import { allowedValues, choose, limitersOf, optionsOf } from './choices.js';
import { byId, html } from './dom.js';
import { Board, describeRules, MarblesError, rulesChoices } from './libmarbles/index.js';
import { chosenSeats, showPlayerMenus } from './player-menus.js';
import { Table } from './table.js';

/** @import { RulesOption } from './libmarbles/index.js' */

/** The keys that most people want. The others wait under More options. */
const COMMON = ['board', 'players', 'teams', 'layout'];
/** This one is about positions, which the form does not set up. */
const NOT_OFFERED = 'handicap';
/** A range with more values than this is typed rather than picked. */
const LONGEST_MENU = 12;

const games = html('select', { onchange: () => showSetup(new Board(games.value)) },
  ...rulesChoices().map((game) => new Option(describeRules(game)?.label, game)));
let board = new Board(games.value);
/** Each key's parts of the form. They last, so that the focus does.
 * @type {Map<string, {control: HTMLSelectElement | HTMLInputElement, note: HTMLElement}>} */
const fields = new Map();

const showRareOptions = () => byId('more').setAttribute('open', '');

/** @param {RulesOption} option */
const isTyped = ({ range }) => range !== null && range.max - range.min >= LONGEST_MENU;

/** @param {RulesOption} option */
function makeField(option) {
  const name = option.key;
  const control = isTyped(option)
    ? html('input', { name, inputMode: 'numeric' }) : html('select', { name });
  const note = html('small', { id: `about-${name}` });
  control.setAttribute('aria-describedby', note.id);
  control.onchange = () => {
    try {
      board = choose(board, name, control.value.trim() || undefined);
      control.setCustomValidity('');
      fillFields();
    } catch (error) {
      if (!(error instanceof MarblesError || error instanceof TypeError)) throw error;
      const { min, max } = option.range ?? {};
      note.textContent = isTyped(option)
        ? `Type a whole number from ${min} to ${max}, or nothing.` : error.message;
      control.setCustomValidity(note.textContent);
    }
  };
  fields.set(name, { control, note });
  return html('div', {}, html('label', {}, option.label, control), note);
}

function fillFields() {
  const options = optionsOf(board).filter(({ key }) => key !== NOT_OFFERED);
  showPlayerMenus(board, options.filter(({ byColour }) => byColour).reverse(), (key, value) => {
    board = choose(board, key, value);
    fillFields();
  });
  for (const option of options) {
    const { control, note } = fields.get(option.key) ?? {};
    if (!control?.validity.valid || !note) continue;
    const describe = (/** @type {string} */ value) => describeRules(board.game, option.key, value);
    note.textContent = describe(option.value)?.sentence ?? '';
    control.title = option.sentence;
    if (control instanceof HTMLInputElement) {
      control.placeholder = `${describe(option.default)?.label} (default)`;
      control.value = option.value === option.default ? '' : option.value;
      continue;
    }
    control.replaceChildren(...allowedValues(option).map((value) => new Option(
      `${describe(value)?.label}${value === option.default ? ' (default)' : ''}`, value)));
    control.value = option.value;
    const limiters = control.length === 1 ? limitersOf(board, options, option) : [];
    if (limiters.length)
      note.append(` For more choice, change: ${limiters.map(({ label }) => label).join(', ')}.`);
  }
}

/** Sets the form to a board's rules. @param {Board} shown */
export function showSetup(shown) {
  board = shown;
  games.value = board.game;
  fields.clear();
  const options = board.options().filter(({ key, byColour }) => key !== NOT_OFFERED && !byColour);
  const common = COMMON.flatMap((name) => options.filter(({ key }) => key === name));
  const rare = options.filter((option) => !common.includes(option));
  byId('options').replaceChildren(...common.map(makeField));
  byId('rare-options').replaceChildren(...rare.map(makeField));
  // No unusual rule carries over unseen.
  if (rare.some((option) => option.value !== option.default)) showRareOptions();
  fillFields();
}

/** What the form would start. */
export const nextTable = () => Table.forNewGame(board, chosenSeats(board));

/** @param {(table: Table) => void} start Called for each new game. */
export function offerGames(start) {
  const form = /** @type {HTMLFormElement} */ (byId('setup'));
  byId('game').append(html('label', {}, 'Game', games));
  showSetup(board);
  // Enter in a field means only that field.
  form.onsubmit = (event) => event.preventDefault();
  form.addEventListener('invalid', showRareOptions, true);
  byId('new').onclick = () => form.reportValidity() && start(nextTable());
  byId('to-setup').onclick = () => {
    form.scrollIntoView();
    games.focus();
  };
}
