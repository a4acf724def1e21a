// Which values a form can offer for a board's options, and what choosing one does.
import { MarblesError } from './libmarbles/index.js';

/** @import { Board, RulesOption } from './libmarbles/index.js' */

/** These say how many seats there are, and those how they are shared out. */
const SEATING = ['board', 'players', 'sets'];
const PER_SEAT = ['teams', 'homes', 'colours', 'first'];

/** The board with some changes, or null if they do not go with it.
 * @param {Board} board @param {Record<string, string | undefined>} changes */
function tried(board, changes) {
  try {
    return board.with(changes);
  } catch (error) {
    if (error instanceof MarblesError) return null;
    throw error;
  }
}

/** A choice of colours must not tie down the number of players. @param {Board} board */
const unseated = (board) =>
  tried(board, Object.fromEntries(PER_SEAT.map((key) => [key, undefined]))) ?? board;

/** A board's options, with each value allowed that `choose` can give. @param {Board} board */
export function optionsOf(board) {
  const free = unseated(board).options();
  return board.options().map((option, i) =>
    (SEATING.includes(option.key) ? { ...option, choices: free[i].choices } : option));
}

/** @param {RulesOption} option */
export function allowedValues({ choices, range }) {
  const values = choices.filter(({ allowed }) => allowed).map(({ value }) => value);
  if (range) for (let number = range.min; number <= range.max; number++) values.push(`${number}`);
  return values;
}

/** The board with one key changed. Choices for seats that no longer fit go back to their defaults.
 * @param {Board} board @param {string} key @param {string | undefined} value */
export function choose(board, key, value) {
  if (!SEATING.includes(key)) return board.with({ [key]: value });
  return board.options()
    .filter((option) => PER_SEAT.includes(option.key) && option.value !== option.default)
    .reduce((next, kept) => tried(next, { [kept.key]: kept.value }) ?? next,
      unseated(board).with({ [key]: value }));
}

/** The options of which one change would give another option more values.
 * @param {Board} board @param {RulesOption[]} options @param {RulesOption} limited */
export function limitersOf(board, options, limited) {
  const barred = limited.choices.filter(({ allowed }) => !allowed);
  const free = unseated(board);
  return options.filter(({ key, byColour, choices }) => key !== limited.key && !byColour &&
    choices.some(({ allowed, value }) => allowed && barred.some((wanted) => {
      const from = SEATING.includes(key) ? free : board;
      const change = { [limited.key]: wanted.value };
      return tried(from, { [key]: value, ...change }) && !tried(from, change);
    })));
}
