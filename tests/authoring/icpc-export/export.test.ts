import fs from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { runJudge } from '../../support/cli.ts';
import { doubling } from '../../support/doubling.ts';
import { folderWith } from '../../support/folders.ts';
import { problemFile } from '../../support/problems.ts';
import { exported } from './packages.ts';

const read = (out: string, path: string) => fs.readFileSync(join(out, path), 'utf8');

test.each(['sudoku', 'crossword'])(
  'the package of %s keeps the rules for names and texts',
  async (name) => {
    const { out, files } = await exported(name);
    for (const path of files) {
      expect(path).toMatch(/^\w[\w.-]*(\/\w[\w.-]*)*$/);
      expect(read(out, path), path).toMatch(/^[^\r\ufeff]*\n$/);
      if (path.endsWith('.in')) expect(files).toContain(path.replace(/in$/, 'ans'));
    }
    for (const part of [
      'statement/',
      'data/sample/',
      'data/secret/',
      'input_validators/',
      'submissions/accepted/',
    ]) {
      expect(
        files.some((path) => path.startsWith(part)),
        part,
      ).toBe(true);
    }
    expect(read(out, 'statement/problem.en.md')).not.toMatch(/^#/);
    expect(parse(read(out, 'problem.yaml'))).toEqual({
      problem_format_version: '2025-09',
      type: 'scoring',
      name: expect.stringMatching(new RegExp(name, 'i')),
      uuid: expect.stringMatching(/^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/),
      limits: { time_limit: 2, memory: 256, output: 1 },
    });
  },
);

test('what the format cannot hold is adapted, with a warning for each', async () => {
  const yaml = `format: 1
title: "No"
limits: { time: 300ms, output: 64KiB }
languages: { c: { flags: [-O0] } }
groups:
  - { name: ../é g, points: 0.5, tests: [{ name: "a/b", stdin: "1", expected: "2" }] }
  - { name: shown, visible: true, points: 1, scoring: per-test, tests: [{ stdin: "", expected: "" }] }
`;
  const { out, files, warnings } = await exported(
    problemFile(yaml, {
      'statement.md': '\ufeff# No\r\n\r\n![a](a.svg) ![b](../b.png)',
      'a.svg': '<svg/>\n',
      'solutions/compile_error/a.py': 'print(',
      'solutions/unknown/a.py': doubling.right,
    }),
  );
  expect(files.filter((path) => /\.(in|svg)$/.test(path))).toEqual([
    'statement/a.svg',
    'data/secret/01-_e_g/01-a_b.in',
    'data/secret/02-shown/01-1.in',
  ]);
  expect(parse(read(out, 'problem.yaml'), { version: '1.1' })).toMatchObject({
    name: 'No',
    limits: { time_limit: 0.3, time_resolution: 0.3, output: 1 },
  });
  expect(parse(read(out, 'data/secret/02-shown/test_group.yaml'))).toEqual({
    max_score: 10,
    score_aggregation: 'sum',
    full_feedback: true,
  });
  expect(read(out, 'statement/problem.en.md')).toBe('![a](a.svg) ![b](../b.png)\n');
  expect(warnings).toEqual(
    [
      '`languages`, for c',
      '64 KiB became 1 MiB',
      '../b.png',
      '10 times',
      'input of a/b',
      'unknown',
      'compile_error/a.py',
      'requires an accepted',
    ].map((part) => expect.stringContaining(part)),
  );
});

test("solutions get the format's folders, and names that differ", async () => {
  const { out, files } = await exported(
    problemFile(doubling.problem, {
      'solutions/accepted/a.py': doubling.right,
      'solutions/accepted/b.java': 'public class Twice { public static void main(String[] a) {} }',
      'solutions/partially_accepted/a.py': doubling.wrong,
    }),
  );
  expect(files.filter((path) => path.startsWith('submissions/'))).toEqual(
    ['accepted/a.py', 'accepted/b/Twice.java', 'rejected/a-2.py', 'submissions.yaml'].map(
      (path) => `submissions/${path}`,
    ),
  );
  expect(parse(read(out, 'submissions/submissions.yaml'))).toEqual({
    'accepted/b': { entrypoint: 'Twice' },
  });
});

test('the command writes only to a new or empty folder, and only a stdin/stdout form', async () => {
  const cwd = folderWith({
    'doubling.yaml': doubling.problem,
    'called.yaml': `format: 1\ninput: { n: {} }\nanswer: boolean\ncall: { prolog: p($n) }
groups: [{ name: g, tests: [{ input: { n: 1 }, expected: true }] }]\n`,
  });
  const run = (problem: string, out: string) =>
    runJudge(['export', problem, '--as', 'icpc', '--out', out, '--json'], { cwd });
  expect(JSON.parse(String((await run('doubling.yaml', 'out')).stdout))).toMatchObject({
    format: 1,
    testCount: 2,
  });
  fs.writeFileSync(join(cwd, 'out/problem.yaml'), 'edited');
  for (const [problem, out, cause] of [
    ['doubling.yaml', 'out', /this folder has files/],
    ['doubling.yaml', 'called.yaml', /cannot write the package here/],
    ['called.yaml', 'other', /called.yaml: has no stdin\/stdout form.*Add toStdin/s],
  ] as const) {
    expect(await run(problem, out)).toMatchObject({
      exitCode: 2,
      stderr: expect.stringMatching(cause),
    });
  }
  expect(read(cwd, 'out/problem.yaml')).toBe('edited');
  expect(fs.readdirSync(cwd).sort()).toEqual(['called.yaml', 'doubling.yaml', 'out']);
});
