// Only `solve` is required. After a change here, run `judge regen`.
import type { Random, Reference } from 'quadro-judge';

/** The fields under `input` in problem.yaml. */
interface Input {
  numbers: number[];
  target: number;
}

/** What a recipe gives under `with`. */
interface Options {
  length?: number;
  largest?: number;
  /** The answer that the input should have; by default either. */
  pair?: boolean;
}

function solve({ numbers, target }: Input): boolean {
  return numbers.some((number, at) => numbers.includes(target - number, at + 1));
}

/** Takes all its randomness from `random`, so that a seed always gives the same tests. */
function generate(random: Random, options: Options): Input {
  const { length = 10, largest = 50, pair = random() < 0.5 } = options;
  const numbers = Array.from({ length }, () => random.int(-largest, largest));
  const targets = Array.from({ length: 4 * largest + 1 }, (_, at) => at - 2 * largest);
  const fitting = targets.filter((target) => solve({ numbers, target }) === pair);
  return { numbers, target: random.pick(fitting.length > 0 ? fitting : targets) };
}

/** Smaller inputs, with which the judge makes a failing one easy to read. */
function* shrink({ numbers, target }: Input): Iterable<Input> {
  for (const left of numbers.keys()) {
    yield { numbers: numbers.filter((_, at) => at !== left), target };
  }
}

function toStdin({ numbers, target }: Input): string {
  return `${numbers.length} ${target}\n${numbers.join(' ')}\n`;
}

export default { solve, generate, shrink, toStdin } satisfies Reference<Input, boolean, Options>;
