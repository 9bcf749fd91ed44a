import { Ajv } from 'ajv';
import standalone from 'ajv/dist/standalone/index.js';
import { withId } from '../../problem/values/shapes.ts';

/** In place of the two helpers that ajv's code would import, since a package has no node_modules. */
const HELPERS = {
  'require("ajv/dist/runtime/equal").default': 'require("node:util").isDeepStrictEqual',
  'require("ajv/dist/runtime/ucs2length").default': '(text) => Array.from(text).length',
};

/** ajv names the user's `$id` in a comment, which that text could end early. */
const SOURCE_URL = /\/\*# sourceURL="(?:[^"\\]|\\.)*" \*\//g;

/** A CommonJS module that needs only Node.js, and whose export holds a value to `schema`. */
export function schemaModule(schema: object): string {
  const ajv = new Ajv({ allErrors: true, strict: false, code: { source: true, lines: true } });
  const code = standalone(ajv, ajv.compile(withId(schema))).replace(SOURCE_URL, '');
  return Object.entries(HELPERS).reduce(
    (text, [from, to]) => text.replaceAll(from, to),
    `${code}\n`,
  );
}
