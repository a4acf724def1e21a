// Tells a player about a game. Only a hint names cells, since a marble may hide a cell's name.
import { describeRules } from './libmarbles/index.js';
import { atEnd } from './main-line.js';

/** @import { Board, Game, GameNode, Move, Position, Reason } from './libmarbles/index.js' */
/** @import { Table } from './table.js' */

/** How a game has come to its result. @type {Record<Reason, string>} */
const CAUSES = {
  ejections: ' by pushing marbles off',
  goal: ' by reaching the goal',
  stuck: ', as the loser has no move',
  resignation: ' by resignation',
  time: ' on time',
  agreement: ' by agreement',
  repetition: ' by repetition',
  move_limit: ' at the move limit',
  adjudication: " by an arbiter's decision",
  unstated: '; the record does not say how',
};

/** @param {string[]} words */
const listed = (words) => new Intl.ListFormat('en-GB').format(words);

/** @param {number} count @param {string} noun */
export const counted = (count, noun) => `${count} ${noun}${count === 1 ? '' : 's'}`;

/** A player's colour, as in `Black`. @param {Board} board @param {number} player */
export const nameOf = (board, player) =>
  board.players[player].name.replace(/^./, (letter) => letter.toUpperCase());

/** Who the record says has played a colour. @param {Game} game @param {number} player */
export const personOf = (game, player) => game.tag(nameOf(game.board, player));

/** @param {Game} game */
export const peopleOf = (game) => game.board.players.flatMap((_, i) => personOf(game, i) ?? []);

/** A player's score together with any partner's, as in `2 of 6`.
 * @param {Position} position @param {number} player */
export function scoreOf({ board: { players, winningScore }, scores }, player) {
  const shares = scores.filter((_, other) => players[other].team === players[player].team);
  return `${shares.reduce((sum, share) => sum + share)} of ${winningScore}`;
}

/** @param {Game | Error} entry */
export const isNotUtf8 = (entry) => entry instanceof Error && entry.message.includes('not UTF-8');

/** Why a record cannot be read, and where. @param {Error & { line?: number }} fault */
export function causeOf(fault) {
  // The library's own advice is for programs.
  const cause = isNotUtf8(fault) ? 'it is not UTF-8, so choose its encoding' : fault.message;
  return fault.line ? `line ${fault.line}: ${cause}` : cause;
}

/** One line that tells a game from others. @param {Game} game */
export const titleOf = (game) => atEnd(game, (end) => [
  peopleOf(end).join(' – ') || describeRules(end.board.game)?.label,
  end.tag('Date'),
  counted(end.ply, 'move'),
  end.isOver && outcomeOf(end),
].filter(Boolean).join(', '));

/** @param {Game} game */
function outcomeOf({ board, winners, ply }) {
  if (board.players.length === 1)
    return winners.length ? `Finished in ${counted(ply, 'move')}` : 'Not finished';
  const names = listed(winners.map((player) => nameOf(board, player)));
  return names ? `${names} ${winners.length > 1 ? 'win' : 'wins'}` : 'Drawn';
}

/** As in `Black wins by resignation.`, or nothing while a game goes on. @param {Game} game */
export const endingOf = (game) => (game.reason ? `${outcomeOf(game)}${CAUSES[game.reason]}.` : '');

/** @param {Table} table */
function turnOf({ game, isBotsTurn, isPaused }) {
  const name = nameOf(game.board, game.turn);
  if (isBotsTurn) return isPaused ? `Paused, with ${name} to move` : `${name} is thinking…`;
  if (game.movesLeft > 1) return `${name} to make ${game.movesLeft} moves`;
  const isMidTurn = Number(game.node().parent?.state().movesLeft) > 1;
  return isMidTurn ? `${name} has 1 move left` : `${name} to move`;
}

/** @param {Table} table */
export function statusOf(table) {
  const { game } = table;
  const status = game.isOver ? outcomeOf(game) : turnOf(table);
  return game.node().depth ? `${status} (variation)` : status;
}

/** As in `You play black and red.` @param {Game} game */
export function welcomeOf({ board, turn }) {
  const colours = board.colours.filter(({ owner }) => owner === turn).map(({ name }) => name);
  return `You play ${listed(colours)}.`;
}

/** As in `Try a1b2: from a1 and b2 to b2 and c3.` @param {Game} game @param {Move} move */
export function adviceOf(game, move) {
  const motions = game.describe(move).motions.filter(({ displaced }) => !displaced);
  const [from, to] = /** @type {const} */ (['from', 'to']).map((end) =>
    listed(motions.map((motion) => game.board.cells[motion[end] ?? 0].name)));
  return motions.length ? `Try ${move}: from ${from} to ${to}.` : 'The only move is to pass.';
}

/** What a move did, and whether that is still news after the next. @param {GameNode} node */
function reportOf(node) {
  const { game: { board }, move, parent, player } = node;
  if (!move || !parent || player === null) return { text: '', isLasting: false };
  const [before, after] = [parent.state(), node.state()];
  const { kind, motions, path } = before.describe(move);
  const moved = counted(motions.filter(({ displaced }) => !displaced).length, 'marble');
  const last = `a ${board.colours[motions.at(-1)?.colour ?? 0].name} marble`;
  const deed = {
    'pass': 'had no move, and passed',
    'step': `moved ${moved}`,
    'side-step': `moved ${moved} sideways`,
    'push': `pushed with ${moved}`,
    'ejection': `pushed ${last} off the board, and has ${scoreOf(after, player)}`,
    'hop': `made ${counted(path.length - 1, 'hop')}`,
    'swap': `swapped places with ${last}`,
  }[kind];
  const finishers = after.places.flatMap((place, other) => {
    if (board.winningScore || place === before.places[other]) return [];
    const feat = place === 1 ? 'has filled the goal' : `takes place ${place}`;
    return `${nameOf(board, other)} ${feat}.`;
  });
  return {
    text: [`${nameOf(board, player)} ${deed}.`, ...finishers].join(' '),
    isLasting: kind === 'ejection' || finishers.length > 0,
  };
}

/**
 * The last move, and how the game has ended. Bots reply at once, so the important moves since a
 * human last had the turn are told too.
 * @param {Table} table
 */
export function newsOf({ game, seats, hasHumanInPlay }) {
  const news = [reportOf(game.node()).text];
  const isBots = (/** @type {number} */ ply) => seats[game.node(ply).player ?? 0] > 0;
  for (let ply = game.ply; hasHumanInPlay && ply > 1 && isBots(ply); ply--) {
    const { text, isLasting } = reportOf(game.node(ply - 1));
    if (isLasting) news.unshift(text);
  }
  return [...news, endingOf(game)].filter(Boolean).join(' ');
}
