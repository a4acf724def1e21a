// A game's main line is what was played. These look at it, and branch off from it.

/** @import { Game, GameNode } from './libmarbles/index.js' */

/** Asks about a game as it stands at the end of its main line, wherever its cursor is.
 * @template T @param {Game} game @param {(ended: Game) => T} ask */
export function atEnd(game, ask) {
  const copy = game.clone();
  copy.enter(copy.root());
  copy.seek(copy.length);
  const answer = ask(copy);
  copy.dispose();
  return answer;
}

/** @param {GameNode} node */
export const isEnd = (node) => node.depth === 0 && !node.next();

/** The variation that repeats the main line's last move only to go on from it, if there is one.
 * @param {GameNode} end */
const repeatOf = (end) => end.parent?.variations.slice(1).find((other) =>
  other.next() && !other.comment && !other.startingComment && !other.marks.length &&
  other.state().position === end.state().position);

/**
 * A node from which to play on without lengthening the main line. A variation must replace a move,
 * so it repeats the last one.
 * @param {Game} game Its cursor is at the end of a main line that has moves.
 */
export function branchAtEnd(game) {
  const end = game.node();
  const known = repeatOf(end);
  if (known || !end.parent || !end.move) return known ?? end;
  const departures = game.events().filter(({ ply }) => ply === end.ply);
  game.enter(end.parent.addVariation(end.move));
  for (const { reason, player } of departures) {
    if (reason === 'time') game.timeOut(Number(player));
    else game.resign(Number(player));
  }
  return game.node();
}

/** Makes the line through the cursor the main one. @param {Game} game */
export function promote(game) {
  const end = game.root().end();
  const { isOver, termination } =
    atEnd(game, (ended) => ({ isOver: ended.isOver, termination: ended.tag('Termination') }));
  // A record has that tag only for its main line.
  if (isOver && termination && !end.comment.includes(termination))
    end.comment = `${end.comment} Termination: ${termination}`.trimStart();
  const repeat = !isOver && repeatOf(end);
  if (repeat && game.ply >= repeat.ply && game.node(repeat.ply).equals(repeat)) {
    // The old line is then only a beginning of the new one, and need not stay beside it.
    const moves = game.history().slice(repeat.ply, game.ply);
    end.merge(repeat);
    repeat.delete();
    game.enter(end.merge(moves));
  }
  game.node().promoteToMain();
}
