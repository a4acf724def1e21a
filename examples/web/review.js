// Has the bot judge each move of a game. The findings are shown beside the game, never put in it.
import { button, byId, html } from './dom.js';
import { noteMove } from './move-list.js';
import { drawGraph } from './review-graph.js';
import { judgeMoves } from './thinker.js';
import { mistakeOf, shareOf, worthOf } from './verdicts.js';
import { counted, nameOf } from './words.js';

/** @import { Game, GameNode } from './libmarbles/index.js' */
/** @import { Verdict } from './verdicts.js' */

/** @typedef {{ node: GameNode, played: Verdict, best: Verdict }} Finding */
/** @typedef {(node: GameNode, move?: string) => void} Visit It may show a move there too. */

/** For each game, the findings for the first moves of its main line.
 * @type {WeakMap<Game, Finding[]>} */
const reviews = new WeakMap();
/** @type {{ game: Game, controller: AbortController } | null} */
let running = null;
/** Shows the review again, as `showReview` last did. */
let refresh = () => {};

function stop() {
  running?.controller.abort();
  running = null;
}

/** Those for moves that have since left the main line no longer count. @param {Game} game */
const findingsOf = (game) => reviews.get(game)?.filter(({ node }) => node.depth === 0) ?? [];

/** What the review says of the move at the cursor, if that is a mistake. @param {Game} game */
export function criticismOf(game) {
  const finding = findingsOf(game).find(({ node }) => node.equals(game.node()));
  const mistake = finding && mistakeOf(finding.played, finding.best);
  return mistake && `That is a ${mistake.name} (${worthOf(finding.played)}). ` +
    `Better was ${finding.best.moves[0]} (${worthOf(finding.best)}).`;
}

/** @param {Finding} finding @param {Visit} visit */
function noteMistake({ node, played, best }, visit) {
  const mistake = mistakeOf(played, best);
  const [better] = best.moves;
  if (!mistake) return;
  noteMove(node, html('span', { className: 'mistake', title: mistake.name }, `${mistake.mark} `,
    button(`Better: ${better}`, () => visit(node.parent ?? node, better))));
}

/** @param {Game} game @param {Finding[]} findings */
const summaryOf = ({ board }, findings) => board.players.map((_, player) => {
  const names = findings.flatMap(({ node, played, best }) =>
    (node.player === player && mistakeOf(played, best)?.name) || []);
  const counts = [...new Set(names)].sort()
    .map((name) => counted(names.filter((other) => other === name).length, name));
  return `${nameOf(board, player)}: ${counts.join(', ') || 'no mistake'}.`;
}).join(' ');

/**
 * With two players every move tells the chance of either. With more, only one's own moves do.
 * @param {Finding[]} findings @param {number} side
 */
const pointsOf = (findings, side) => findings.flatMap(({ node, played, best }, i) => {
  const isOwn = node.player === side;
  if (!isOwn && played.chance === null) return [];
  const point = (/** @type {number} */ ply, /** @type {Verdict} */ verdict) => ({
    ply,
    share: isOwn ? shareOf(verdict) : 1 - shareOf(verdict),
    isMistake: ply > 0 && Boolean(mistakeOf(played, best)),
  });
  return i ? point(node.ply, played) : [point(0, best), point(node.ply, played)];
});

/**
 * Shows as much of a game's review as there is, and lets the button go on with it.
 * @param {Game} game @param {number} side Whose chances to draw. @param {Visit} visit
 */
export function showReview(game, side, visit) {
  if (running?.game !== game) stop();
  const { board } = game;
  const nodes = [game.root(), ...game.mainline()];
  const length = nodes.length - 1;
  const findings = findingsOf(game);
  const points = pointsOf(findings, side);
  const isDuel = typeof findings.at(0)?.played.chance === 'number';
  const progress = /** @type {HTMLProgressElement} */ (byId('progress'));

  byId('start-review').textContent = running ? 'Stop' : 'Review';
  byId('start-review').toggleAttribute('disabled', !running && findings.length === length);
  byId('start-review').onclick = () => {
    if (running) stop();
    else review(game, nodes);
    refresh();
  };
  refresh = () => showReview(game, side, visit);
  byId('review').hidden = !running && !findings.length;
  Object.assign(progress, { hidden: !running, max: length, value: findings.length });
  byId('graph').toggleAttribute('hidden', !points.length);
  byId('findings').textContent = [
    findings.length < length && `${findings.length} of ${counted(length, 'move')} reviewed.`,
    points.length && `The graph is ${nameOf(board, side)}'s ${isDuel ? 'chance to win' : 'lead'}.`,
    findings.length && summaryOf(game, findings),
  ].filter(Boolean).join(' ');
  for (const finding of findings) noteMistake(finding, visit);
  if (!points.length) return;
  const colours = (isDuel ? [side, 1 - side] : [side]).map((player) => board.players[player].name);
  drawGraph(points, length, game.node().depth ? null : game.ply, colours,
    (ply) => visit(nodes[ply]));
}

/** Judges the moves that have no finding yet. @param {Game} game @param {GameNode[]} nodes */
async function review(game, nodes) {
  const findings = findingsOf(game);
  reviews.set(game, findings);
  running = { game, controller: new AbortController() };
  // The findings may come faster than a long game can be drawn.
  let frame = 0;
  const hasFailed = await judgeMoves(game, findings.length, running.controller.signal, (found) => {
    findings.push({ node: nodes[findings.length + 1], ...found });
    cancelAnimationFrame(frame);
    frame = requestAnimationFrame(() => refresh());
  }).then(() => false, () => true);
  cancelAnimationFrame(frame);
  running = null;
  refresh();
  if (!hasFailed) return;
  byId('review').hidden = false;
  byId('findings').textContent = 'The review failed. Press Review to try again.';
}
