// Restores warm processes from checkpoints, which `checkpoint.h` explains. Until there is one, or
// if it does not work, a runtime simply starts.
import fs from 'node:fs';
import { join } from 'node:path';
import { onceEach } from '../../model/once.ts';
import type { Limits } from '../../model/problem.ts';
import { provideProgram } from '../c-programs.ts';
import { ARTIFACTS, type Command, type Sandbox, type SandboxSpec } from '../sandbox.ts';
import type { Workspace } from '../workspace.ts';
import header from './checkpoint.h?raw';
import restoreSource from './restore.c?raw';
import saveSource from './save.c?raw';

/** Making a checkpoint takes about as long as it saves on this many starts. */
const STARTS_WITHOUT = 2;
/** A server then sees a toolchain that was upgraded, and holds no checkpoint that it is done with. */
const MAX_AGE_MS = 60_000;
const MAX_CHECKPOINT_BYTES = 64 * 1024 * 1024;

const AS_LIBRARY = [['-shared', '-fPIC']];
/** It must not lie at the fixed address that a runtime's own program may need. */
const AT_ANY_ADDRESS = [
  ['-fPIE', '-static-pie'],
  ['-fPIE', '-pie'],
];

interface Checkpoint {
  firstWantedAtMs: number;
  starts: number;
  /** Its file's, among the artifacts. */
  name: string;
  /** Where it was taken. Runtimes know folders by their numbers, which closing it would free for reuse. */
  sandbox?: Sandbox;
  /** What goes before a command to restore its runtime. Absent until it is made, and once it has failed. */
  prefix?: string[];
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
  const inProgress = new Set<Promise<void>>();
  const programs = onceEach<Programs>();
  let count = 0;

  async function make(
    checkpoint: Checkpoint,
    spec: SandboxSpec,
    { argv, files = new Map(), env }: NonNullable<Command['clean']> & Pick<Command, 'env'>,
    limits: Limits,
  ): Promise<void> {
    const { save, restore } = await programs('both', () => providePrograms(workspace));
    const sandbox = (checkpoint.sandbox = await open(spec));
    sandbox.stage(files);
    const { ending, stdoutFile } = await sandbox.run(
      { argv, env: { ...env, LD_PRELOAD: save } },
      { ...limits, outputBytes: MAX_CHECKPOINT_BYTES },
      { stdoutToFile: true },
    );
    if (ending.kind !== 'exited' || ending.code !== 0 || !stdoutFile) return;
    fs.renameSync(stdoutFile.path, join(workspace.artifactsFolder, checkpoint.name));
    checkpoint.prefix = [restore, `${ARTIFACTS}/${checkpoint.name}`];
  }

  function removeOld(): void {
    if (inProgress.size > 0) return;
    for (const [key, { firstWantedAtMs, name, sandbox }] of checkpoints) {
      if (performance.now() - firstWantedAtMs < MAX_AGE_MS) continue;
      checkpoints.delete(key);
      fs.rmSync(join(workspace.artifactsFolder, name), { force: true });
      sandbox?.close().catch(() => undefined);
    }
  }

  return {
    async start(sandbox, spec, command, limits) {
      const { clean, env } = command;
      if (!clean || spec.isCold) return sandbox.start(command, limits);
      removeOld();
      // The memory limit is also the stack's, which decides where the kernel puts things.
      const key = JSON.stringify([clean.argv, env, spec.visible, limits.memoryKiB]);
      const checkpoint: Checkpoint = checkpoints.get(key) ?? {
        firstWantedAtMs: performance.now(),
        starts: 0,
        name: `checkpoint-${++count}`,
      };
      checkpoints.set(key, checkpoint);
      if (checkpoint.starts++ === STARTS_WITHOUT) {
        const making = make(checkpoint, spec, { ...clean, env }, limits).catch(() => undefined);
        inProgress.add(making);
        await making;
        inProgress.delete(making);
      }
      if (!checkpoint.prefix) return sandbox.start(command, limits);

      const argv = [...checkpoint.prefix, ...command.argv];
      const run = await sandbox.start({ ...command, argv }, limits);
      // A driver writes to the judge before it touches the submission, so silence is our failure.
      // A crash may be, and counts only if it happens again without the checkpoint.
      if (run.reply !== '' && run.ending.kind !== 'signalled') return run;
      checkpoint.prefix = undefined;
      return sandbox.start(command, limits);
    },
    settled: () => Promise.all(inProgress),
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
