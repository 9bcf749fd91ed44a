// What the machine does wrong is JE at worst, and is forgotten once it has been put right.
import fs from 'node:fs';
import { join } from 'node:path';
import { execa } from 'execa';
import { afterEach, expect, test, vi } from 'vitest';
import { openChecker } from '../../src/judge/checking/checker.ts';
import { sandboxObstacle } from '../../src/sandbox/availability.ts';
import { judgeBin } from '../support/cli.ts';
import { folderWith } from '../support/folders.ts';
import { exceeded, limits, shell, twoSandboxes } from './open-sandboxes.ts';

afterEach(() => {
  vi.unstubAllEnvs();
  vi.restoreAllMocks();
});

const FILES = {
  'problem.yaml': `format: 1
limits: { time: 2s, memory: 256MiB }
groups: [{ name: all, visible: true, tests: [{ stdin: "", expected: 400000 }] }]
`,
  'deep.c': `#include <stdio.h>
int depth(int n) { volatile char frame[128]; frame[0] = 1; return n ? depth(n - 1) + frame[0] : 0; }
int main(void) { printf("%d\\n", depth(400000)); }
`,
  'right.js': 'console.log(400000);\n',
  'raises.py': 'print(1 // 0)\n',
};

async function judgedAfter(ulimit: string, cwd: string, ...args: string[]) {
  const command = [process.execPath, judgeBin, 'test', 'problem.yaml', ...args, '--json'];
  const options = { cwd, reject: false };
  const { stdout } = await execa('bash', ['-c', `${ulimit}; exec "$@"`, '-', ...command], options);
  return { verdict: JSON.parse(stdout).submissions[0].verdict, stdout };
}

test('a stack that the machine cuts short is JE, and is not remembered', async () => {
  const folder = folderWith(FILES);
  const limited = await judgedAfter('ulimit -s 8192', folder, 'deep.c');
  expect(limited.verdict).toBe('JE');
  expect(limited.stdout).toContain('ulimit -s');
  expect((await judgedAfter('ulimit -S -s 8192', folder, 'deep.c')).verdict).toBe('AC');
});

test('a limit on virtual memory fails no right program, and excuses no plain error', async () => {
  const folder = folderWith(FILES);
  const ulimit = 'ulimit -v 1000000';
  expect(['AC', 'JE']).toContain((await judgedAfter(ulimit, folder, 'right.js')).verdict);
  expect((await judgedAfter(ulimit, folder, 'raises.py')).verdict).toBe('RTE');
});

test('a toolchain that cannot even start under such a limit is JE, which names the limit', async () => {
  const main = 'class A { public static void main(String[] x) { System.out.println(400000); } }';
  const folder = folderWith({ ...FILES, 'A.java': main });
  const { verdict, stdout } = await judgedAfter('ulimit -v 1000000', folder, 'A.java');
  expect(verdict).toBe('JE');
  expect(stdout).toContain('ulimit -v');
});

test.each([24, 26, 28])('a judge that may open only %i files names the limit', async (most) => {
  const command = [process.execPath, judgeBin, 'test', 'problem.yaml', 'right.js', '--no-cache'];
  const options = { cwd: folderWith(FILES), reject: false };
  const run = await execa('bash', ['-c', `ulimit -n ${most}; exec "$@"`, '-', ...command], options);
  expect(run.exitCode).toBe(3);
  expect(run.stdout + run.stderr).toMatch(/ulimit (-H )?-n/);
});

test('an unsandboxed program is not charged for a pause of the judge', async () => {
  const [sandbox] = await twoSandboxes(false);
  const started = join(folderWith(), 'started');
  const running = sandbox.run(shell(`: > ${started}; sleep 0.3`), { ...limits, wallMs: 1200 });
  await vi.waitUntil(() => fs.existsSync(started), { interval: 5, timeout: 20_000 });
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 1500);
  expect((await running).ending).not.toEqual(exceeded('wall'));
});

test('output that a full disk may have cut short is not judged', async () => {
  const [sandbox] = await twoSandboxes(false);
  vi.spyOn(fs, 'statfsSync').mockReturnValue({ blocks: 100, bfree: 0, bavail: 0 });
  await expect(sandbox.run(shell('echo 1'), limits)).rejects.toThrow(/temporary files is full/);
});

test('a temporary folder that takes no files is not remembered as a missing sandbox', async () => {
  const parent = folderWith({ tmp: '' });
  const folder = join(parent, 'tmp');
  for (const path of [parent, folder]) fs.chmodSync(path, 0o755);
  vi.stubEnv('TMPDIR', folder);
  expect(await sandboxObstacle()).toMatchObject({
    cause: expect.stringContaining('no room for temporary files'),
    isTemporary: true,
  });
  fs.rmSync(folder);
  fs.mkdirSync(folder);
  fs.chmodSync(folder, 0o755);
  expect(await sandboxObstacle()).toBeUndefined();
});

test('a checker that threw once is asked again', async () => {
  const failsOnce = (value) =>
    vi.fn().mockRejectedValueOnce(new Error('once')).mockResolvedValue(value);
  const checker = openChecker(
    { answer: 'text', reference: { exports: ['check', 'toStdin'] } },
    { check: failsOnce({ ok: true }), toStdin: failsOnce('1\n') },
  );
  const sample = { input: {}, stdin: null, expected: '1', hash: 'a' };
  await expect(checker.check(sample, '1')).rejects.toThrow('once');
  expect(await checker.check(sample, '1')).toEqual({ ok: true });
  await expect(checker.stdinOf(sample)).rejects.toThrow('once');
  expect(await checker.stdinOf(sample)).toBe('1\n');
});
