// The flow of a game: whose turn it is, and what a click does.
import { analysisSwitch, showAnalysis } from './analysis.js';
import { markInArchive } from './archive-menu.js';
import { BoardView } from './board-view.js';
import { passOf, showControls } from './controls.js';
import { button, byId, complain, fitMessage, html, say } from './dom.js';
import { askToKeep, listEarlierGames } from './earlier-games.js';
import { open, save } from './files.js';
import { describeRules } from './libmarbles/index.js';
import { listMoves, markMove } from './move-list.js';
import { chooseSeat } from './player-menus.js';
import { Refusal } from './refusal.js';
import { criticismOf, showReview } from './review.js';
import { offerSeats, showSeats } from './seats.js';
import { selectionFor } from './selection.js';
import { nextTable, offerGames, showSetup } from './setup.js';
import { SITTERS } from './sitters.js';
import { loadCurrent, store } from './storage.js';
import { VARIATION_SEATS } from './table.js';
import { suggest } from './thinker.js';
import { adviceOf, newsOf, statusOf, welcomeOf } from './words.js';

/** @import { GameNode, Move } from './libmarbles/index.js' */
/** @import { Plan, Selection } from './selection.js' */
/** @import { Table } from './table.js' */

const HINT_LEVEL = 4;
/** A bot waits this long after a move, so that people can follow the game. */
const BREATH_MILLISECONDS = 250;

/** @type {Table} */ let table;
/** @type {BoardView} */ let view;
/** @type {Selection} */ let selection;
/** For the move or the hint that the bot is looking for. */
let questions = new AbortController();
let isStored = true;

const wouldBeLost = () => !isStored && table.isWorthKeeping;

/** On a phone, the lists that change the board lie below it. */
const revealBoard = () => byId('table').scrollIntoView({ block: 'nearest' });

function dropQuestions() {
  questions.abort();
  questions = new AbortController();
}

function keep() {
  isStored = store(table);
  byId('unstored').hidden = isStored;
  if (isStored && table.isWorthKeeping) askToKeep();
}

/** @param {number} side The player whose home goes to the bottom. */
function drawBoard(side) {
  view = new BoardView(byId('board'), table.game.board, side, choose);
}

/** Puts a game on the board, unless the player would rather keep the one that is there.
 * @param {Table} next @param {string} [note] */
function start(next, note) {
  const previous = table;
  const isLeaving = previous && previous !== next;
  if (isLeaving && wouldBeLost() && !confirm('This game is not saved. Leave it anyway?'))
    return markInArchive(table);
  table = next;
  markInArchive(table);
  const { board } = table.game;
  drawBoard(table.viewer);
  byId('rules-title').textContent = `How to play ${describeRules(board.game)?.label}`;
  byId('rules').textContent = board.explain();
  offerSeats(table, seat);
  if (table.isOwn) showSetup(board);
  if (table.isOwn && !table.game.tag(VARIATION_SEATS))
    table.seats.forEach((sitter, player) => chooseSeat(player, sitter));
  listMoves(table, visit);
  beginTurn();
  listEarlierGames(table, start);
  if (note) say(note);
  if (isLeaving && previous.isWorthKeeping)
    byId('message').append(' ', button('Back to the last game', () => start(previous.holdBot())));
  revealBoard();
}

/** @param {number} player @param {number} sitter */
function seat(player, sitter) {
  const { viewer } = table;
  table.seat(player, sitter);
  if (table.isLive) chooseSeat(player, sitter);
  if (table.viewer !== viewer) drawBoard(table.viewer);
  beginTurn();
}

/** Shows and stores the game as it stands, and lets a bot move if it is to.
 * @param {Plan} [played] The move that has just led here. */
function beginTurn(played) {
  dropQuestions();
  const { game } = table;
  const node = game.node();
  const last = played ?? (node.move && node.parent?.state().describe(node.move));
  const sliding = view.showPosition(game, last ?? { motions: [], path: [] }, Boolean(played));
  const isOwnTurn = table.isHumansTurn || (table.isBotsTurn && !table.hasHumanInPlay);
  if (game.isOver && game.winners.length) view.showGoals(game.winners, "the winner's goal");
  else view.showGoals([isOwnTurn ? game.turn : table.viewer], 'your goal');
  byId('status').textContent = statusOf(table);
  byId('status').classList.toggle('over', game.isOver);
  byId('spoken').textContent = node.move && `The last move is ${node.move}.`;
  letGo();
  fitMessage();
  showSeats(game);
  showControls(table, visit);
  showReview(game, view.side, visit);
  markMove(node);
  showAnalysis(game, showHint);
  keep();
  if (table.isThinking) moveBot(sliding);
}

function prompt() {
  if (table.isThinking || table.game.isOver) return '';
  if (table.isBotsTurn && !selection.cells.length) return 'Press Resume to let the bot move.';
  return passOf(table) ? 'You have no move, so press Pass.' : selection.prompt;
}

function letGo() {
  const { game, isOwn, isHumansTurn, undoPly } = table;
  selection = selectionFor(game);
  view.showSelection(game, selection);
  const isFirstTurn = isOwn && isHumansTurn && undoPly === null;
  const { comment } = game.node();
  const remarks = [criticismOf(game), comment && `“${comment}”`].filter(Boolean).join(' ');
  say([newsOf(table), isFirstTurn && welcomeOf(game), remarks || prompt()]
    .filter(Boolean).join(' '));
  // It is no stop for Tab, so that the board stays the first.
  const link = html('a', { href: '#rules-title', tabIndex: -1 }, 'How to play');
  if (isFirstTurn) byId('message').append(' ', link);
}

/** @param {GameNode | number} place A node, or the ply of an undo or a redo.
 * @param {string} [move] One to show there. */
function visit(place, move) {
  if (typeof place === 'number') table.seek(place);
  else table.visit(place);
  beginTurn();
  if (move) showHint(move);
  revealBoard();
}

/** @param {Move} move It knows the hops that the player has clicked. */
function play(move) {
  const description = table.game.describe(move);
  table.play(move);
  listMoves(table, visit);
  beginTurn({ move, ...description });
}

/** A move can be tried for a bot too, while that waits. @param {number} cell */
function choose(cell) {
  if (table.game.isOver) return say(newsOf(table), ' Undo a move, or start a new game.');
  if (table.isThinking) return complain("It is the bot's turn.");
  if (passOf(table)) return complain(prompt());
  dropQuestions(); // A late hint would replace the player's own choice.
  try {
    const plan = selection.choose(cell);
    if (plan?.move) return play(plan.move);
    view.showSelection(table.game, selection);
    say(prompt());
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    view.showSelection(table.game, selection, error.cell);
    complain(error.message);
  }
}

/** @param {Promise<void>} sliding The last move's animation. */
async function moveBot(sliding) {
  const { game } = table;
  const { bot } = SITTERS[table.seats[game.turn]];
  const { signal } = questions;
  const breath = sliding.then(() => new Promise((end) => setTimeout(end, BREATH_MILLISECONDS)));
  try {
    const [move] = await Promise.all([suggest(game, bot, signal), breath]);
    if (!signal.aborted) play(game.parseMove(move));
  } catch (error) {
    console.warn(error);
    pause(true);
    complain('The bot has failed, but the game is safe. ',
      'Press Resume to try again, or give its seat to a human.');
  }
}

/** @param {boolean} isPaused */
function pause(isPaused) {
  table.isPaused = isPaused;
  beginTurn();
}

/** @param {string} text A move's. */
function showHint(text) {
  if (table.isThinking) pause(true);
  const move = table.game.parseMove(text);
  selection.suggest(move);
  view.showSelection(table.game, selection);
  const how = passOf(table) ? prompt() : 'Choose an arrowhead to play it.';
  say(`${adviceOf(table.game, move)} ${how}`);
  revealBoard();
}

function hint() {
  say('Looking for a good move…');
  suggest(table.game, { level: HINT_LEVEL }, questions.signal).then(showHint, (error) => {
    console.warn(error);
    complain('The bot has failed to give a hint. Press Hint to try again, or play on.');
  });
}

const picker = /** @type {HTMLInputElement} */ (byId('file'));
picker.onchange = () => {
  const [file] = picker.files ?? [];
  picker.value = '';
  if (file) open(file, table.game.board, start);
};
byId('open').onclick = () => picker.click();
byId('save').onclick = () => save(table.game);
byId('hint').onclick = hint;
byId('pass').onclick = () => play(/** @type {Move} */ (passOf(table)));
byId('pause').onclick = () => pause(!table.isPaused);
byId('promote').onclick = () => {
  table.promote();
  listMoves(table, visit);
  beginTurn();
};
byId('turn').onclick = () => {
  drawBoard((view.side + 1) % table.seats.length);
  beginTurn();
};
analysisSwitch.onchange = () => showAnalysis(table.game, showHint);
addEventListener('keydown', ({ key }) => key === 'Escape' && letGo());
addEventListener('resize', fitMessage);
addEventListener('storage', ({ newValue }) => {
  if (newValue === null) keep(); // Another tab may have deleted this one's game.
  listEarlierGames(table, start);
});
addEventListener('beforeunload', (event) => wouldBeLost() && event.preventDefault());

offerGames(start);
start(loadCurrent() ?? nextTable());
