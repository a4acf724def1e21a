// What a rules string can say, and what it means to a player.
import { c, readText, withScratch } from './wasm.js';

/** Words for a player, in English. They may change between releases. */
export interface Description {
  /** A few words for a menu, such as `Grand Abalone`. */
  label: string;
  sentence: string;
}

/** One value of an option. */
export interface Choice extends Description {
  value: string;
  /** Whether it goes with the board's other options. */
  allowed: boolean;
}

/** One key of a board, with all that a field of a form needs. */
export interface RulesOption extends Description {
  key: string;
  value: string;
  /** The value that it has when it is left out, beside the board's other options. */
  default: string;
  /** Every value that it has in this game, apart from those of `range`. */
  choices: Choice[];
  /** The whole numbers that it may also be, with both ends included. */
  range: { min: number; max: number } | null;
}

// enum marbles_description, and enum marbles_option_part.
const [LABEL, SENTENCE] = [0, 1];
const [VALUE, DEFAULT, ALLOWED] = [0, 1, 2];

const isRange = (word: string) => word.includes('..');

/** Lists the games, a game's keys, or a key's values, where a range is written like `2..9`. */
export function rulesChoices(game?: string, key?: string): string[] {
  const words = withScratch((scratch) => {
    const texts = [scratch.optionalText(game, 'game'), scratch.optionalText(key, 'key')] as const;
    return readText((...out) => c.marbles_rules_choices(...texts, ...out));
  });
  return words ? words.split(',') : [];
}

function readDescription(game: string, key?: string, value?: string): Description {
  return withScratch((scratch) => {
    const topic = [
      scratch.text(game, 'game'),
      scratch.optionalText(key, 'key'),
      scratch.optionalText(value, 'value'),
    ] as const;
    const [label, sentence] = [LABEL, SENTENCE].map((part) =>
      readText((...out) => c.marbles_rules_describe(...topic, part, ...out)));
    return { label, sentence };
  });
}

/** Describes a game, one of its keys, or one of that key's values. Null if there is no such. */
export function describeRules(
  game: string,
  key?: string,
  value?: string | number,
): Description | null {
  const description = readDescription(game, key, typeof value === 'number' ? `${value}` : value);
  return description.label ? description : null;
}

/** @internal */
export function readOption(board: number, game: string, key: string): RulesOption {
  const [value, defaultValue, allowedText] = withScratch((scratch) =>
    [VALUE, DEFAULT, ALLOWED].map((part) =>
      readText((...out) => c.marbles_board_option(board, scratch.text(key, 'key'), part, ...out))));
  const allowed = allowedText.split(',');
  const ends = allowed.find(isRange)?.split('..').map(Number);
  const range = ends ? { min: ends[0], max: ends[1] } : null;
  // The game's own default is listed apart even where the range holds it.
  const isInRange = (word: string) => range && range.min <= +word && +word <= range.max;
  const choices = rulesChoices(game, key)
    .filter((word) => !isRange(word) && !isInRange(word))
    .map((word) =>
      ({ value: word, ...readDescription(game, key, word), allowed: allowed.includes(word) }));
  return { key, ...readDescription(game, key), value, default: defaultValue, choices, range };
}
