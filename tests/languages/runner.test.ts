import { expect, test, vi } from 'vitest';
import { openRunner } from '../../src/languages/runner.ts';
import { openCgroupPool } from '../../src/sandbox/cgroups/pool.ts';
import { openSandboxHost } from '../../src/sandbox/host.ts';

const limits = { cpuMs: 5000, wallMs: 20_000, memoryKiB: 64 * 1024, outputBytes: 1024 };

test('a runtime that is gone before its first test is replaced, and the test is not blamed', async ({
  onTestFinished,
}) => {
  const host = openSandboxHost('bubblewrap', openCgroupPool([]));
  onTestFinished(() => host.close());
  const sandbox = await host.open({ visible: [], hidden: [], memoryKiB: limits.memoryKiB });
  const script = `echo '+{"notes":[],"reusable":true}' >&4; while read <&3; do echo '+{"outcome":"succeeded"}' >&4; done`;
  const driver = { forks: false, processes: 1, reusable: true, request: () => Buffer.from('\n') };
  const command = { argv: ['/usr/bin/bash', '-c', script] };
  const runner = openRunner(sandbox, { files: new Map(), command, driver }, limits, false);

  await runner.load();
  await sandbox.run({ argv: ['/usr/bin/true'] }, limits); // which ends the warm process
  expect((await runner.run({}, undefined, limits)).outcome).toEqual({ kind: 'succeeded' });
});

test('an interaction is allowed the time of a real start, which a restored runtime does not show', async () => {
  const ran = { ending: { kind: 'exited', code: 0 }, cpuMs: 25, reply: '' };
  const sandbox = {
    stage: () => undefined,
    start: async ({ clean }) => ({ ...ran, cpuMs: clean ? 4 : 20, reply: '+{"notes":[]}' }),
    run: vi.fn(async () => ran),
  };
  const command = { argv: ['runtime', 'submission'], clean: { argv: ['runtime'] } };
  const program = { files: new Map(), command, driver: { standalone: command } };
  const runner = openRunner(sandbox, program, limits, false);

  await runner.load();
  const { run } = await runner.run({}, { interaction: {} }, limits);
  expect(sandbox.run.mock.calls[0][1].cpuMs).toBe(limits.cpuMs + 20);
  expect(run.cpuMs).toBe(5);
});
