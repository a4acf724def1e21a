// What a rules string can say, and what it means to a player.
import { c, readText, withScratch } from './wasm.js';

/**
 * Looks up a message by its id in the template for translators. It is given a count where the id
 * has a `%d`, to choose the plural form by, and leaves the `%d` in.
 */
export type Translate = (id: string, count?: number) => string;

/** Words for a player, in English unless they are translated. They may change between releases. */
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
  /** Every value that it has in this game, apart from those of `range`; or see `byColour`. */
  choices: Choice[];
  /**
   * For `colours` and `homes`, what each colour may choose; otherwise null. A choice's `value` is
   * the whole key's, with the other colours changed as little as can be. `choices` lists those.
   */
  byColour: Choice[][] | null;
  /** The whole numbers that it may also be, with both ends included. */
  range: { min: number; max: number } | null;
}

// enum marbles_description, and enum marbles_option_part.
const [LABEL, SENTENCE, LABEL_ID, SENTENCE_ID] = [0, 1, 2, 3];
const [VALUE, DEFAULT, ALLOWED, ITEMS] = [0, 1, 2, 3];

const isRange = (word: string) => word.includes('..');

/** Lists the games, a game's keys, or a key's values, where a range is written like `2..9`. */
export function rulesChoices(game?: string, key?: string): string[] {
  const words = withScratch((scratch) => {
    const texts = [scratch.optionalText(game, 'game'), scratch.optionalText(key, 'key')] as const;
    return readText((...out) => c.marbles_rules_choices(...texts, ...out));
  });
  return words ? words.split(',') : [];
}

/** @internal */
export const translated = (translate: Translate, id: string, count: number) =>
  (id.includes('%d') ? translate(id, count).replace('%d', `${count}`) : translate(id));

function readDescription(
  game: string, key?: string, value?: string, translate?: Translate,
): Description {
  const [label, sentence] = withScratch((scratch) => {
    const topic = [
      scratch.text(game, 'game'),
      scratch.optionalText(key, 'key'),
      scratch.optionalText(value, 'value'),
    ] as const;
    return (translate ? [LABEL_ID, SENTENCE_ID] : [LABEL, SENTENCE]).map((part) =>
      readText((...out) => c.marbles_rules_describe(...topic, part, ...out)));
  });
  if (!translate) return { label, sentence };
  if (label) {
    const inWords = (id: string) => translated(translate, id, Number(value));
    return { label: inWords(label), sentence: inWords(sentence) };
  }
  // A list has no id of its own, but each of its items has.
  const items = value && readDescription(game, key, value).label ? [...value.trim()] : [];
  const parts = items.map((item) => readDescription(game, key, item, translate));
  return {
    label: parts.map((part) => part.label).join(', '),
    sentence: parts.map((part) => part.sentence).join(' '),
  };
}

/** Describes a game, one of its keys, or one of that key's values. Null if there is no such. */
export function describeRules(
  game: string,
  key?: string,
  value?: string | number,
  translate?: Translate,
): Description | null {
  const text = typeof value === 'number' ? `${value}` : value;
  const description = readDescription(game, key, text, translate);
  return description.label ? description : null;
}

/** @internal */
export const readOptionPart = (board: number, key: string, part = VALUE) => withScratch((scratch) =>
  readText((...out) => c.marbles_board_option(board, scratch.text(key, 'key'), part, ...out)));

/** @internal */
export function readOption(
  board: number, game: string, key: string, translate?: Translate,
): RulesOption {
  const [value, defaultValue, allowedText, items] =
    [VALUE, DEFAULT, ALLOWED, ITEMS].map((part) => readOptionPart(board, key, part));
  const describe = (word?: string) => readDescription(game, key, word, translate);
  const allowed = allowedText.split(',');
  const ends = allowed.find(isRange)?.split('..').map(Number);
  const range = ends ? { min: ends[0], max: ends[1] } : null;
  // The game's own default is listed apart even where the range holds it.
  const isInRange = (word: string) => range && range.min <= +word && +word <= range.max;
  const choices = (items ? allowed : rulesChoices(game, key))
    .filter((word) => !isRange(word) && !isInRange(word))
    .map((word) => ({ value: word, ...describe(word), allowed: allowed.includes(word) }));
  const choicesAt = (place: number) => items.split(',').flatMap((item) => {
    const nearest = allowed.find((list) => list[place] === item);
    return nearest ? { value: nearest, ...describe(item), allowed: true } : [];
  });
  const byColour = items ? [...value].map((_, place) => choicesAt(place)) : null;
  return { key, ...describe(), value, default: defaultValue, choices, byColour, range };
}
