import { indices, uint32 } from './arguments.js';
import { Board } from './board.js';
import { attempt, check, INVALID_ARGUMENT, MarblesError } from './errors.js';
import { Owned, pointerOf } from './handle.js';
import { Move } from './move.js';
import { GameNode } from './node.js';
import { playersIn, Position } from './position.js';
import { State } from './state.js';
import type { SvgOptions } from './svg.js';
import { c, int32At, orNull, readArray, readText, textAt, withScratch } from './wasm.js';

/** Why a game has ended. */
export type Reason =
  | 'ejections' | 'goal' | 'resignation' | 'time'
  | 'agreement' | 'repetition' | 'move_limit' | 'unstated' | 'stuck' | 'adjudication';

/** Something other than a move that happened in a game. */
export interface GameEvent {
  /** The number of moves before it. */
  ply: number;
  reason: Reason;
  /** The player who left, if any. */
  player: number | null;
}

const GAME_OVER = 200;
const NO_SUCH_PLY = 5;

const reasonNamed = (reason: number) => textAt(c.marbles_reason_name(reason)) as Reason;

const eventAt = (pointer: number): GameEvent => ({
  ply: int32At(pointer),
  reason: reasonNamed(int32At(pointer + 4)),
  player: orNull(int32At(pointer + 8)),
});

function stepped(status: number): boolean {
  if (status === NO_SUCH_PLY) return false;
  check(status);
  return true;
}

/** @internal */
export const ownedGame = (pointer: number) => new Owned(pointer, c.marbles_game_free);

/** A start, the moves since, a cursor, tags and an outcome. */
export class Game extends Position {
  /** Starts from a board's starting position, or from a copy of a state. */
  constructor(start: Board | State);
  /** @internal */
  constructor(start: Owned);
  constructor(start: Board | State | Owned) {
    const owned = start instanceof Owned ? start : ownedGame(attempt((out) => start instanceof State
      ? c.marbles_game_from_state(start.pointer, out)
      : c.marbles_game_new(pointerOf(start, Board), out)));
    super(owned, start instanceof Board ? start : undefined);
  }

  clone(): Game {
    return new Game(ownedGame(attempt((out) => c.marbles_game_clone(this.pointer, out))));
  }

  /** @internal */
  get statePointer(): number {
    return c.marbles_game_state(this.pointer);
  }

  get isOver(): boolean {
    return c.marbles_game_is_over(this.pointer) !== 0;
  }

  get winners(): number[] {
    return playersIn(c.marbles_game_winners(this.pointer));
  }

  get places(): (number | null)[] {
    return this.scores.map((_, player) => c.marbles_game_place(this.pointer, player) || null);
  }

  /** Why the game has ended, or null if it has not. */
  get reason(): Reason | null {
    const reason = c.marbles_game_reason(this.pointer);
    return reason ? reasonNamed(reason) : null;
  }

  /** The result as a record gives it: `*`, `1/2-1/2`, `1-0`, `0-1-0` and so on. */
  get result(): string {
    return readText((...out) => c.marbles_game_format_result(this.pointer, ...out));
  }

  /** The number of moves before the cursor. */
  get ply(): number {
    return c.marbles_game_ply(this.pointer);
  }

  /** The number of moves, including those that can be redone. */
  get length(): number {
    return c.marbles_game_length(this.pointer);
  }

  /** The number that a record gives the first move: 1, unless one was read with another. */
  get firstNumber(): number {
    return c.marbles_game_first_number(this.pointer);
  }

  /** All `length` moves. */
  history(): Move[] {
    return Array.from({ length: this.length }, (_, index) => this.#moveAt(index));
  }

  /** What `undo` would take back, or null at the start. `node().move` is the last move. */
  peek(): Move | GameEvent | null {
    const event = this.events().at(-1);
    if (event?.ply === this.ply) return event;
    return this.ply ? this.#moveAt(this.ply - 1) : null;
  }

  /** Whether the position has stood `count` times: by default, ever before. */
  isRepetition(count = 2): boolean {
    return c.marbles_game_occurrences(this.pointer) >= uint32(count, 'count');
  }

  #moveAt(index: number): Move {
    return new Move(
      c.marbles_game_move(this.pointer, index) >>> 0,
      this.rules,
      readText((...out) => c.marbles_game_format_move(this.pointer, index, ...out)),
      this.#node(index + 1).hops,
    );
  }

  /** The events before the cursor. */
  events(): GameEvent[] {
    return readArray(12, eventAt, (...out) => c.marbles_game_events(this.pointer, ...out));
  }

  play(move: Move | string): void {
    if (this.isOver) check(GAME_OVER);
    const value = this.legalValue(move);
    const text = typeof move === 'string' ? move : this.hopsOf(move).join('-');
    if (!text) return check(c.marbles_game_play(this.pointer, value));
    attempt((_, error, scratch) =>
      c.marbles_game_play_text(this.pointer, scratch.text(text, 'move'), error));
  }

  resign(player: number): void {
    check(c.marbles_game_resign(this.pointer, uint32(player, 'player')));
  }

  timeOut(player: number): void {
    check(c.marbles_game_time_out(this.pointer, uint32(player, 'player')));
  }

  agreeDraw(): void {
    check(c.marbles_game_agree_draw(this.pointer));
  }

  /** Ends the game by an arbiter's decision: for these players, or without any as a draw. */
  adjudicate(winners: readonly number[] = []): void {
    const bits = indices(winners, 'winners')
      .reduce((set, player) => set | (1 << uint32(player, 'a winner', 31)), 0);
    attempt((_, error) => c.marbles_game_adjudicate(this.pointer, bits, error));
  }

  /**
   * Goes back to the start of a player's last turn, and drops all that followed it. Whoever has
   * left since then stays out.
   */
  takeBack(player: number): void {
    check(c.marbles_game_take_back(this.pointer, uint32(player, 'player')));
  }

  /** Drops all that follows the cursor, resignations too. */
  truncate(): void {
    check(c.marbles_game_truncate(this.pointer));
  }

  /** The start, as the root of the game's tree of moves. */
  root(): GameNode {
    return this.#node(0);
  }

  /** The node at the cursor, or that of the current line after `ply` moves. */
  node(ply = this.ply): GameNode {
    return this.#node(uint32(ply, 'ply'));
  }

  #node(ply: number): GameNode {
    const number = c.marbles_game_node(this.pointer, ply);
    if (!number) check(NO_SUCH_PLY);
    return new GameNode(this, number);
  }

  /** The nodes of the main line's moves, wherever the cursor is. */
  mainline(): Generator<GameNode, void> {
    return this.#node(0).mainline();
  }

  /** Puts the cursor after a node. The line through it becomes the current one. */
  enter(node: GameNode): void {
    if (!(node instanceof GameNode)) throw new TypeError('expected a GameNode');
    if (node.game !== this)
      throw new MarblesError(INVALID_ARGUMENT, 'that node belongs to another game');
    check(c.marbles_game_enter(...node.ref));
  }

  /** Goes back to where the cursor's variation branches. Returns false on the main line. */
  leaveVariation(): boolean {
    return stepped(c.marbles_game_leave_variation(this.pointer));
  }

  /** Takes back the last move or event. Returns false if there is none. */
  undo(): boolean {
    return stepped(c.marbles_game_undo(this.pointer));
  }

  /** Repeats what was last taken back. Returns false if there is nothing. */
  redo(): boolean {
    return stepped(c.marbles_game_redo(this.pointer));
  }

  /** Puts the cursor after `ply` moves and any events that directly follow them. */
  seek(ply: number): void {
    check(c.marbles_game_seek(this.pointer, uint32(ply, 'ply')));
  }

  /** The value of the tag with a name, in any letter case. Escape it for wherever it is shown. */
  tag(name: string): string | null {
    const value = withScratch((scratch) =>
      c.marbles_game_tag(this.pointer, scratch.text(name, 'name')));
    return value ? textAt(value) : null;
  }

  /** A copy of all tags. */
  tags(): Map<string, string> {
    const tags = new Map<string, string>();
    for (let name; (name = c.marbles_game_tag_name(this.pointer, tags.size)); )
      tags.set(textAt(name), textAt(c.marbles_game_tag(this.pointer, name)));
    return tags;
  }

  /** Sets a tag, or removes it if `value` is null. */
  setTag(name: string, value: string | null): void {
    attempt((_, error, scratch) => {
      const text = value === null ? 0 : scratch.text(value, 'value');
      return c.marbles_game_set_tag(this.pointer, scratch.text(name, 'name'), text, error);
    });
  }

  /** A complete SVG image of the node at the cursor. Takes options, or just a caption. */
  svg(options?: SvgOptions | string): string {
    return this.#node(this.ply).svg(options);
  }

  override toString(): string {
    return this.record();
  }
}

// records.ts declares these and replaces them, so only a program without it can get here.
for (const name of ['parse', 'record', 'derivedTags']) {
  Object.defineProperty(name === 'parse' ? Game : Game.prototype, name, {
    configurable: true,
    writable: true,
    value() {
      throw new Error(`${name}() needs the records, which 'libmarbles/rules' leaves out. `
        + "Import 'libmarbles' first.");
    },
  });
}
