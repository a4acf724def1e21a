// The bot's verdicts on moves, in words and as shares of a bar.

/**
 * A line of analysis, with its moves as text.
 * @typedef {{ moves: string[], score: number, chance: number | null, isDecisive: boolean }} Verdict
 */

/** The score's unit, and the lead that fills 3/4 of a bar where the library gives no chance. */
const POINT = 1000;
const GREAT_LEAD = 1.5 * POINT;

/** What a move must give away for each mark, as in `marbles-replay --annotate`. */
const MISTAKES = [
  { mark: '??', name: 'blunder', chance: 0.3, score: 2000 },
  { mark: '?', name: 'mistake', chance: 0.2, score: 1000 },
  { mark: '?!', name: 'slip', chance: 0.1, score: 500 },
];

/** @param {number} share */
export const percent = (share) => `${Math.round(100 * share)}%`;

/** @param {Verdict} verdict */
export function worthOf({ score, chance, isDecisive }) {
  if (isDecisive) return score > 0 ? 'wins' : 'loses';
  return chance === null ? `${score < 0 ? '' : '+'}${(score / POINT).toFixed(2)}` : percent(chance);
}

/** How well the mover stands, from 0 to 1. @param {Verdict} verdict */
export const shareOf = ({ score, chance }) =>
  chance ?? 0.5 + Math.atan(score / GREAT_LEAD) / Math.PI;

/** The kind of mistake that a move is, if any. @param {Verdict} played @param {Verdict} best */
export const mistakeOf = (played, best) => MISTAKES.find(({ chance, score }) =>
  (best.chance === null || played.chance === null
    ? best.score - played.score >= score : best.chance - played.chance >= chance));
