// Ways to spoil a right answer. Any one result may by chance be right too, so each way gives
// several, and what counts is whether a checker ever notices.
import { type Answer, integerValue, isBigInteger, type Value } from '../../model/values.ts';

export interface Damage {
  /** Completes "accepts …". */
  title: string;
  /**
   * `never`: hardly ever right, so even one acceptance is worth a look. `seldom`: right now and
   * then, but not on every test. `maybe`: a lenient problem may allow it throughout.
   */
  right: 'never' | 'seldom' | 'maybe';
  ofText(text: string): string[];
  ofValue(value: Answer): Answer[];
}

const JUNK = '#?junk?#';

export const DAMAGES: Damage[] = [
  {
    title: 'an empty answer',
    right: 'never',
    ofText: () => [''],
    ofValue: (value) => (Array.isArray(value) ? [[]] : typeof value === 'string' ? [''] : []),
  },
  { title: 'nonsense', right: 'never', ofText: () => [`${JUNK}\n`], ofValue: () => [JUNK] },
  {
    title: 'an answer that is cut short',
    right: 'maybe',
    ofText(text) {
      const starts = wordsOf(text).map(({ index }) => index);
      return cutsOf(starts.length).map((count) => text.slice(0, starts[count]));
    },
    ofValue: (value) =>
      Array.isArray(value) ? cutsOf(value.length).map((count) => value.slice(0, count)) : [],
  },
  changed('an answer whose start is changed', 0),
  changed('an answer whose end is changed', -1),
  {
    title: 'an answer with something added',
    right: 'maybe',
    ofText: (text) => [`${text.trimEnd()}\n${JUNK}\n`],
    ofValue: (value) => (Array.isArray(value) ? [[...value, value.at(-1) ?? 0]] : []),
  },
];

/** @param at The first word or leaf, or the last. */
function changed(title: string, at: 0 | -1): Damage {
  return {
    title,
    right: 'seldom',
    ofText(text) {
      const word = wordsOf(text).at(at);
      if (!word) return [];
      const [before, after] = [text.slice(0, word.index), text.slice(word.index + word[0].length)];
      return otherWords(word[0], at).map((other) => before + other + after);
    },
    ofValue: (value) => otherValues(value, at).filter((other) => other !== null),
  };
}

function wordsOf(text: string): RegExpExecArray[] {
  return [...text.matchAll(/\S+/g)];
}

/** How many parts to keep: one, half, and all but one. */
function cutsOf(length: number): number[] {
  return length < 2 ? [] : [...new Set([1, Math.floor(length / 2), length - 1])];
}

/** Of the same kind and length, so that a checker that reads only the shape lets them through. */
function otherWords(word: string, at: 0 | -1): string[] {
  if (/^-?\d{1,15}(\.\d+)?$/.test(word)) return otherNumbers(Number(word)).map(String);
  const characters = Array.from(word);
  return ['a', 'Z', '7', '#'].map((other) => characters.with(at, other).join(''));
}

/** Near and far, up and down: a bound or a tolerance lets some through, but never all. */
function otherNumbers(number: number): number[] {
  const far = Math.min(Math.ceil(Math.abs(number)) * 2 + 1001, Number.MAX_SAFE_INTEGER);
  return [number < 0 ? number + 1 : number - 1, 0, far, -far];
}

function otherValues(value: Value, at: 0 | -1): Value[] {
  if (typeof value === 'boolean') return [!value];
  if (typeof value === 'number') return otherNumbers(value);
  if (isBigInteger(value)) {
    const whole = BigInt(value.$bigint);
    return [whole - 1n, 0n, 2n * whole, -2n * whole].map(integerValue);
  }
  if (typeof value === 'string') return value === '' ? [JUNK] : otherWords(value, at);
  if (value === null) return [];
  if (Array.isArray(value)) {
    const item = value.at(at);
    return item === undefined ? [] : otherValues(item, at).map((other) => value.with(at, other));
  }
  const [key, child] = Object.entries(value).at(at) ?? [];
  if (key === undefined || child === undefined) return [];
  return otherValues(child, at).map((other) => ({ ...value, [key]: other }));
}
