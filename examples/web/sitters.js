// Who can take a seat.
import { html } from './dom.js';

/** @import { BotOptions } from './libmarbles/index.js' */

const LEVELS = ['weakest', 'easy', 'medium', 'strong', 'strongest'];
const STRENGTHS = 20;

/** Each one's word in the `Seats` tag, its label, and a bot's options.
 * @type {{ word: string, label: string, bot?: BotOptions }[]} */
export const SITTERS = [
  { word: 'human', label: 'Human' },
  ...LEVELS.map((manner, i) =>
    ({ word: `bot-${i + 1}`, label: `Bot ${i + 1}, ${manner}`, bot: { level: i + 1 } })),
  ...Array.from({ length: STRENGTHS }, (_, i) => i + 1).map((strength) =>
    ({ word: `strength-${strength}`, label: `Strength ${strength} of 20`, bot: { strength } })),
];
export const HUMAN = 0;
export const USUAL_BOT = 2;

/** @param {number} sitter An index into `SITTERS`. @param {(sitter: number) => void} choose */
export function sitterMenu(sitter, choose) {
  const menu = html('select', { onchange: () => choose(menu.selectedIndex) },
    ...SITTERS.map(({ label }, i) => new Option(label, `${i}`)));
  menu.selectedIndex = sitter;
  return menu;
}
