// A board's cells, colours and players, as frozen values.
import { check } from './errors.js';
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

// Endless rules strings make only so many shapes, set-ups and teams, so equal lists are kept once.
const lists = new Map<string, readonly unknown[]>();

function sharedList<T>(length: number, item: (index: number) => T): readonly T[] {
  const list = freeze(Array.from({ length }, (_, index) => freeze(item(index))));
  const key = JSON.stringify(list);
  if (!lists.has(key)) lists.set(key, list);
  return lists.get(key) as readonly T[];
}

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
export function readGeometry(board: number) {
  const colours = sharedList(c.marbles_board_colour_count(board), (i) => readColour(board, i));
  return {
    cells: sharedList(c.marbles_board_cell_count(board), (i) => readCell(board, i)),
    colours,
    players: sharedList<Player>(c.marbles_board_player_count(board), (player) => ({
      name: colours[player].name,
      team: c.marbles_board_player_team(board, player),
    })),
  };
}
