import fs from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { exportIcpcPackage } from '../../../src/authoring/icpc-export/export.ts';
import { loadProblem } from '../../../src/problem/load.ts';
import { projectRoot } from '../../support/folders.ts';
import { explain, submissionOf, testJudge } from '../../support/judging.ts';
import { problemFile } from '../../support/problems.ts';
import { referenceOf } from '../verify/problems.ts';
import { exported } from './packages.ts';

const source = (path: string) => fs.readFileSync(join(projectRoot, path), 'utf8');

/** Each Python program's verdict and score, which must be the same before and after the export. */
async function outcomes(name: string, programs: string[]) {
  const problems = [await loadProblem(name), await loadProblem((await exported(name)).out)];
  const judge = testJudge({ jobs: 2 });
  return Promise.all(
    programs.map(async (text) => {
      const results = await Promise.all(
        problems.map((problem) => judge.judge(problem, submissionOf({ 'a.py': text }))),
      );
      const [ours, theirs] = results.map(
        ({ verdict, score, maxScore }) => `${verdict} ${score}/${maxScore}`,
      );
      expect(theirs, explain(results[1])).toBe(ours);
      return ours;
    }),
  );
}

test('the Sudoku, read back in, gives the same verdicts and scores', async () => {
  const right = source('problems/sudoku/solutions/accepted/seen-set.py');
  const programs = [
    right,
    right.replace('r // k, c // k', 'r // 3, c // 3'),
    right.replace('"yes"', '"YES"'),
  ];
  expect(await outcomes('sudoku', programs)).toEqual(['AC 100/100', 'WA 30/100', 'WA 0/100']);
});

test('the crossword, read back in, accepts other right grids and no wrong one', async () => {
  const right = source('problems/crossword/solutions/accepted/fewest-places.py');
  const programs = [right, right.replace('s != slot and ', '')];
  expect(await outcomes('crossword', programs)).toEqual(['AC 100/100', 'WA 55/100']);
});

const classic = (keys: string, points = [1, 6, 3]) =>
  problemFile(`format: 1\n${keys}\ngroups:
  - { name: shown, visible: true, points: ${points[0]}, tests: [{ stdin: "1\\n", expected: "Twice\\n2\\n" }] }
  - name: each
    points: ${points[1]}
    scoring: per-test
    tests: [{ stdin: "2\\n", expected: "Twice\\n4\\n" }, { stdin: "3\\n", expected: "Twice\\n6\\n" }]
  - { name: all, points: ${points[2]}, tests: [{ stdin: "4\\n", expected: "Twice\\n8\\n" }] }\n`);
const CLASSIC_PROGRAMS = [
  'print(f"Twice\\n{2 * int(input())}")',
  'print(f"Twice\\n{2 * int(input())} ")',
  'print(f"Twice {2 * int(input())}")',
  'print(f"Twice\\n{2.0001 * int(input())}")',
  'print(f"twice\\n{2 * int(input())}")',
  'n = int(input()); assert n < 3; print(f"Twice\\n{2 * n}")',
];

test.each([
  ['lines', 'AC AC WA WA WA RTE'],
  ['exact', 'AC WA WA WA WA RTE'],
  ['tokens', 'AC AC AC WA WA RTE'],
  ['{ floats: 0.01 }', 'AC AC AC AC WA RTE'],
])(
  'a classic problem under `compare: %s`, read back in, gives the same',
  async (compare, verdicts) => {
    const got = await outcomes(classic(`compare: ${compare}`), CLASSIC_PROGRAMS);
    expect(got.map((outcome) => outcome.split(' ')[0]).join(' ')).toBe(verdicts);
    expect(got.at(-1)).toBe('RTE 4/10');
  },
);

test('points that do not divide evenly, read back in, differ by less than a hundredth', async () => {
  const tests = [1, 2, 3, 4, 5, 6, 7].map((n) => `{ stdin: "${n}\\n", expected: "${n}\\n" }`);
  const name = problemFile(
    `format: 1\ngroups: [{ name: each, points: 10, scoring: per-test, tests: [${tests.join()}] }]\n`,
  );
  const problems = [await loadProblem(name), await loadProblem((await exported(name)).out)];
  const judge = testJudge({ jobs: 2 });
  const results = (text: string) =>
    Promise.all(problems.map((each) => judge.judge(each, submissionOf({ 'a.py': text }))));
  const right = { verdict: 'AC', score: 10, maxScore: 10 };
  expect(await results('print(input())')).toMatchObject([right, right]);
  expect(await results('print(min(int(input()), 2))')).toMatchObject([
    { verdict: 'WA', score: 2.85 },
    { verdict: 'WA', score: expect.closeTo(20 / 7, 6) },
  ]);
});

const valued = (keys: string, expected: string, check?: string) =>
  problemFile(
    `format: 1\nanswer: value\ninput: { n: { type: integer } }\nreference: r.js\n${keys}
groups: [{ name: g, tests: [{ input: { n: 18446744073709551616 }, expected: ${expected} }] }]\n`,
    { 'r.js': referenceOf({ solve: '() => null', toStdin: '({ n }) => `${n}\\n`', check }) },
  );

test.each([
  [
    'big integers and maps',
    ['', '{ a: 18446744073709551617, b: [1, "x"] }'],
    ['{"b": [1, "\\u0078"], "a": 18446744073709551617}'],
    [
      '{"a":18446744073709551616,"b":[1,"x"]}',
      '{"a":18446744073709551617,"b":[1.0,"x"]}',
      '{"a":18446744073709551617,"b":[true,"x"]}',
      'x',
    ],
  ],
  [
    'a tolerance',
    ['compare: { floats: 0.01 }', '[1.5, 1000]'],
    ['[1.501, 1000.5]'],
    ['[1.5, 1001]', '[NaN, 1000]', '[1.5]'],
  ],
  [
    'solutions in any order',
    ['solutions: any-order', '[1, 2, 2]'],
    ['[2, 1, 2]'],
    ['[1, 2]', 'null'],
  ],
  ['a set of solutions', ['solutions: set', '[1, 2]'], ['[2, 1, 2]'], ['[1]']],
  ['no answer', ['tokens: { none: NONE }', 'null'], ['NONE', 'null'], ['0']],
  [
    'a checker',
    [
      'output: { type: array, items: { type: integer }, uniqueItems: true }',
      '[18446744073709551617, 1]',
      "({ input, actual: [a, b] }) => ({ ok: BigInt(a ?? 0) - BigInt(b ?? 0) === input.n, reason: '' })",
    ],
    ['[18446744073709551618, 2]'],
    [
      '[18446744073709551618, 3]',
      '[18446744073709551618, 2.0]',
      '[18446744073709551618, 2, 2]',
      '["x"]',
      'null',
    ],
  ],
])(
  'values with %s, read back in, give the same',
  async (_, [keys, expected, check], right, wrong) => {
    const programs = [...right, ...wrong].map((output) => `print(r'${output}')`);
    expect(await outcomes(valued(keys, expected, check), programs)).toEqual([
      ...right.map(() => 'AC 1/1'),
      ...wrong.map(() => 'WA 0/1'),
    ]);
  },
);

test('a package is not exported again', async () => {
  const { out } = await exported(classic(''));
  await expect(exportIcpcPackage(out, `${out}2`)).rejects.toThrow('is an ICPC package already');
});
