import { countFaults, type Predicate, smallerNumbers } from './numbers.ts';

export interface ListInput {
  list: number[];
}

export const validate = ({ list }: ListInput): string[] => countFaults(list.length);

export function toStdin({ pred, list }: ListInput & { pred?: Predicate }): string {
  return `${pred ? `${pred}\n` : ''}${list.length}\n${list.join(' ')}\n`;
}

/** The boldest first: without a half, a quarter, …, one element; then with smaller numbers. */
export function* shrink<Input extends ListInput>(input: Input): Iterable<Input> {
  const { list } = input;
  for (let size = list.length; size > 0; size = size === 1 ? 0 : Math.ceil(size / 2)) {
    for (let start = 0; start < list.length; start += size) {
      yield { ...input, list: list.toSpliced(start, size) };
    }
  }
  for (const smaller of smallerNumbers(list)) yield { ...input, list: smaller };
}
