import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { exportStudentKit } from '../../src/authoring/kit/student-kit.ts';
import { regenerate } from '../../src/authoring/regen.ts';
import { loadProblem } from '../../src/problem/load.ts';
import { folderWith } from '../support/folders.ts';
import { explain, judgeFiles } from '../support/judging.ts';
import { problemFile } from '../support/problems.ts';

const YAML = `format: 1
reference: r.js
input: { n: { type: integer } }
answer: value
output:
  type: object
  required: [low, high]
  properties: { low: { type: integer }, high: { type: integer } }
call:
  prolog: { goal: "split($n, $answer)", fields: { answer: { terms: "$low-$high" } } }
  erlang: { function: "m:split($n)", fields: { answer: { terms: "{$low, $high}" } } }
groups:
  - name: examples
    visible: true
    tests:
      - { input: { n: 100000000000000000001 } }
`;
const REFERENCE = `export const solve = ({ n }) => ({ low: 1, high: BigInt(n) - 1n });
export const check = ({ input, actual }) =>
  BigInt(actual.low) + BigInt(actual.high) === BigInt(input.n) ? { ok: true } : { ok: false, reason: 'Wrong sum.' };
export const explain = ({ actual }) => ({ sentence: actual ? 'High is ' + actual.high + '.' : 'Nothing came.' });
export const generate = (random) => ({ n: 2 * random.int(5, 50) + 1 });
export const shrink = ({ n }) => (n > 3 ? [{ n: n - 2 }] : []);
`;
const HALVES = { 'm.erl': '-module(m). -export([split/1]). split(N) -> {N div 2, N div 2}.' };

async function freshFile() {
  const file = problemFile(YAML, { 'r.js': REFERENCE });
  await regenerate(file);
  return file;
}

test("a wrong value is explained, and shrunk to a counterexample in its author's syntax", async () => {
  const problem = loadProblem(await freshFile());
  const result = await judgeFiles(problem, HALVES, { explain: true, shrink: true });
  expect(result.tests[0].explanation?.sentence).toBe('High is 50000000000000000000.');
  expect(result.counterexample).toMatchObject({
    input: 'm:split(3).',
    expected: '{1,2}',
    actual: '{1,1}',
    sentence: 'High is 1.',
  });
});

test('a kit keeps the notations, the checker and big answers, and its starter has the answer', async () => {
  const out = folderWith();
  await exportStudentKit(await freshFile(), out);
  const starter = readFileSync(join(out, 'starter/m.pl'), 'utf8');
  expect(starter).toContain('split(_N, _Answer) :-');
  const kit = await loadProblem(out);
  const right = await judgeFiles(kit, { 'a.pl': 'split(N, 0-N).' });
  expect(right.verdict, explain(right)).toBe('AC');
  expect((await judgeFiles(kit, HALVES)).tests[0].message).toBe('Wrong sum.');
});
