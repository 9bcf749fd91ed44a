import type { Random } from 'quadro-judge';
import {
  type Puzzle,
  sharedUnits,
  type Square,
  squareAt,
  squaresOf,
  type Unit,
  UNITS,
} from './board.ts';
import { TRAPS } from './traps.ts';

/** What is left out is chosen at random. */
interface Options {
  k?: number;
  /** The chance that a square holds a number. */
  filled?: number;
  /** The kind of unit that holds the board's only repeat, or false for a consistent board. */
  conflict?: Unit | false;
  /** Which row, column or box that is. */
  at?: 'first' | 'inner' | 'last';
  /** Whether the two squares touch, or are as far apart as the unit allows. */
  spacing?: 'adjacent' | 'distant';
  /** The number that is repeated. */
  value?: number;
  /** In place of all the above but `k`. */
  trap?: keyof typeof TRAPS;
}

export function generate(random: Random, options: Options = {}): Puzzle {
  const { k = random.int(2, 3), filled = random() } = options;
  if (options.trap) return { board: TRAPS[options.trap](random, solvedBoard(random, k), k) };
  const { conflict = k > 1 && random() < 0.5 ? random.pick(UNITS) : false } = options;
  const board = solvedBoard(random, k).map((row) =>
    row.map((value) => (random() < filled ? value : 0)),
  );
  if (conflict === false) return { board };

  const pairs = conflictingPairs(k, conflict, options);
  if (pairs.length === 0) throw new Error(`no board fits the options ${JSON.stringify(options)}`);
  const pair = random.pick(pairs);
  const { value = random.int(1, k * k) } = options;
  return {
    board: board.map((values, row) =>
      values.map((old, column) => {
        const shared = pair.map((end) => sharedUnits(end, squareAt(row, column, k)).length);
        if (shared.includes(UNITS.length)) return value;
        // Any other copy in sight of the pair would be a second conflict.
        return old === value && shared.some((count) => count > 0) ? 0 : old;
      }),
    ),
  };
}

/** The usual shifted pattern, with its numbers, bands, stacks and the lines in each shuffled. */
function solvedBoard(random: Random, k: number): number[][] {
  const shuffled = (length: number): number[] => random.shuffle(range(length));
  const lines = (): number[] => shuffled(k).flatMap((band) => shuffled(k).map((i) => band * k + i));
  const [rows, columns, numbers] = [lines(), lines(), shuffled(k * k)];
  return rows.map((row) =>
    columns.map(
      (column) => 1 + numbers.indexOf((row * k + Math.floor(row / k) + column) % (k * k)),
    ),
  );
}

/** The pairs of squares that share a unit of the given kind, and no other. */
function conflictingPairs(k: number, unit: Unit, { at, spacing }: Options): [Square, Square][] {
  const m = k * k;
  const units = { any: range(m), first: [0], inner: range(m).slice(1, -1), last: [m - 1] };
  const distances = { adjacent: 1, distant: unit === 'box' ? k - 1 : m - 1 };
  const squares = squaresOf(k);
  return units[at ?? 'any'].flatMap((index) => {
    const members = squares.filter((square) => square[unit] === index);
    return members
      .flatMap((a, i) => members.slice(i + 1).map((b): [Square, Square] => [a, b]))
      .filter(([a, b]) => sharedUnits(a, b).length === 1)
      .filter(([a, b]) => spacing === undefined || distance(a, b) === distances[spacing]);
  });
}

function distance(a: Square, b: Square): number {
  return Math.max(Math.abs(a.row - b.row), Math.abs(a.column - b.column));
}

function range(length: number): number[] {
  return Array.from({ length }, (_, index) => index);
}
