// Reads a value that a program printed as JSON, the way the reference expects to get it.
const path = require('node:path');

const MAX_DEPTH = 90;
const SCALAR = /"[^"\\]*(?:\\.[^"\\]*)*"?|-?(?:0|[1-9]\d*)(?:\.\d+)?(?:[eE][-+]?\d+)?/gs;

/** @type {import('ajv').ValidateFunction} */
const fits = require(path.join(__dirname, 'schema.cjs'));

/**
 * Undefined if it is not JSON, or not of the form that the problem declares.
 * @param {string} text
 * @param {boolean} isList Whether it lists solutions, each of which has that form.
 */
function valueIn(text, isList) {
  /** @type {(read: (digits: string) => unknown) => any[]} */
  const partsAs = (read) => (isList ? parse(text, read) : [parse(text, read)]);
  try {
    const value = parse(text, exactly);
    if (value === null) return null;
    if (isList && !Array.isArray(value)) return undefined;
    if (!partsAs(Number).every((part) => fits(part))) return undefined;
    // JSON Schema takes 1.0 for an integer, but the judge does not. It does know 0.5 for none.
    const hasStrayFloat = partsAs((digits) => (isWhole(digits) ? Number(digits) : 0.5)).some(
      (part) => !fits(part) && fits.errors?.some(({ params }) => /integer/.test(params.type)),
    );
    return hasStrayFloat ? undefined : value;
  } catch (error) {
    if (error instanceof SyntaxError) return undefined;
    throw error;
  }
}

/** @param {string} digits */
function isWhole(digits) {
  return !/[.e]/i.test(digits);
}

/** @param {string} digits */
function exactly(digits) {
  const number = Number(digits);
  if (isWhole(digits)) return Number.isSafeInteger(number) ? number + 0 : BigInt(digits);
  if (Number.isFinite(number)) return number + 0;
  throw new SyntaxError('a float is too large');
}

/**
 * JSON.parse rounds numbers, so each goes through it as a string, told apart by a first letter.
 * @param {string} text
 * @param {(digits: string) => unknown} readNumber
 */
function parse(text, readNumber) {
  /** @type {(part: any, depth: number) => any} */
  const read = (part, depth) => {
    if (depth >= MAX_DEPTH) throw new SyntaxError('it is nested too deep');
    if (typeof part === 'string')
      return part[0] === 's' ? part.slice(1) : readNumber(part.slice(1));
    if (typeof part !== 'object' || part === null) return part;
    if (Array.isArray(part)) return part.map((item) => read(item, depth + 1));
    return Object.fromEntries(
      Object.entries(part).map(([key, item]) => [key.slice(1), read(item, depth + 1)]),
    );
  };
  JSON.parse(text);
  const tag = (/** @type {string} */ token) =>
    token[0] === '"' ? `"s${token.slice(1)}` : `"n${token}"`;
  return read(JSON.parse(text.replace(SCALAR, tag)), 0);
}

module.exports = { valueIn };
