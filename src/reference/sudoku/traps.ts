// Boards that chance hardly ever makes, each of which catches a plausible shortcut.
import type { Random } from 'quadro-judge';
import { sharedUnits, type Square, squaresOf, UNITS } from './board.ts';

type Trap = (random: Random, solved: number[][], k: number) => number[][];

export const TRAPS = { triple, 'right-sums': rightSums, 'dead-end': deadEnd } satisfies Record<
  string,
  Trap
>;

/** One number three times in a unit, and twice in none. It takes k of 3 or more. */
function triple(random: Random, solved: number[][], k: number): number[][] {
  const [unit, index, value] = [random.pick(UNITS), random.int(0, k * k - 1), random.int(1, k * k)];
  const board = solved.map((row) => row.map((old) => (old === value || random() < 0.5 ? 0 : old)));
  const chosen: Square[] = [];
  for (const square of random.shuffle(squaresOf(k).filter((each) => each[unit] === index))) {
    const isApart = chosen.every((other) => sharedUnits(square, other).length === 1);
    if (isApart && chosen.length < 3) chosen.push(square);
  }
  return edited(board, chosen, () => value);
}

/** Full, with the right sum in every unit: a rectangle's corners go up and down by one in turn. */
function rightSums(random: Random, solved: number[][], k: number): number[][] {
  const squares = squaresOf(k);
  for (const a of random.shuffle(squares)) {
    const opposite = squares.filter((b) => sharedUnits(a, b).join() === 'box');
    for (const b of random.shuffle(opposite)) {
      const corners = squares.filter(
        ({ row, column }) => [a.row, b.row].includes(row) && [a.column, b.column].includes(column),
      );
      const board = edited(solved, corners, (old, at) => old + (at === a || at === b ? 1 : -1));
      if (board.flat().every((value) => value >= 1 && value <= k * k)) return board;
    }
  }
  return solved;
}

/** Consistent, but with an empty square that no number fits: its own has moved along the row. */
function deadEnd(random: Random, solved: number[][], k: number): number[][] {
  const squares = squaresOf(k);
  const hole = random.pick(squares);
  const value = solved[hole.row]?.[hole.column] ?? 0;
  const home = random.pick(squares.filter((each) => each.row === hole.row && each !== hole));
  const without = solved.map((row) => row.map((old) => (old === value ? 0 : old)));
  return edited(without, [home], () => value);
}

function edited(
  board: number[][],
  squares: Square[],
  change: (old: number, square: Square) => number,
): number[][] {
  return board.map((values, row) =>
    values.map((old, column) => {
      const square = squares.find((each) => each.row === row && each.column === column);
      return square ? change(old, square) : old;
    }),
  );
}
