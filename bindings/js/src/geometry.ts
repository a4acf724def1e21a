// A board's cells, colours and players, as frozen values.
import { check } from './errors.js';
import { readOptionPart } from './options.js';
import { c, int32At, orNull, readInt32s, textAt, view, withScratch } from './wasm.js';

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
  /** What stands for it in rules, positions and diagrams. Blue's is `u`. */
  readonly letter: string;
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

// Endless rules strings make only so many shapes, homes and players, so equal ones are kept once.
// Their combinations are too many to keep.
const known = new Map<string, unknown>();

function shared<T>(value: T): T {
  const key = JSON.stringify(value);
  if (!known.has(key)) known.set(key, freeze(value));
  return known.get(key) as T;
}

const listOf = <T>(length: number, item: (index: number) => T): readonly T[] =>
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
    letter: readOptionPart(board, 'colours')[colour],
    owner: c.marbles_board_colour_owner(board, colour),
    home: freeze(readInt32s((...out) => c.marbles_board_colour_home(board, colour, ...out))),
    goal: freeze(readInt32s((...out) => c.marbles_board_colour_goal(board, colour, ...out))),
  };
}

/** @internal */
export function readGeometry(board: number) {
  const colours =
    listOf(c.marbles_board_colour_count(board), (i) => shared(readColour(board, i)));
  return {
    cells: shared(listOf(c.marbles_board_cell_count(board), (i) => readCell(board, i))),
    colours,
    players: listOf<Player>(c.marbles_board_player_count(board), (player) => shared({
      name: colours[player].name,
      team: c.marbles_board_player_team(board, player),
    })),
  };
}
