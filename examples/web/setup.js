// The form for a new game, made from the choices that the library lists.
import { byId, html, label } from './dom.js';
import { Board, MarblesError, rulesChoices } from './libmarbles/index.js';

// A range with more values than this is typed rather than picked.
const LONGEST_MENU = 12;

/** @param {string} game */
const title = (game) => game.split('-').map(label).join(' ');

/** Spells out a short range such as `2..9`. @param {string} choice */
function expand(choice) {
  const [low, high] = choice.split('..').map(Number);
  const length = high - low + 1;
  return length <= LONGEST_MENU ? Array.from({ length }, (_, i) => `${low + i}`) : [choice];
}

/** @param {string} game @param {string} name */
function optionField(game, name) {
  // The default comes first, and may come again within a range.
  const choices = rulesChoices(game, name).flatMap(expand)
    .filter((choice, index, all) => index === all.lastIndexOf(choice));
  const control = choices.some((choice) => choice.includes('..'))
    ? html('input', { name, placeholder: choices.join(', ') })
    : html('select', { name }, new Option('default', ''), ...choices.map((c) => new Option(c)));
  return html('label', {}, label(name), control);
}

/** @param {(board: Board) => void} start Called now, and for each new game. */
export function offerGames(start) {
  const form = /** @type {HTMLFormElement} */ (byId('setup'));
  const games = html('select', {}, ...rulesChoices().map((game) => new Option(title(game), game)));
  byId('game').append(html('label', {}, 'Game', games));

  const showOptions = () => byId('options').replaceChildren(
    ...rulesChoices(games.value).map((key) => optionField(games.value, key)));
  games.addEventListener('change', showOptions);
  form.addEventListener('change', () => byId('refusal').replaceChildren());

  form.addEventListener('submit', (event) => {
    event.preventDefault();
    // An unset key is left out, because its default may depend on the others.
    const given = [...new FormData(form)].filter(([, value]) => value);
    try {
      start(new Board(`${games.value}${given.length ? ':' : ''}${given.map((o) => o.join('='))}`));
      byId('refusal').replaceChildren();
      scrollTo(0, 0);
    } catch (error) {
      if (!(error instanceof MarblesError)) throw error;
      byId('refusal').textContent = error.message;
    }
  });
  showOptions();
  form.requestSubmit();
}
