import fs from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { expect, onTestFinished, test } from 'vitest';
import { runJudge } from '../support/cli.ts';
import { doubling } from '../support/doubling.ts';
import { folderWith, writeFiles } from '../support/folders.ts';
import { referenceWith, underHundred, wrongOn } from '../support/stressing.ts';

function watching(files, args) {
  const [cwd, TMPDIR] = [folderWith(files), folderWith()];
  // The sandbox's user must be able to reach it, or it goes unused.
  fs.chmodSync(TMPDIR, 0o755);
  const running = runJudge(['test', ...args, '--watch', '--json'], { cwd, env: { TMPDIR } });
  onTestFinished(async () => void (running.kill(), await running));
  const lines = createInterface(running.stdout)[Symbol.asyncIterator]();
  return {
    cwd,
    TMPDIR,
    running,
    /** As editors do it: beside the file, then over it. */
    save(name, text) {
      writeFiles(cwd, { '.draft': text });
      fs.renameSync(join(cwd, '.draft'), join(cwd, name));
    },
    /** The next run's verdict or error. */
    async next() {
      const { error, submissions } = JSON.parse((await lines.next()).value);
      return error ?? submissions[0].verdict;
    },
  };
}

test('saves of the submission, the problem and its imports each start a run, errors or not', async () => {
  const reference = `import { ok } from '../lib.js';\n${referenceWith({ check: '({ expected, actual }) => ({ ok: ok && expected === actual, reason: "no" })' })}`;
  const files = {
    'p/problem.yaml': underHundred(),
    'p/reference.js': reference,
    'lib.js': 'export const ok = true;',
    'a.pl': wrongOn(),
  };
  const { cwd, save, next } = watching(files, ['p', 'a.pl', '--no-shrink']);
  expect(await next()).toBe('AC');
  save('a.pl', wrongOn(1));
  expect(await next()).toBe('WA');
  fs.rmSync(join(cwd, 'a.pl'));
  expect(await next()).toContain('cannot be read');
  save('a.pl', wrongOn());
  expect(await next()).toBe('AC');
  save('lib.js', 'export const ok = ;');
  expect(await next()).toContain('lib.js:1');
  save('lib.js', 'export const ok = false;');
  expect(await next()).toBe('WA');
  save('p/problem.yaml', `${underHundred()}titel: x\n`);
  expect(await next()).toContain('titel');
});

test('a file that is added to a folder starts a run', async () => {
  const files = { 'problem.yaml': doubling.problem, 'ana/main.py': 'import twice\n' };
  const { save, next } = watching(files, ['problem.yaml', 'ana']);
  expect(await next()).toBe('RTE');
  save('ana/twice.py', doubling.right);
  expect(await next()).toBe('AC');
});

test('a save stops the run under way, and Ctrl-C leaves nothing behind', async () => {
  const files = { 'problem.yaml': doubling.problem, 'a.py': doubling.wrong };
  const { save, next, running, TMPDIR } = watching(files, ['problem.yaml', 'a.py']);
  const underWay = async () => {
    await expect.poll(() => fs.readdirSync(TMPDIR), { timeout: 60_000 }).not.toEqual([]);
  };
  expect(await next()).toBe('WA');
  save('a.py', doubling.slow);
  await underWay();
  save('a.py', doubling.right);
  expect(await next()).toBe('AC');

  save('a.py', doubling.slow);
  await underWay();
  running.kill('SIGINT');
  const { exitCode, stdout } = await running;
  expect([exitCode, stdout.split('\n').length]).toEqual([130, 2]);
  expect(fs.readdirSync(TMPDIR)).toEqual([]);
});

test('a path that is wrong from the start ends it at once', async () => {
  const { running } = watching({ 'problem.yaml': doubling.problem }, ['.', 'typo.py']);
  expect(await running).toMatchObject({ exitCode: 2, stderr: expect.stringContaining('typo.py') });
});
