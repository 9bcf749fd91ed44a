const MAX_K = 5;
export const UNITS = ['row', 'column', 'box'] as const;

export type Unit = (typeof UNITS)[number];

export interface Puzzle {
  board: number[][];
}

/** The row, column and box that a square lies in, each counted from 0 in reading order. */
export type Square = Record<Unit, number>;

export function squareAt(row: number, column: number, k: number): Square {
  return { row, column, box: k * Math.floor(row / k) + Math.floor(column / k) };
}

export function squaresOf(k: number): Square[] {
  const m = k * k;
  return Array.from({ length: m * m }, (_, at) => squareAt(Math.floor(at / m), at % m, k));
}

export function sharedUnits(a: Square, b: Square): Unit[] {
  return UNITS.filter((unit) => a[unit] === b[unit]);
}

/** Two squares, each as its row and column, that hold the same number in one unit. */
export interface Clash {
  value: number;
  unit: Unit;
  squares: [[number, number], [number, number]];
}

export function solve({ board }: Puzzle): boolean {
  return findClash(board) === undefined;
}

export function findClash(board: number[][]): Clash | undefined {
  const k = Math.sqrt(board.length);
  const seen = new Map<string, [number, number]>();
  for (const [row, values] of board.entries()) {
    for (const [column, value] of values.entries()) {
      for (const unit of value === 0 ? [] : UNITS) {
        const entry = `${value} in ${unit} ${squareAt(row, column, k)[unit]}`;
        const earlier = seen.get(entry);
        if (earlier) return { value, unit, squares: [earlier, [row, column]] };
        seen.set(entry, [row, column]);
      }
    }
  }
  return undefined;
}

export function validate({ board }: Puzzle): string[] {
  const m = board.length;
  const k = Math.sqrt(m);
  if (!Number.isInteger(k) || k < 1 || k > MAX_K) {
    return [`a board has 1, 4, 9, 16 or 25 rows, but this one has ${m}`];
  }
  const faults: string[] = [];
  board.forEach((values, row) => {
    if (values.length !== m) {
      faults.push(`the board is ragged: row ${row + 1} is ${values.length} long, not ${m}`);
    }
    const column = values.findIndex((value) => !Number.isInteger(value) || value < 0 || value > m);
    if (column >= 0) {
      const place = `row ${row + 1}, column ${column + 1}`;
      faults.push(`${place} is ${String(values[column])}, not a whole number from 0 to ${m}`);
    }
  });
  return faults;
}

export function toStdin({ board }: Puzzle): string {
  return `${[Math.sqrt(board.length), ...board.map((row) => row.join(' '))].join('\n')}\n`;
}
