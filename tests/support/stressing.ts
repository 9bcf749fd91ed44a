/** "Is the number under 100?" Its stored tests are too few to catch much. */
export const underHundred = (groups = GROUPS) => `format: 1
reference: reference.js
limits: { time: 1s }
input: { n: { type: integer, minimum: 0 } }
answer: boolean
call: { prolog: { goal: small($n), dialect: sicstus4 }, erlang: 'small:small($n)' }
groups:
${groups}`;

const GROUPS = `  - { name: shown, visible: true, tests: [{ input: { n: 1 }, expected: true }] }
  - name: large # The largest.
    points: 5
    tests:
      - { input: { n: 5000 }, expected: false }
  - name: medium
    points: 5
    tests:
      - { input: { n: 500 }, expected: false } # Keep this.
`;

/** Its reference, with `functions` in place of the usual ones. It generates 0 to 29. */
export function referenceWith(functions = {}) {
  const all = {
    solve: '({ n }) => n < 100',
    toStdin: '({ n }) => `${n}\\n`',
    generate: '(random) => ({ n: random.int(0, 29) })',
    shrink: 'function* ({ n }) { for (let less = -1; less < n; less++) yield { n: less }; }',
    ...functions,
  };
  return Object.entries(all)
    .map(([name, code]) => `export const ${name} = ${code};\n`)
    .join('');
}

/** A Prolog program that is right except on these numbers. */
export const wrongOn = (...numbers: number[]) =>
  `small(N) :- N < 100${numbers.map((n) => `, N =\\= ${n}`).join('')}.\n`;
