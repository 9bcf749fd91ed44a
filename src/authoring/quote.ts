import { clip } from '../model/text.ts';

/** A value for a message, as JSON in which a whole number of any size is just its digits. */
export function quoted(value: unknown, length = 120): string {
  return clip(JSON.stringify(value).replace(/\{"\$bigint":"(-?\d+)"\}/g, '$1'), length);
}
