// Tells a player about a game. No sentence names a cell, since a marble may hide its name.
import { describeRules } from './libmarbles/index.js';

/** @import { Board, Game, GameNode, Position, Reason } from './libmarbles/index.js' */
/** @import { Table } from './table.js' */

/** @type {Record<Reason, string>} */
const ENDINGS = {
  ejections: 'That wins the game.',
  goal: 'That ends the game.',
  stuck: 'The loser has no move.',
  resignation: 'The game ended by resignation.',
  time: 'The game was lost on time.',
  agreement: 'The players agreed a draw.',
  repetition: 'The same position has come up too often.',
  move_limit: 'The game has reached its move limit.',
  adjudication: 'An arbiter decided the game.',
  unstated: 'The record does not say why the game ended.',
};

/** @param {number} count @param {string} noun */
const counted = (count, noun) => `${count} ${noun}${count === 1 ? '' : 's'}`;

/** A player's colour, as in `Black`. @param {Board} board @param {number} player */
export const nameOf = (board, player) =>
  board.players[player].name.replace(/^./, (letter) => letter.toUpperCase());

/** Who the record says has played a colour. @param {Game} game @param {number} player */
export const personOf = (game, player) => game.tag(nameOf(game.board, player));

/** A player's score together with any partner's, as in `2 of 6`.
 * @param {Position} position @param {number} player */
export function scoreOf({ board: { players, winningScore }, scores }, player) {
  const shares = scores.filter((_, other) => players[other].team === players[player].team);
  return `${shares.reduce((sum, share) => sum + share)} of ${winningScore}`;
}

/** Why a record cannot be read, and where. @param {Error & { line?: number }} fault */
export const causeOf = ({ line, message }) => (line ? `line ${line}: ${message}` : message);

/** One line that tells a game from others. @param {Game} game */
export function titleOf(game) {
  const { board } = game;
  const people = board.players.flatMap((_, player) => personOf(game, player) ?? []);
  return [
    people.join(' – ') || describeRules(board.game)?.label,
    game.tag('Date'),
    counted(game.root().end().ply, 'move'),
    game.isOver && outcomeOf(game),
  ].filter(Boolean).join(', ');
}

/** @param {Game} game */
function outcomeOf({ board, winners, ply }) {
  if (board.players.length === 1)
    return winners.length ? `Finished in ${counted(ply, 'move')}` : 'Not finished';
  const names = winners.map((player) => nameOf(board, player)).join(' and ');
  return names ? `${names} ${winners.length > 1 ? 'win' : 'wins'}` : 'Drawn';
}

/** @param {Table} table */
export function statusOf({ game, isBotsTurn, isPaused }) {
  if (game.isOver) return outcomeOf(game);
  const name = nameOf(game.board, game.turn);
  if (isBotsTurn) return isPaused ? `Paused, with ${name} to move` : `${name} is thinking…`;
  return game.movesLeft > 1 ? `${name} to make ${game.movesLeft} moves` : `${name} to move`;
}

/** As in `You play black and red.` @param {Game} game */
export function welcomeOf({ board, turn }) {
  const colours = board.colours.filter(({ owner }) => owner === turn).map(({ name }) => name);
  return `You play ${new Intl.ListFormat('en-GB').format(colours)}.`;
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
  return [...news, game.reason && ENDINGS[game.reason]].filter(Boolean).join(' ');
}
