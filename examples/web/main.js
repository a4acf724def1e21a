// The flow of a game: whose turn it is, and what each button does.
import { BoardView } from './board-view.js';
import { byId, html, label } from './dom.js';
import { Game, MarblesError } from './libmarbles/index.js';
import { levelOf, offerSeats, showSeats } from './seats.js';
import { Selection } from './selection.js';
import { offerGames } from './setup.js';
import { stopThinking, think } from './thinker.js';

const HINT_LEVEL = 4;

/** @type {Game} */ let game;
/** @type {BoardView} */ let view;
/** @type {Selection} */ let selection;
/** The move that is being animated, if any. @type {Promise<void> | null} */
let moving = null;

/** @param {number} player */
const nameOf = (player) => label(game.board.players[player].name);
const humanToMove = () => !game.isOver && !levelOf(game.turn);

function say(text = '', refused = false) {
  byId('message').textContent = text;
  byId('message').classList.toggle('refused', refused);
}

/** @param {Error} error */
const complain = (error) => say(error.message, true);

function status() {
  const { movesLeft, reason, turn, winners } = game;
  const toMove = movesLeft > 1 ? `to make ${movesLeft} moves` : 'to move';
  if (!reason) return `${nameOf(turn)} ${levelOf(turn) ? 'is thinking…' : toMove}`;
  const names = winners.map(nameOf).join(' and ');
  const outcome = names ? `${names} ${winners.length > 1 ? 'win' : 'wins'}` : 'Drawn';
  return reason === 'unstated' ? outcome : `${outcome}: ${label(reason).toLowerCase()}`;
}

/** Shows the turn at the game's cursor, and sets the bot thinking if it is a bot's. */
function beginTurn() {
  stopThinking();
  moving = null;
  letGo();
  showSeats(game);
  byId('status').textContent = status();
  byId('undo').toggleAttribute('disabled', game.ply === 0);
  byId('redo').toggleAttribute('disabled', game.ply === game.length);
  byId('hint').toggleAttribute('disabled', !humanToMove());
  byId('pass').hidden = !humanToMove() || !game.legalMoves([]).length;
  if (!game.isOver && !humanToMove()) think(game, levelOf(game.turn)).then(play).catch(complain);
}

function letGo() {
  selection = new Selection(game);
  view.showSelection(game, selection);
}

function redraw() {
  view.showPosition(game);
  beginTurn();
}

/** @param {Game} next */
function start(next) {
  game = next;
  view = new BoardView(byId('board'), game.board, choose);
  offerSeats(game.board, redraw);
  say();
  redraw();
}

/** @param {import('./libmarbles/index.js').Move | string} move */
async function play(move) {
  stopThinking();
  const description = game.describe(move);
  say(`${nameOf(game.turn)} played ${move}.`);
  game.play(move);
  letGo();
  const animation = (moving = view.animate(description, game));
  await animation;
  if (moving === animation) beginTurn(); // Unless, say, Undo has begun another meanwhile.
}

/** @param {number} cell */
function choose(cell) {
  if (moving || !humanToMove()) return;
  try {
    const move = selection.choose(cell);
    say();
    if (move) play(move);
    else view.showSelection(game, selection);
  } catch (error) {
    if (!(error instanceof MarblesError)) throw error;
    complain(error);
  }
}

/** Steps to a human's turn, since a bot would at once move again. @param {() => boolean} step */
function travel(step) {
  const anyHuman = game.board.players.some((_, player) => !levelOf(player));
  while (step() && anyHuman && !humanToMove());
  say();
  redraw();
}

async function hint() {
  say('Looking for a good move…');
  const move = await think(game, HINT_LEVEL);
  const description = game.describe(move);
  selection.cells = description.motions.filter((m) => !m.displaced).map(({ from }) => from);
  view.showSelection(game, selection);
  view.showHint(description);
  say(`Try ${move}.`);
}

function save() {
  const href = URL.createObjectURL(new Blob([game.record()], { type: 'text/plain' }));
  html('a', { href, download: 'marbles.pgn' }).click();
  URL.revokeObjectURL(href);
}

/** @param {File} file */
async function open(file) {
  try {
    start(Game.parse(await file.arrayBuffer(), game.board));
  } catch (error) {
    if (!(error instanceof MarblesError)) throw error;
    say(`Cannot open ${file.name}, line ${error.line}: ${error.message}`, true);
  }
}

const picker = /** @type {HTMLInputElement} */ (byId('file'));
picker.onchange = () => {
  if (picker.files?.length) open(picker.files[0]).catch(complain);
  picker.value = '';
};
byId('open').onclick = () => picker.click();
byId('save').onclick = save;
byId('undo').onclick = () => travel(() => game.undo());
byId('redo').onclick = () => travel(() => game.redo());
byId('hint').onclick = () => moving || hint().catch(complain);
byId('pass').onclick = () => moving || play(game.legalMoves([])[0]);
byId('board').onkeydown = ({ key }) => {
  if (key === 'Escape') letGo();
};
offerGames((board) => start(new Game(board)));
