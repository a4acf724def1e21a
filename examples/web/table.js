// A game and those who sit at it. Nothing here drops a move, and only a take-back or `promote`
// puts one in another's place.
import { Game } from './libmarbles/index.js';
import { atEnd, branchAtEnd, isEnd, promote } from './main-line.js';
import { HUMAN, SITTERS } from './sitters.js';
import { peopleOf } from './words.js';

/** @import { Board, GameNode, Move } from './libmarbles/index.js' */

/** The tag of a game that is played here, as in `[Seats "human bot-2"]`. */
export const SEATS = 'Seats';
/** The same for those who only try moves in a game that is over, or is somebody else's. */
export const VARIATION_SEATS = 'VariationSeats';

export class Table {
  /** Whether the bots wait to be asked. */
  isPaused = false;
  /** Whether the game is unchanged, and can be had again from where it came. */
  isBorrowed = false;
  /** Whether Undo has led here from the game's end, so that a move is meant to replace another. */
  isTakingBack = false;

  /** @param {Game} game */
  constructor(game) {
    const words = (game.tag(VARIATION_SEATS) ?? game.tag(SEATS))?.toLowerCase().match(/[^\s,]+/g);
    this.game = game;
    /** For each player, an index into `SITTERS`. */
    this.seats = game.board.players.map((_, player) =>
      Math.max(SITTERS.findIndex(({ word }) => word === words?.[player]), HUMAN));
  }

  /** @param {Board} board @param {number[]} seats */
  static forNewGame(board, seats) {
    const table = new Table(new Game(board));
    table.seats = seats;
    table.#writeSeats(SEATS);
    return table;
  }

  /** Whether the game is played on this page, and is not the record of one played elsewhere. */
  get isOwn() {
    return this.game.tag(SEATS) !== null;
  }

  /** Whether the game itself may still go on. */
  get isLive() {
    return this.isOwn && !atEnd(this.game, ({ isOver }) => isOver);
  }

  /** Whether a human has yet to finish. */
  get hasHumanInPlay() {
    const { leavers, places } = this.game;
    return this.seats.some((seat, i) => seat === HUMAN && !places[i] && !leavers.includes(i));
  }

  get isHumansTurn() {
    return !this.game.isOver && this.seats[this.game.turn] === HUMAN;
  }

  get isBotsTurn() {
    return !this.game.isOver && !this.isHumansTurn;
  }

  get isThinking() {
    return this.isBotsTurn && !this.isPaused;
  }

  /** The player who is taken to sit at the screen. */
  get viewer() {
    return Math.max(this.seats.indexOf(HUMAN), 0);
  }

  /** Whether a player would miss the game if it were dropped. */
  get isWorthKeeping() {
    return !this.isBorrowed && this.game.root().next() !== null;
  }

  /** @param {number} player @param {number} sitter */
  seat(player, sitter) {
    const hadHuman = this.hasHumanInPlay;
    this.seats[player] = sitter;
    this.isTakingBack = false;
    this.#writeSeats(this.isLive ? SEATS : VARIATION_SEATS);
    // The last human may be on the way to another seat, whose bot must not move meanwhile.
    if (hadHuman && !this.hasHumanInPlay) this.holdBot();
  }

  /** @param {string} tag */
  #writeSeats(tag) {
    this.game.setTag(VARIATION_SEATS, null);
    this.game.setTag(tag, this.seats.map((seat) => SITTERS[seat].word).join(' '));
  }

  /** A move goes on with a live game or is a take-back. Any other is a variation.
   * @param {Move} move */
  play(move) {
    const { game } = this;
    const isPastTheirEnd = !this.isOwn && isEnd(game.node());
    const here = isPastTheirEnd ? branchAtEnd(game) : game.node();
    const known = here.variation(move);
    const node = known ?? here.addVariation(move);
    if (isPastTheirEnd && !here.parent) {
      // A record without moves only sets up a position, and has no move for a variation to replace.
      if (peopleOf(game).length) node.startingComment = 'Tried later, not by the named players:';
      this.#writeSeats(SEATS);
    }
    if (this.isTakingBack && this.isLive) node.promoteToMain();
    game.enter(node);
    this.isPaused = false;
    this.isBorrowed &&= known !== null;
  }

  /** Makes the variation at the cursor the game. Unless that is under other people's names, those
   * at the table can then play it on. */
  promote() {
    promote(this.game);
    if (this.isOwn || !peopleOf(this.game).length) this.#writeSeats(SEATS);
    this.isBorrowed = this.isTakingBack = false;
  }

  /** Makes a bot that is to move wait, since looking at a position is no request to play on. */
  holdBot() {
    this.isPaused = this.isBotsTurn;
    return this;
  }

  /** @param {GameNode} node */
  visit(node) {
    this.game.enter(node);
    this.isTakingBack = false;
    this.holdBot();
  }

  /** @param {number} ply `undoPly` or `redoPly`. */
  seek(ply) {
    this.isTakingBack ||= isEnd(this.game.node()) && this.seats.includes(HUMAN);
    this.game.seek(ply);
    this.holdBot();
  }

  /** The ply that Undo goes to, if any. */
  get undoPly() {
    for (let ply = this.game.ply - 1; ply >= 0; ply--) if (this.#stopsAt(ply)) return ply;
    return null;
  }

  /** The ply that Redo goes to, if any. */
  get redoPly() {
    const { length } = this.game;
    for (let ply = this.game.ply + 1; ply <= length; ply++)
      if (ply === length || this.#stopsAt(ply)) return ply;
    return null;
  }

  /** Undo and Redo go from one human's move to another's. @param {number} ply */
  #stopsAt(ply) {
    const { game, seats } = this;
    return !seats.includes(HUMAN) || seats[game.node(ply + 1).player ?? 0] === HUMAN;
  }
}
