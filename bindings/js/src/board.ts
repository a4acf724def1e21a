import { optionsText } from './arguments.js';
import { attempt, check } from './errors.js';
import { Handle, Owned } from './handle.js';
import {
  c, int32At, orNull, readInt32s, readText, textAt, view, withScratch,
} from './wasm.js';

export interface Cell {
  /** Its name in move text, such as `e5` or `60`. */
  readonly name: string;
  /** Axial coordinates from the centre: `q` rises to the east, and `r` downwards. */
  readonly q: number;
  readonly r: number;
  /** For drawing: rightwards and downwards from the centre, with neighbours 1 apart. */
  readonly x: number;
  readonly y: number;
  /** Clockwise from the east, with null where the board ends. */
  readonly neighbours: readonly (number | null)[];
}

export interface Colour {
  readonly name: string;
  /** The player who moves it. */
  readonly owner: number;
  /** The cells that it starts on. */
  readonly home: readonly number[];
  /** The cells that it must reach, if the game has any. */
  readonly goal: readonly number[];
}

export interface Player {
  /** The name of the colour with the same number. */
  readonly name: string;
  /** The lowest number among the player and any partners. */
  readonly team: number;
}

const { freeze } = Object;
const frozenList = <T>(length: number, item: (index: number) => T) =>
  freeze(Array.from({ length }, (_, index) => freeze(item(index))));

function readCell(board: number, cell: number): Cell {
  const neighbours = readInt32s((...out) => c.marbles_board_cell_neighbours(board, cell, ...out));
  return withScratch((scratch) => {
    const point = scratch.allocate(16);
    check(c.marbles_board_cell_coordinates(board, cell, point));
    return {
      name: textAt(c.marbles_board_cell_name(board, cell)),
      q: int32At(point),
      r: int32At(point + 4),
      x: view().getFloat32(point + 8, true),
      y: view().getFloat32(point + 12, true),
      neighbours: freeze(neighbours.map(orNull)),
    };
  });
}

function readColour(board: number, colour: number): Colour {
  return {
    name: textAt(c.marbles_board_colour_name(board, colour)),
    owner: c.marbles_board_colour_owner(board, colour),
    home: freeze(readInt32s((...out) => c.marbles_board_colour_home(board, colour, ...out))),
    goal: freeze(readInt32s((...out) => c.marbles_board_colour_goal(board, colour, ...out))),
  };
}

/** @internal */
export const rulesOf = (board: number) =>
  readText((...out) => c.marbles_board_format(board, ...out));

/** A game's rules, players and geometry. Cells, colours and players go by their index here. */
export class Board extends Handle {
  /** The canonical rules string. */
  readonly rules: string;
  readonly cells: readonly Cell[];
  readonly colours: readonly Colour[];
  readonly players: readonly Player[];
  /** The score that wins for a team, or 0 if the game keeps none. */
  readonly winningScore: number;

  /** Takes `'abalone:players=3'`, or `'abalone', { players: 3 }`. */
  constructor(rules: string, options: Record<string, string | number | undefined> = {}) {
    if (typeof rules !== 'string') throw new TypeError('rules must be a string');
    const extra = optionsText(options);
    const text = extra ? rules + (rules.includes(':') ? ',' : ':') + extra : rules;
    const board = attempt((out, error, scratch) =>
      c.marbles_board_new(scratch.text(text, 'rules'), out, error));
    super(new Owned(board, c.marbles_board_free));
    this.rules = rulesOf(board);
    this.cells = frozenList(c.marbles_board_cell_count(board), (i) => readCell(board, i));
    this.colours = frozenList(c.marbles_board_colour_count(board), (i) => readColour(board, i));
    this.players = frozenList(c.marbles_board_player_count(board), (player) => ({
      name: this.colours[player].name,
      team: c.marbles_board_player_team(board, player),
    }));
    this.winningScore = c.marbles_board_winning_score(board);
  }

  /** The cell with a name, in either letter case. */
  findCell(name: string): number | null {
    return withScratch((scratch) =>
      orNull(c.marbles_board_find_cell(this.pointer, scratch.text(name, 'name'))));
  }

  override toString(): string {
    return this.rules;
  }
}

/** Lists the games, a game's keys, or a key's values, where a range is written like `2..9`. */
export function rulesChoices(game?: string, key?: string): string[] {
  const words = withScratch((scratch) => {
    const texts = [scratch.optionalText(game, 'game'), scratch.optionalText(key, 'key')] as const;
    return readText((...out) => c.marbles_rules_choices(...texts, ...out));
  });
  return words ? words.split(',') : [];
}
