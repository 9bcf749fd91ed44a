import { expect, test } from 'vitest';
import { runJudge } from '../support/cli.ts';
import { doubling } from '../support/doubling.ts';
import { folderWith } from '../support/folders.ts';

const PROBLEMS = {
  'problems/good/problem.yaml': doubling.problem,
  'problems/good/solutions/accepted/a.py': doubling.right,
  'problems/good/solutions/wrong_answer/b.py': doubling.wrong,
  'problems/weak/problem.yaml': doubling.problem,
  'problems/weak/solutions/wrong_answer/a.py': doubling.right,
  'broken.yaml': 'format: 1\ngroops: []\n',
};

test('verify prints the checks and the solutions × groups table', async () => {
  const { exitCode, stdout } = await runJudge(['verify', 'problems/good'], {
    cwd: folderWith(PROBLEMS),
  });
  expect(exitCode).toBe(0);
  expect(stdout).toMatch(
    /solution +examples +rest +score +time\n.*a.py +AC +AC +100 .*\n.*b.py +AC +WA +40 /,
  );
  expect(stdout).toMatch(/ok +time-limit +1 s proposed, 20 s now: accepted\/a.py takes/);
  expect(stdout).toMatch(/good is sound \(2 warnings\)\.$/);
});

test('verify takes every problem under ./problems, and exits 1 if one is not sound', async () => {
  const { exitCode, stdout } = await runJudge(['verify'], { cwd: folderWith(PROBLEMS) });
  expect(exitCode).toBe(1);
  expect(stdout).toMatch(/a.py +AC +AC +100 .* not as claimed/);
  expect(stdout).toMatch(/1 of 2 problems are sound; see weak\.$/);
});

test('a problem that cannot be read exits 2 after the others, also with --json', async () => {
  const args = ['verify', 'broken.yaml', 'problems/good', '--json'];
  const { exitCode, stdout, stderr } = await runJudge(args, { cwd: folderWith(PROBLEMS) });
  expect([exitCode, stderr]).toEqual([2, expect.stringContaining('broken.yaml:2')]);
  expect(JSON.parse(String(stdout))).toMatchObject({
    format: 1,
    problems: [
      { problem: 'broken', status: 'failed', error: expect.stringContaining('groops') },
      { problem: 'good', status: 'sound', timeLimit: { currentMs: 20_000 }, error: null },
    ],
  });
});
