// A game and those who sit at it. Nothing here drops a move.
import { Game } from './libmarbles/index.js';

/** @import { Board, BotOptions, GameNode, Move } from './libmarbles/index.js' */

const LEVELS = ['weakest', 'easy', 'medium', 'strong', 'strongest'];
const STRENGTHS = 20;

/** Who can take a seat: its word in the `Seats` tag, its label, and a bot's options.
 * @type {{ word: string, label: string, bot?: BotOptions }[]} */
export const SITTERS = [
  { word: 'human', label: 'Human' },
  ...LEVELS.map((manner, i) =>
    ({ word: `bot-${i + 1}`, label: `Bot ${i + 1}, ${manner}`, bot: { level: i + 1 } })),
  ...Array.from({ length: STRENGTHS }, (_, i) => i + 1).map((strength) =>
    ({ word: `strength-${strength}`, label: `Strength ${strength} of 20`, bot: { strength } })),
];
export const HUMAN = 0;
const USUAL_BOT = 2;

export class Table {
  /** Whether the bots wait to be asked. */
  isPaused = false;
  /** Whether it is an archive's game, which nobody has changed. */
  isBorrowed = false;

  /** The seats come from a tag such as `[Seats "human bot-2"]`, so that a saved game has them.
   * @param {Game} game */
  constructor(game) {
    const tag = game.tag('Seats');
    const words = tag?.toLowerCase().match(/[^\s,]+/g) ?? [];
    this.game = game;
    /** Whether the game began on this page, and is not the record of one played elsewhere. */
    this.isOwn = tag !== null;
    /** For each player, an index into `SITTERS`. */
    this.seats = game.board.players.map((_, player) =>
      Math.max(SITTERS.findIndex(({ word }) => word === words[player]), HUMAN));
  }

  /** @param {Board} board @param {Table} [previous] Its seats carry over. */
  static forNewGame(board, previous) {
    const table = new Table(new Game(board));
    const seats = previous?.isOwn ? previous.seats : [HUMAN];
    table.isOwn = true;
    board.players.forEach((_, player) => table.seat(player, seats[player] ?? USUAL_BOT));
    return table;
  }

  /** @param {number} player @param {number} sitter */
  seat(player, sitter) {
    this.seats[player] = sitter;
    this.game.setTag('Seats', this.seats.map((seat) => SITTERS[seat].word).join(' '));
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

  /** Whether a player would miss the game if it were dropped. */
  get isWorthKeeping() {
    return !this.isBorrowed && this.game.root().next() !== null;
  }

  /**
   * Where the game has other moves here, they stay: as a variation in a game of our own, and as the
   * main line in somebody's record.
   * @param {Move} move
   */
  play(move) {
    const here = this.game.node();
    const node = here.variation(move) ?? here.addVariation(move);
    if (this.isOwn) node.promoteToMain();
    this.game.enter(node);
    this.isPaused = this.isBorrowed = false;
  }

  /** Makes a bot that is to move wait, since looking at a position is no request to play on. */
  holdBot() {
    this.isPaused = this.isBotsTurn;
    return this;
  }

  /** @param {GameNode | number} place A node, or a ply of the current line. */
  visit(place) {
    if (typeof place === 'number') this.game.seek(place);
    else this.game.enter(place);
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
