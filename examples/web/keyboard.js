/** @type {Record<string, [number, number] | undefined>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/**
 * Makes a board one stop for Tab, within which the arrows move and Enter or Space chooses.
 * @param {import('./figures.js').TurnedBoard} board
 * @param {SVGElement[]} buttons One for each cell.
 * @param {(cell: number) => void} choose
 */
export function followKeys({ cells }, buttons, choose) {
  // Rows are staggered, so going up or down zigzags about the column where it began.
  let column = 0;

  /** @param {number} from @param {[number, number]} arrow */
  function go(from, [right, down]) {
    const aim = right ? cells[from].x + right : column;
    const [nearest] = cells
      .filter((cell) => cell.row === cells[from].row + down)
      .sort((a, b) => Math.abs(a.x - aim) - Math.abs(b.x - aim));
    if (nearest) buttons[cells.indexOf(nearest)].focus();
    if (down) column = aim;
  }

  buttons.forEach((button, cell) => {
    button.tabIndex = cell === buttons.length >> 1 ? 0 : -1;
    button.addEventListener('focus', () => {
      column = cells[cell].x;
      for (const other of buttons) other.tabIndex = other === button ? 0 : -1;
    });
    button.addEventListener('keydown', (event) => {
      const arrow = ARROWS[event.key];
      if (arrow) go(cell, arrow);
      else if (event.key === 'Enter' || event.key === ' ') choose(cell);
      else return;
      event.preventDefault();
    });
  });
}
