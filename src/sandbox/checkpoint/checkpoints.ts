// Restores warm processes from checkpoints, which `checkpoint.h` explains. A checkpoint lasts for
// one run of the judge. Until there is one, or if it does not work, a runtime simply starts.
import fs from 'node:fs';
import { join } from 'node:path';
import { hashOf } from '../../files/hash.ts';
import type { Limits } from '../../model/problem.ts';
import { provideProgram } from '../c-programs.ts';
import { ARTIFACTS, type Command, type Sandbox, type SandboxSpec } from '../sandbox.ts';
import type { Workspace } from '../workspace.ts';
import header from './checkpoint.h?raw';
import restoreSource from './restore.c?raw';
import saveSource from './save.c?raw';

/** Making a checkpoint takes about as long as it saves on this many starts. */
const STARTS_WITHOUT = 2;
const MAX_CHECKPOINT_BYTES = 64 * 1024 * 1024;

const AS_LIBRARY = [['-shared', '-fPIC']];
/** It must not lie at the fixed address that a runtime's own program may need. */
const AT_ANY_ADDRESS = [
  ['-fPIE', '-static-pie'],
  ['-fPIE', '-pie'],
];

interface Checkpoint {
  starts: number;
  /** What goes before a command to restore its runtime. Absent until made, and if it is no good. */
  prefix?: string[];
  hasWorked: boolean;
}

export interface Checkpoints {
  /** As `sandbox.start`, for a sandbox that was opened with `spec`. */
  start(
    sandbox: Sandbox,
    spec: SandboxSpec,
    command: Command,
    limits: Limits,
  ): ReturnType<Sandbox['start']>;
  /** Waits until none is being made, and so nothing is written to the workspace. */
  settled(): Promise<unknown>;
}

/** @param open Its sandboxes must all look alike from inside, and are the caller's to close. */
export function openCheckpoints(
  workspace: Workspace,
  open: (spec: SandboxSpec) => Promise<Sandbox>,
): Checkpoints {
  const checkpoints = new Map<string, Checkpoint>();
  const made: Promise<unknown>[] = [];
  let programs: Promise<Programs> | undefined;

  async function make(
    name: string,
    spec: SandboxSpec,
    { env, clean }: Command,
    limits: Limits,
  ): Promise<string[] | undefined> {
    const { save, restore } = await (programs ??= providePrograms(workspace));
    // It stays open. Runtimes recognise folders by their numbers, which the kernel would reuse.
    const sandbox = await open(spec);
    sandbox.stage(clean?.files ?? new Map());
    const command = { argv: clean?.argv ?? [], env: { ...env, LD_PRELOAD: save } };
    const saving = { ...limits, outputBytes: MAX_CHECKPOINT_BYTES };
    const { ending, stdoutFile } = await sandbox.run(command, saving, { stdoutToFile: true });
    if (ending.kind !== 'exited' || ending.code !== 0 || !stdoutFile) return undefined;
    fs.renameSync(stdoutFile.path, join(workspace.artifactsFolder, name));
    return [restore, `${ARTIFACTS}/${name}`];
  }

  return {
    async start(sandbox, spec, command, limits) {
      if (!command.clean) return sandbox.start(command, limits);
      // The memory limit is also the stack's, which decides where the kernel puts things.
      const key = hashOf(command.clean.argv, command.env, spec.visible, limits.memoryKiB);
      const checkpoint = checkpoints.get(key) ?? { starts: 0, hasWorked: false };
      checkpoints.set(key, checkpoint);
      if (checkpoint.starts++ === STARTS_WITHOUT) {
        const making = make(`checkpoint-${key}`, spec, command, limits).catch(() => undefined);
        made.push(making);
        checkpoint.prefix = await making;
      }
      if (!checkpoint.prefix) return sandbox.start(command, limits);

      const argv = [...checkpoint.prefix, ...command.argv];
      const run = await sandbox.start({ ...command, argv }, limits);
      // A driver writes to the judge before it touches the submission, so silence is our failure.
      // A crash may be, and counts only if it happens again without the checkpoint.
      if (run.reply !== '' && run.ending.kind !== 'signalled') {
        checkpoint.hasWorked = true;
        return run;
      }
      if (!checkpoint.hasWorked) checkpoint.prefix = undefined;
      return sandbox.start(command, limits);
    },
    settled: () => Promise.all(made),
  };
}

/** Their paths in a sandbox. */
interface Programs {
  save: string;
  restore: string;
}

async function providePrograms(workspace: Workspace): Promise<Programs> {
  const provide = async (name: string, main: string, linkings: string[][]): Promise<string> => {
    const sources = new Map([
      ['main.c', main],
      ['checkpoint.h', header],
    ]);
    return `${ARTIFACTS}/${await provideProgram(workspace, name, sources, linkings)}`;
  };
  return {
    save: await provide('save-checkpoint', saveSource, AS_LIBRARY),
    restore: await provide('restore-checkpoint', restoreSource, AT_ANY_ADDRESS),
  };
}
