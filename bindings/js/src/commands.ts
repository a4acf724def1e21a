// The commands `[%eval]`, `[%cal]` and `[%csl]` in a comment's text, as data.
import { object, refuseUnknown, uint32 } from './arguments.js';
import type { Board } from './board.js';
import type { Figure } from './svg.js';

/** A node's `[%eval]`. */
export interface Evaluation {
  /** In the bot's unit, and with two players the first one's. A proof has ±1,000,000. */
  score: number;
  /** The rounds to a proven win, or else null. */
  rounds: number | null;
  depth: number | null;
}

type FigureCommand = 'cal' | 'csl';

/** @internal */
export const DECISIVE_SCORE = 1000000;

const COLOURS = ['green', 'red', 'blue', 'yellow'];
const FIGURE = /^[GRBY][A-Za-z]?\d+(?:(?:-[A-Za-z]?|[A-Za-z])\d+)*$/;
const EVALUATION =
  /^(?:#([-+]?)(\d{1,9})|([-+]?(?=\.?\d)\d{0,9}(?:\.\d*)?))(?:\s*,\s*(\d{1,9}))?$/;
const SCORE_OF_ONE = 1000;
const MOST_UNPROVEN = DECISIVE_SCORE - 1;
const MOST_CELLS = 121;

const command = (name: string) => `\\[%${name}[ \\t\\r\\n]([^\\[\\]]*)\\]`;

const argumentsOf = (comment: string, name: string) =>
  Array.from(comment.matchAll(new RegExp(command(name), 'g')), ([, argument]) => argument);

/** @internal Replaces all the commands of a name by one, or with an empty argument by none. */
export function withCommand(comment: string, name: string, argument: string): string {
  const added = argument && `[%${name} ${argument}]`;
  const first = new RegExp(command(name)).exec(comment);
  if (!first) return [added, comment].filter(Boolean).join(' ');
  const before = comment.slice(0, first.index);
  // A command that goes takes a space or a line break with it.
  const rest = comment.slice(first.index + first[0].length)
    .replace(new RegExp(`[ \\n]?${command(name)}`, 'g'), '');
  if (added) return before + added + rest;
  return before ? before.replace(/[ \n]$/, '') + rest : rest.replace(/^[ \n]/, '');
}

/** @internal */
export function readEvaluation(comment: string): Evaluation | null {
  const found =
    argumentsOf(comment, 'eval').map((text) => EVALUATION.exec(text.trim())).find(Boolean);
  if (!found) return null;
  const [, sign, rounds, number, depth] = found;
  const proof = sign === '-' ? -DECISIVE_SCORE : DECISIVE_SCORE;
  const score = Math.floor(Number(number) * SCORE_OF_ONE + 0.5);
  return Object.freeze({
    score: rounds ? proof : Math.max(-MOST_UNPROVEN, Math.min(score, MOST_UNPROVEN)),
    rounds: rounds ? Number(rounds) : null,
    depth: depth ? Number(depth) : null,
  });
}

/** @internal */
export function evaluationText(given: Partial<Evaluation> | number | null): string {
  if (given === null) return '';
  const { score = NaN, rounds = null, depth = null, ...unknown } =
    typeof given === 'number' ? { score: given } : object(given, 'an evaluation');
  refuseUnknown(unknown);
  if (!Number.isInteger(score)) throw new TypeError('a score must be an integer');
  if (Math.abs(score) >= DECISIVE_SCORE !== (rounds !== null))
    throw new RangeError('a proven win needs both its rounds and a score of at least ±1,000,000');
  const text = rounds === null ? (score / SCORE_OF_ONE).toFixed(3).replace(/0$/, '')
    : `#${score < 0 ? '-' : ''}${uint32(rounds, 'rounds', 1e9 - 1)}`;
  return depth === null ? text : `${text},${uint32(depth, 'depth', 1e9 - 1)}`;
}

const isFigure = (cells: readonly number[], name: FigureCommand) => name === 'csl'
  ? cells.length === 1
  : cells.length > 1 && cells.length <= MOST_CELLS
    && cells.every((cell, i) => cell !== cells[i + 1]);

const cellsNamed = (board: Board, names: readonly string[]) =>
  names.map((name) => board.findCell(name)).filter((cell) => cell !== null);

/** @internal The arrows of `cal`, or the cells of `csl`, that a picture shows. */
export function readFigures(board: Board, comment: string, name: FigureCommand) {
  return argumentsOf(comment, name).flatMap((text) => text.split(/[, \t\r\n]/)).flatMap((item) => {
    const names = FIGURE.test(item) ? item.slice(1).match(/[A-Za-z]?\d+/g) ?? [] : [];
    const cells = Object.freeze(cellsNamed(board, names));
    const colour = COLOURS['GRBY'.indexOf(item[0])];
    return cells.length === names.length && isFigure(cells, name) ? [{ cells, colour }] : [];
  });
}

/** @internal */
export function figuresText(board: Board, figures: readonly Figure[], name: FigureCommand): string {
  return figures.map(({ names, colour }) => {
    const cells = cellsNamed(board, names);
    if (!COLOURS.includes(colour))
      throw new RangeError(`a comment's colours are green, red, blue and yellow, not ${colour}`);
    if (cells.length < names.length) throw new RangeError(`the board lacks a cell of ${names}`);
    if (!isFigure(cells, name))
      throw new RangeError(`an arrow needs 2 to ${MOST_CELLS} cells, none twice running`);
    return colour[0].toUpperCase() + names.join(/^\d/.test(names[0]) ? '-' : '').toLowerCase();
  }).join(',');
}
