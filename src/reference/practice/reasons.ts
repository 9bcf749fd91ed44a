import type { Explanation } from 'quadro-judge';
import { firstRepeat, type Predicate, PREDICATES } from './numbers.ts';

export function explainRepeat(numbers: number[]): Explanation {
  const repeat = firstRepeat(numbers);
  return because(repeat !== undefined, `${repeat ?? 'no number'} occurs more than once`);
}

export function explainAll(pred: Predicate, numbers: number[]): Explanation {
  if (numbers.length === 0) return because(true, 'an empty list has no element to spoil it');
  const spoiler = numbers.find((number) => !PREDICATES[pred](number));
  return spoiler === undefined
    ? because(true, `every number is ${pred}`)
    : because(false, `${spoiler} is not ${pred}`);
}

export function explainAny(pred: Predicate, numbers: number[]): Explanation {
  const witness = numbers.find(PREDICATES[pred]);
  return because(witness !== undefined, `${witness ?? 'no number'} is ${pred}`);
}

function because(answer: boolean, reason: string): Explanation {
  return { sentence: `The answer is ${answer ? 'yes' : 'no'}: ${reason}.` };
}
