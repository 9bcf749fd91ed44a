import { randomUUID } from 'node:crypto';
import fs from 'node:fs';
import { join } from 'node:path';
import { afterEach, expect, onTestFinished, test, vi } from 'vitest';
import { findHierarchies } from '../../src/sandbox/cgroups/cgroups.ts';
import { openCgroupPool } from '../../src/sandbox/cgroups/pool.ts';
import { openSandboxHost } from '../../src/sandbox/host.ts';
import { programsNamed } from '../../src/sandbox/programs.ts';
import { SandboxCrash } from '../../src/sandbox/sandbox.ts';
import { readIfThere } from '../../src/sandbox/system-files.ts';
import { folderWith } from '../support/folders.ts';
import { limits, shell } from './open-sandboxes.ts';

const SPEC = { visible: [], hidden: [], memoryKiB: limits.memoryKiB };
const NO_RIGHTS = ['Inh', 'Prm', 'Eff', 'Bnd', 'Amb'].map((set) => `Cap${set}:\t${'0'.repeat(16)}`);

afterEach(() => {
  vi.unstubAllEnvs();
  vi.restoreAllMocks();
});

/** The clock stands still, so that a busy machine does not make a sandbox too old to renew. */
function openHost() {
  const clock = vi.spyOn(performance, 'now').mockReturnValue(0);
  const host = openSandboxHost('bubblewrap', openCgroupPool(findHierarchies()));
  onTestFinished(() => host.close());
  return { open: (spec = SPEC) => host.open(spec), clock };
}

const linesOf = async (sandbox, script) =>
  (await sandbox.run(shell(script), limits)).stdout.trim().split('\n');

/** The host's folder behind the box, which is the same for all the sandboxes of one bubblewrap. */
const originOf = async (sandbox) =>
  (await linesOf(sandbox, 'awk \'$5 == "/box" { print $4 }\' /proc/self/mountinfo'))[0];

const rightsOf = (sandbox) => linesOf(sandbox, 'grep -h ^Cap /proc/self/status /proc/1/status');

test('a renewed sandbox has nothing of the one before it', async () => {
  const { open } = openHost();
  const first = await open();
  const origin = await originOf(first);
  first.stage(new Map([['src/secret', 'of the first author']]));
  await first.run(shell('true'), limits, { stdin: 'a hidden input' });
  const stay = 'echo left > /tmp/left; sleep 30 & echo >&4; read <&3';
  expect((await first.start(shell(stay), limits)).warmProcess.processes).toBe(2);
  await first.close();

  const second = await open();
  const look = 'echo $$ /proc/[0-9]*; shopt -s nullglob dotglob; echo /tmp/* /box/* end';
  expect(await linesOf(second, look)).toEqual(['2 /proc/1 /proc/2', 'end']);
  expect(await originOf(second)).toBe(origin);
  expect(await rightsOf(second)).toEqual([...NO_RIGHTS, ...NO_RIGHTS]);
});

test('a renewed sandbox has namespaces of its own', async () => {
  const kinds = ['pid', 'mnt', 'net', 'ipc'];
  const { open } = openHost();
  const first = await open();
  const origin = await originOf(first);
  const mark = `waiting-${randomUUID()}`;
  await first.start(shell(`echo >&4; read <&3 # ${mark}`), limits);
  const pid = fs
    .readdirSync('/proc')
    .find((name) => readIfThere(`/proc/${name}/cmdline`)?.includes(mark));
  // While they are held open, the kernel cannot give their numbers to others.
  const held = kinds.map((kind) => fs.openSync(`/proc/${pid}/ns/${kind}`, 'r'));
  onTestFinished(() => held.forEach((descriptor) => fs.closeSync(descriptor)));
  const earlier = kinds.map((kind) => fs.readlinkSync(`/proc/${pid}/ns/${kind}`));
  await first.close();

  const second = await open();
  const own = await linesOf(second, `readlink /proc/self/ns/{${kinds.join(',')}}`);
  expect(await originOf(second)).toBe(origin);
  expect(own.filter((name) => !earlier.includes(name))).toHaveLength(kinds.length);
});

test('a sandbox that has been closed does not lead to the next one', async () => {
  const { open } = openHost();
  const first = await open();
  await first.close();
  const second = await open();
  second.stage(new Map([['own', 'kept']]));
  expect(() => first.stage(new Map())).toThrow(SandboxCrash);
  await expect(first.run(shell('cat /box/own'), limits)).rejects.toThrow(SandboxCrash);
  await first.close();
  expect(await linesOf(second, 'cat /box/own')).toEqual(['kept']);
});

test('no sandbox is renewed while at work, for another spec, or once it is old', async () => {
  const { open, clock } = openHost();
  const busy = await open();
  const origins = [await originOf(busy)];
  const stopped = expect(busy.run(shell('sleep 30'), limits)).rejects.toThrow(SandboxCrash);
  await busy.close();
  await stopped;

  const other = { ...SPEC, hidden: ['/usr/include'] };
  for (const [spec, nowMs] of [
    [SPEC, 0],
    [other, 0],
    [other, 60_000],
  ]) {
    clock.mockReturnValue(nowMs);
    const sandbox = await open(spec);
    origins.push(await originOf(sandbox));
    await sandbox.close();
  }
  expect(new Set(origins).size).toBe(4);
});

test('where renewing is refused, each sandbox has a bubblewrap of its own', async () => {
  const folder = folderWith({
    bwrap: `#!/bin/bash
      exec ${programsNamed('bwrap')[0]} "\${@/CAP_SYS_ADMIN/CAP_SETPCAP}"`,
  });
  for (const path of [folder, join(folder, 'bwrap')]) fs.chmodSync(path, 0o755);
  vi.stubEnv('PATH', `${folder}:${process.env.PATH}`);
  const { open } = openHost();
  const first = await open();
  const origin = await originOf(first);
  expect(await rightsOf(first)).toEqual([...NO_RIGHTS, ...NO_RIGHTS]);
  await first.close();
  expect(await originOf(await open())).not.toBe(origin);
});
