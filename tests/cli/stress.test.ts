import { once } from 'node:events';
import fs from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { runJudge } from '../support/cli.ts';
import { doubling } from '../support/doubling.ts';
import { folderWith } from '../support/folders.ts';
import { referenceWith, underHundred, wrongOn } from '../support/stressing.ts';

const AMPLE = ['--time', '2m'];

function workplace(functions = {}) {
  return folderWith({
    'p/problem.yaml': underHundred(),
    'p/reference.js': referenceWith(functions),
    'node_modules/p/problem.yaml': underHundred(),
    'node_modules/p/reference.js': referenceWith(),
    'classic.yaml': doubling.problem,
    'my class/lucky.pl': wrongOn(13),
    'my class/right.pl': wrongOn(),
  });
}

test('a lucky submission exits 1, and after --add no longer passes', async () => {
  const cwd = workplace();
  const found = await runJudge(['stress', 'p', 'my class', ...AMPLE], { cwd });
  const [, seed] = /with seed (\d+)/.exec(found.stderr);
  expect(found.stdout).toContain('2 submissions: 1 passed by luck, 1 passed every input tried');
  expect(found.stdout).toContain(`judge stress p 'my class' --seed ${seed} --time 2m`);
  expect(found.exitCode).toBe(1);
  expect(fs.readFileSync(join(cwd, 'p/problem.yaml'), 'utf8')).toBe(underHundred());

  const added = await runJudge(['stress', 'p', 'my class', '--add', '--json', ...AMPLE], { cwd });
  expect(JSON.parse(added.stdout)).toMatchObject({
    format: 1,
    tests: [{ status: 'added', exposes: ['lucky.pl'] }],
  });
  const after = await runJudge(['stress', 'p', 'my class', '--time', '100ms'], { cwd });
  expect(after.stdout).toContain('the stored tests reject them (1): lucky.pl');
  expect(after.exitCode).toBe(0);
});

test('a reference that fails exits 3', async () => {
  const cwd = workplace({ generate: '() => 1' });
  const { stdout, exitCode } = await runJudge(['stress', 'p', 'my class/right.pl'], { cwd });
  expect(stdout).toMatch(/not tried[^]*must return an object[^]*1 could not be judged/);
  expect(exitCode).toBe(3);
});

test.each([
  [['classic.yaml'], 'it has no `reference`'],
  [['p', '--group', 'medum'], 'Did you mean `medium`?'],
  [['p', '--time', 'soon'], '--time: expected a time'],
  [['p', '--seed', '1.5'], '--seed: expected a whole number'],
  [['node_modules/p', '--add'], 'belongs to an installed package'],
])('%j is refused before any search', async (words, error) => {
  const run = await runJudge(['stress', ...words, 'my class'], { cwd: workplace() });
  expect(run).toMatchObject({ exitCode: 2, stdout: '', stderr: expect.stringContaining(error) });
  expect(run.stderr).not.toContain('Stressing');
});

test('Ctrl-C ends a search, and leaves no scratch folder', async () => {
  const cwd = workplace({ generate: '(random) => ({ n: random.int(0, 1e9) })' });
  const TMPDIR = folderWith();
  // The sandbox's user must be able to reach it, or it goes unused.
  fs.chmodSync(TMPDIR, 0o755);
  const args = ['stress', 'p', 'my class/right.pl', '--time', '1h', '--no-cache'];
  const running = runJudge(args, { cwd, env: { TMPDIR }, timeout: 120_000 });
  await once(running.stderr, 'data');
  expect(fs.readdirSync(TMPDIR)).not.toEqual([]);
  running.kill('SIGINT');
  expect(await running).toMatchObject({
    exitCode: 130,
    stdout: expect.stringContaining('The search was stopped'),
  });
  expect(fs.readdirSync(TMPDIR)).toEqual([]);
});

test('it says when the time was too short for a round of the recipes', async () => {
  const args = ['stress', 'p', 'my class/right.pl', '--time', '1ms', '--jobs', '1', '--cold'];
  const { stdout } = await runJudge(args, { cwd: workplace() });
  expect(stdout).toContain('The time ran out before 1 program got through one round');
});
