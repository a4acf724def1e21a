// The flow of a game: whose turn it is, and what a click does.
import { analysisSwitch, showAnalysis } from './analysis.js';
import { leaveArchive } from './archive-menu.js';
import { BoardView } from './board-view.js';
import { passOf, showControls } from './controls.js';
import { button, byId, complain, html, say } from './dom.js';
import { listEarlierGames } from './earlier-games.js';
import { open, save } from './files.js';
import { Board, describeRules, rulesChoices } from './libmarbles/index.js';
import { listMoves, markMove } from './move-list.js';
import { Refusal } from './refusal.js';
import { offerSeats, showSeats } from './seats.js';
import { selectionFor } from './selection.js';
import { offerGames, showSetup } from './setup.js';
import { leave, loadCurrent, store } from './storage.js';
import { HUMAN, SITTERS, Table } from './table.js';
import { suggest } from './thinker.js';
import { newsOf, statusOf, welcomeOf } from './words.js';

/** @import { GameNode, Move } from './libmarbles/index.js' */
/** @import { Plan, Selection } from './selection.js' */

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

/** Puts a game on the board, unless the player would rather keep the one that is there.
 * @param {Table} next @param {string} [note] */
function start(next, note) {
  if (wouldBeLost() && !confirm('This game is not saved. Leave it anyway?')) return false;
  const previous = table;
  if (previous) leave(previous);
  table = next;
  const { board } = table.game;
  view = new BoardView(byId('board'), board, choose);
  byId('rules-title').textContent = `How to play ${describeRules(board.game)?.label}`;
  byId('rules').textContent = board.explain();
  offerSeats(table, () => beginTurn());
  if (table.isOwn) showSetup(board);
  leaveArchive();
  listMoves(table.game, visit);
  beginTurn();
  listEarlierGames(table, start);
  if (note) say(note);
  if (previous?.isWorthKeeping)
    byId('message').append(' ', button('Back to the last game', () => start(previous.holdBot())));
  revealBoard();
  return true;
}

/** Shows and stores the game as it stands, and lets a bot move if it is to.
 * @param {Plan} [played] The move that has just led here. */
function beginTurn(played) {
  dropQuestions();
  const { game } = table;
  const node = game.node();
  const last = played ?? (node.move && node.parent?.state().describe(node.move));
  const sliding = view.showPosition(game, last ?? { motions: [], path: [] }, Boolean(played));
  view.showGoal(table.isBotsTurn && table.hasHumanInPlay ? table.seats.indexOf(HUMAN) : game.turn);
  byId('status').textContent = statusOf(table);
  byId('status').classList.toggle('over', game.isOver);
  byId('spoken').textContent = node.move && `The last move is ${node.move}.`;
  letGo();
  showSeats(game);
  showControls(table, visit);
  markMove(node);
  showAnalysis(game, showHint);
  isStored = store(table);
  byId('unstored').hidden = isStored;
  if (table.isBotsTurn && !table.isPaused) moveBot(sliding);
}

function prompt() {
  if (table.isBotsTurn) return table.isPaused ? 'Press Resume to let the bot move.' : '';
  if (!table.isHumansTurn) return '';
  return passOf(table) ? 'You have no move, so press Pass.' : selection.prompt;
}

function letGo() {
  const { game, isOwn, isHumansTurn, undoPly } = table;
  selection = selectionFor(game);
  view.showSelection(game, selection);
  const isFirstTurn = isOwn && isHumansTurn && undoPly === null;
  const { comment } = game.node();
  const next = comment ? `“${comment}”` : prompt();
  say([newsOf(table), isFirstTurn && welcomeOf(game), next].filter(Boolean).join(' '));
  // It is no stop for Tab, so that the board stays the first.
  const link = html('a', { href: '#rules-title', tabIndex: -1 }, 'How to play');
  if (isFirstTurn) byId('message').append(' ', link);
}

/** @param {GameNode | number} place */
function visit(place) {
  table.visit(place);
  beginTurn();
  revealBoard();
}

/** @param {Move} move It knows the hops that the player has clicked. */
function play(move) {
  const description = table.game.describe(move);
  table.play(move);
  listMoves(table.game, visit);
  beginTurn({ move, ...description });
}

/** @param {number} cell */
function choose(cell) {
  if (table.game.isOver) return say(newsOf(table), ' Undo a move, or start a new game.');
  if (table.isBotsTurn) return complain("It is the bot's turn. ", prompt());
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

/** @param {string} move */
function showHint(move) {
  selection.suggest(table.game.parseMove(move));
  view.showSelection(table.game, selection);
  say('Try the move that is shown.', table.isHumansTurn ? ' Choose an arrowhead to play it.' : '');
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
  if (!file) return;
  open(file, table.game.board, start)
    .catch((error) => complain(`Cannot open ${file.name}: ${error.message}`));
};
byId('open').onclick = () => picker.click();
byId('save').onclick = () => save(table.game);
byId('hint').onclick = hint;
byId('pass').onclick = () => play(/** @type {Move} */ (passOf(table)));
byId('pause').onclick = () => pause(!table.isPaused);
analysisSwitch.onchange = () => showAnalysis(table.game, showHint);
addEventListener('keydown', ({ key }) => key === 'Escape' && letGo());
addEventListener('storage', () => listEarlierGames(table, start));
addEventListener('beforeunload', (event) => wouldBeLost() && event.preventDefault());

offerGames((board) => start(Table.forNewGame(board, table)));
start(loadCurrent() ?? Table.forNewGame(new Board(rulesChoices()[0])));
