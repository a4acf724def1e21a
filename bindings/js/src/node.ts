import { object, refuseUnknown } from './arguments.js';
import {
  evaluationText, figuresText, readEvaluation, readFigures, withCommand, type Evaluation,
} from './commands.js';
import { attempt, check, INVALID_ARGUMENT, MarblesError } from './errors.js';
import { Game } from './game.js';
import { Move } from './move.js';
import { State } from './state.js';
import {
  arrowsIn, drawSvg, ringsIn, type Arrow, type MarkedCell, type SvgOptions,
} from './svg.js';
import {
  c, int32At, orNull, readArray, readInt32s, readText, textAt, uint64At, withScratch,
} from './wasm.js';

const AFTER = 0;
const BEFORE = 1;

/** What a new move may be given at once. */
export interface Annotations {
  comment?: string;
  startingComment?: string;
  marks?: string | readonly (string | number)[];
}

/**
 * A game's start, or one of its moves. It is a live view, and needs no disposing of. Once its move
 * has left the game, it throws `no_such_ply`.
 */
export class GameNode {
  readonly #number: bigint;

  /** @internal */
  constructor(readonly game: Game, number: bigint) {
    this.#number = BigInt.asUintN(64, number);
  }

  /** @internal The first arguments of every call about a node that is still in its game. */
  get ref(): [number, bigint] {
    this.#info();
    return [this.game.pointer, this.#number];
  }

  #info() {
    return withScratch((scratch) => {
      const info = scratch.allocate(24);
      const status = c.marbles_node_describe(this.game.pointer, this.#number, info);
      if (status) throw new MarblesError(status, 'that move has left its game');
      const [move, player, ply, depth] = [8, 12, 16, 20].map((offset) => int32At(info + offset));
      return { parent: uint64At(info), move: move >>> 0, player, ply, depth };
    });
  }

  /** Null for the root. */
  get parent(): GameNode | null {
    const { parent } = this.#info();
    return parent ? new GameNode(this.game, parent) : null;
  }

  /** Null for the root. */
  get move(): Move | null {
    const { parent } = this;
    const { move } = this.#info();
    return parent &&
      parent.#withState((state) => Move.in(state.pointer, state.rules, move, this.hops));
  }

  /** @internal */
  get hops(): readonly number[] {
    return readInt32s((...out) => c.marbles_node_hops(this.game.pointer, this.#number, ...out));
  }

  /** @internal */
  set hops(cells: readonly number[]) {
    check(withScratch((scratch) =>
      c.marbles_node_set_hops(...this.ref, scratch.int32s(cells), cells.length)));
  }

  /** Who made the move. */
  get player(): number | null {
    return orNull(this.#info().player);
  }

  /** The number of moves that lead here. */
  get ply(): number {
    return this.#info().ply;
  }

  /** The number of variations that it lies in: 0 on the main line. */
  get depth(): number {
    return this.#info().depth;
  }

  /** The moves that follow: first that of this line, and then the alternatives to it. */
  get variations(): GameNode[] {
    return readArray(8, uint64At, (...out) => c.marbles_node_children(...this.ref, ...out))
      .map((child) => new GameNode(this.game, child));
  }

  /** The comment after the move; for the root, before the first move. Escape it to show it. */
  get comment(): string {
    return this.#comment(AFTER);
  }

  set comment(text: string) {
    this.#setComment(AFTER, text);
  }

  /** The comment before the move, as at the start of a variation. */
  get startingComment(): string {
    return this.#comment(BEFORE);
  }

  set startingComment(text: string) {
    this.#setComment(BEFORE, text);
  }

  /** Such as `['!?', '$14']`. They can be set from one string, symbols, or PGN's numbers. */
  get marks(): readonly string[] {
    const text = readText((...out) => c.marbles_node_marks(...this.ref, ...out));
    return Object.freeze(text ? text.split(' ') : []);
  }

  set marks(marks: string | readonly (string | number)[]) {
    const text = typeof marks === 'string' ? marks
      : marks.map((mark) => (typeof mark === 'number' ? `$${mark}` : mark)).join(' ');
    attempt((_, error, scratch) =>
      c.marbles_node_set_marks(...this.ref, scratch.text(text, 'marks'), error));
  }

  /** The seconds that the mover had left, to a thousandth. */
  get clock(): number | null {
    return orNull(Number(c.marbles_node_clock(...this.ref)) / 1000);
  }

  set clock(seconds: number | null) {
    if (seconds !== null && typeof seconds !== 'number')
      throw new TypeError('a clock must be a number or null');
    if (seconds !== null && !(seconds >= 0 && seconds < 1e6 * 3600))
      throw new RangeError('a clock must be from 0 to a million hours');
    const milliseconds = seconds === null ? -1 : Math.round(seconds * 1000);
    check(c.marbles_node_set_clock(...this.ref, BigInt(milliseconds)));
  }

  /** The comment's `[%eval]`. It can also be set to a bare score. */
  get eval(): Readonly<Evaluation> | null {
    return readEvaluation(this.comment);
  }

  set eval(evaluation: Partial<Evaluation> | number | null) {
    this.comment = withCommand(this.comment, 'eval', evaluationText(evaluation));
  }

  /** The comment's `[%cal]`. Set it to what `svg` takes. */
  get arrows(): readonly { cells: readonly number[]; colour: string }[] {
    return Object.freeze(readFigures(this.game.board, this.comment, 'cal'));
  }

  set arrows(arrows: readonly Arrow[]) {
    const { board } = this.game;
    const text = figuresText(board, arrowsIn(board, arrows), 'cal');
    this.comment = withCommand(this.comment, 'cal', text);
  }

  /** The comment's `[%csl]`. Set it to what `svg` takes. */
  get marked(): readonly { cell: number; colour: string }[] {
    const rings = readFigures(this.game.board, this.comment, 'csl');
    return Object.freeze(rings.map(({ cells: [cell], colour }) => ({ cell, colour })));
  }

  set marked(marked: readonly MarkedCell[]) {
    const { board } = this.game;
    const text = figuresText(board, ringsIn(board, marked), 'csl');
    this.comment = withCommand(this.comment, 'csl', text);
  }

  /** A new state with the position after the move. */
  state(): State {
    const { ref } = this;
    const state = new State(this.game);
    c.marbles_node_state(...ref, state.pointer);
    return state;
  }

  /** The next move of this line. */
  next(): GameNode | null {
    const first = this.variations.at(0);
    // A game that ends before its first move may have only variations.
    return first?.depth === this.depth ? first : null;
  }

  /** The moves that continue this line. */
  *mainline(): Generator<GameNode, void> {
    for (let node = this.next(); node; node = node.next()) yield node;
  }

  /** The last node of this line. */
  end(): GameNode {
    return [...this.mainline()].pop() ?? this;
  }

  /** The first of `variations` with a move, if any. */
  variation(move: Move | string): GameNode | null {
    const value = this.#withState((state) => state.legalValue(move));
    return this.variations.find((next) => next.#info().move === value) ?? null;
  }

  /**
   * Adds a move after this one, and returns its node. The first continues this line. It adds one
   * even if `variation` finds that move.
   */
  addVariation(move: Move | string, annotations: Annotations = {}): GameNode {
    const { comment = '', startingComment = '', marks = '', ...unknown } =
      object(annotations, 'annotations');
    refuseUnknown(unknown);
    const [value, hops] =
      this.#withState((state) => [state.legalValue(move), state.hopsOf(move)] as const);
    const node = withScratch((scratch) => {
      const child = scratch.allocate(8);
      check(c.marbles_node_add_variation(...this.ref, value, child));
      return new GameNode(this.game, uint64At(child));
    });
    try {
      return Object.assign(node, { comment, startingComment, marks, hops });
    } catch (error) {
      node.delete();
      throw error;
    }
  }

  /** Adds moves one after another, or none if one is illegal. Returns the last node. */
  addLine(moves: string | Iterable<Move | string>): GameNode {
    const nodes: GameNode[] = [this];
    try {
      for (const move of typeof moves === 'string' ? moves.match(/\S+/g) ?? [] : moves)
        nodes.push(nodes[nodes.length - 1].addVariation(move));
    } catch (error) {
      nodes[1]?.delete();
      throw error;
    }
    return nodes[nodes.length - 1];
  }

  /**
   * Adds a game, all that follows a node, or a line, without the moves that are here already. A
   * shared move keeps the annotations of both. Returns where the source's line ends.
   */
  merge(source: Game | GameNode | string | Iterable<Move | string>): GameNode {
    if (source instanceof Game) return this.merge(source.root());
    if (!(source instanceof GameNode)) return this.#mergeLine(source);
    return withScratch((scratch) => {
      const last = scratch.allocate(8);
      attempt((_, error) => c.marbles_node_merge(...this.ref, ...source.ref, last, error));
      return new GameNode(this.game, uint64At(last));
    });
  }

  #mergeLine(moves: string | Iterable<Move | string>): GameNode {
    const line = this.#withState((state) => new Game(state));
    try {
      line.root().addLine(moves);
      return this.merge(line);
    } finally {
      line.dispose();
    }
  }

  /** Moves this node one place up among its parent's `variations`. */
  promote(): void {
    this.#shift(-1);
  }

  /** Moves this node one place down among its parent's `variations`. */
  demote(): void {
    this.#shift(1);
  }

  /** Makes the line through this node the game's main line. */
  promoteToMain(): void {
    const path: GameNode[] = [this];
    for (const node of path) if (node.parent?.depth) path.push(node.parent);
    for (const node of path) if (node.depth) check(c.marbles_node_reorder(...node.ref, 0));
  }

  /** Deletes the move and all that follows it. */
  delete(): void {
    if (!this.parent) throw new MarblesError(INVALID_ARGUMENT, 'the root cannot be deleted');
    check(c.marbles_node_delete(...this.ref));
  }

  /** An SVG image with the move, `arrows` and `marked`. Takes options, or just a caption. */
  svg(options?: SvgOptions | string): string {
    return drawSvg(this.game.board, options, (_, ...rest) =>
      c.marbles_node_svg(...this.ref, ...rest));
  }

  equals(other: GameNode | null): boolean {
    return other instanceof GameNode && other.game === this.game && other.#number === this.#number;
  }

  /** The move's text, or nothing for the root. */
  toString(): string {
    return this.move?.text ?? '';
  }

  #withState<T>(use: (state: State) => T): T {
    const state = this.state();
    try {
      return use(state);
    } finally {
      state.dispose();
    }
  }

  #comment(place: number): string {
    const text = c.marbles_node_comment(...this.ref, place);
    return text ? textAt(text) : '';
  }

  #setComment(place: number, text: string): void {
    attempt((_, error, scratch) =>
      c.marbles_node_set_comment(...this.ref, place, scratch.text(text, 'a comment'), error));
  }

  #shift(places: number): void {
    const siblings = this.parent?.variations ?? [];
    const index = siblings.findIndex((sibling) => this.equals(sibling)) + places;
    if (this.parent && siblings[index]) check(c.marbles_node_reorder(...this.ref, index));
  }
}
