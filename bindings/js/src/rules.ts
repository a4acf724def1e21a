// The entry `libmarbles/rules`. Nothing that it imports may import extension.ts.
import { c, textAt } from './wasm.js';

export { Board } from './board.js';
export type { Evaluation } from './commands.js';
export { IllegalMoveError, MarblesError, ParseError } from './errors.js';
export { Game, type GameEvent, type Reason } from './game.js';
export type { Cell, Colour, Player } from './geometry.js';
export { Move, type Motion, type MoveDescription, type MoveKind } from './move.js';
export { GameNode, type Annotations } from './node.js';
export {
  describeRules, rulesChoices, type Choice, type Description, type RulesOption, type Translate,
} from './options.js';
export type { NextHops, Position } from './position.js';
export { State } from './state.js';
export type { Arrow, CellRef, MarkedCell, SvgOptions } from './svg.js';

/** The library's version, such as `1.2.0`. */
export const version: string = textAt(c.marbles_version_string());
