// What the six exercises ask of a row of numbers, whether that is a list or a tree's values.
import type { Random } from 'quadro-judge';

/** Each problem's YAML defines the same ones for Prolog and Erlang. */
export const PREDICATES = {
  even: (number: number) => number % 2 === 0,
  odd: (number: number) => number % 2 !== 0,
  positive: (number: number) => number > 0,
  negative: (number: number) => number < 0,
};
export type Predicate = keyof typeof PREDICATES;

const MAX_COUNT = 1000;

export interface Options {
  /** How many numbers; by default from 1 to 6. */
  size?: number;
  /** By default either. */
  answer?: boolean;
  /** Where the one number that settles it stands; of a repeat, the later of the two. */
  at?: 'first' | 'last';
  /** Whether a repeat follows its twin directly. */
  adjacent?: boolean;
  pred?: Predicate;
}

export function firstRepeat(numbers: number[]): number | undefined {
  return numbers.find((number, at) => numbers.indexOf(number) < at);
}

/** All different, but for one pair where the answer is true. */
export function numbersWithRepeat(random: Random, options: Options): number[] {
  const { size = random.int(1, 6), answer = random() < 0.5, at, adjacent } = options;
  const range = Array.from({ length: 4 * size + 1 }, (_, step) => step - 2 * size);
  const numbers = random.shuffle(range).slice(0, size);
  if (!answer || size < 2) return numbers;
  const later = { first: 1, last: size - 1, any: random.int(1, size - 1) }[at ?? 'any'];
  const earlier = adjacent ? later - 1 : at === 'last' ? 0 : random.int(0, later - 1);
  return numbers.with(later, numbers[earlier] ?? 0);
}

/** Either all satisfy the predicate as `usually` says, or all but one do. */
export function numbersWithException(
  random: Random,
  options: Options,
  usually: boolean,
): { pred: Predicate; numbers: number[] } {
  const { size = random.int(1, 6), answer = random() < 0.5, at } = options;
  const pred = options.pred ?? random.pick(Object.keys(PREDICATES) as Predicate[]);
  const range = Array.from({ length: 199 }, (_, step) => step - 99);
  const draw = (satisfies: boolean): number =>
    random.pick(range.filter((number) => PREDICATES[pred](number) === satisfies));
  const numbers = Array.from({ length: size }, () => draw(usually));
  if (answer === usually || size === 0) return { pred, numbers };
  const place = { first: 0, last: size - 1, any: random.int(0, size - 1) }[at ?? 'any'];
  return { pred, numbers: numbers.with(place, draw(!usually)) };
}

/** The same row with numbers nearer to 0: all renumbered from 1, then one value at a time. */
export function* smallerNumbers(numbers: number[]): Iterable<number[]> {
  const distinct = [...new Set(numbers)];
  const total = (row: number[]): number => row.reduce((sum, each) => sum + Math.abs(each), 0);
  const renumbered = numbers.map((number) => distinct.indexOf(number) + 1);
  if (total(renumbered) < total(numbers)) yield renumbered;
  for (const number of distinct.filter((each) => Math.abs(each) > 2)) {
    // It keeps its sign and its parity, and so every predicate's verdict.
    const small = Math.sign(number) * (number % 2 === 0 ? 2 : 1);
    yield numbers.map((each) => (each === number ? small : each));
  }
}

export function countFaults(count: number): string[] {
  return count > MAX_COUNT ? [`it has ${count} numbers, and may have ${MAX_COUNT}`] : [];
}
