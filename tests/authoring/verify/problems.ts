import { verifyProblem } from '../../../src/authoring/verify/verify.ts';
import { problemFile } from '../../support/problems.ts';

/** "Print two positive numbers that add up to n", which has many right answers, or none. */
export const SPLIT = {
  solve: '({ n }) => (n < 2 ? null : `1 ${n - 1}\\n`)',
  check: `({ input, actual }) => {
    const [, a, b] = /^([1-9]\\d*) ([1-9]\\d*)\\n$/.exec(actual) ?? [];
    return Number(a) + Number(b) === input.n ? { ok: true } : { ok: false, reason: 'No split.' };
  }`,
  validate: "({ n }) => (n > 1000000 ? ['n is too large'] : [])",
  generate: '(random) => ({ n: random.int(100, 999999) })',
  shrink: '({ n }) => (n > 1 ? [{ n: n - 1 }] : [])',
  explain: '({ input }) => ({ sentence: `They must add up to ${input.n}.` })',
  toStdin: '({ n }) => `${n}\\n`',
};

export const referenceOf = (functions: Record<string, string | undefined>) =>
  Object.entries(functions)
    .filter(([, code]) => code !== undefined)
    .map(([name, code]) => `export const ${name} = ${code};\n`)
    .join('');

export const SPLIT_YAML = `format: 1
title: Split
reference: reference.js
input: { n: { type: integer, minimum: 1 } }
tokens: { none: NONE }
counterexamples: [{ count: 5 }]
groups:
  - name: small
    points: 40
    tests:
      - { name: one, input: { n: 1 }, expected: null }
      - { name: five, input: { n: 5 }, expected: "2 3" }
  - name: large
    points: 60
    tests:
      - { name: fifty, input: { n: 50 }, expected: "1 49" }
      - { name: ninety, input: { n: 90 }, expected: "1 89" }
`;

export const splitFile = (functions = {}, yaml = SPLIT_YAML, files = {}) =>
  problemFile(yaml, { 'reference.js': referenceOf({ ...SPLIT, ...functions }), ...files });

/** The checks by name, each as its status and its findings in one text. */
export async function checksOf(file: string, options = {}) {
  const verification = await verifyProblem(file, options);
  const texts = verification.checks.map(({ name, status, findings }) => [
    name,
    [status, ...findings.map(({ message }) => message)].join('\n'),
  ]);
  return { ...verification, said: Object.fromEntries(texts) as Record<string, string> };
}
