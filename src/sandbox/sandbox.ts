import { constants } from 'node:os';
import { JudgeError } from '../model/errors.ts';
import type { DataFile, Limits } from '../model/problem.ts';
import type { InteractionEnd } from './interaction.ts';

/**
 * A place to run programs under limits, one at a time. A program starts in an empty, writable
 * folder, which is wiped after it, and finds the staged files in `BOX` and the artifacts in `ARTIFACTS`.
 */
export interface Sandbox {
  /** Replaces the files in `BOX`. */
  stage(files: Files): void;
  /** Runs a program to its end. With `collect`, the files that it wrote come back. */
  run(command: Command, limits: Limits, options?: RunOptions): Promise<Run>;
  /**
   * Runs a program until it writes a line to the file named by `$REPLIES`, and keeps it as the
   * warm process until the next `run` or `start`. It then reads requests from `$REQUESTS`.
   */
  start(command: Command, limits: Limits): Promise<Run>;
  /**
   * Has the warm process serve one request. It replies with a line. With `forks`, a child of it
   * replies and waits to be killed, and it writes another line once it has reaped that child.
   */
  ask(request: Uint8Array, limits: Limits, options?: AskOptions): Promise<Run>;
  /**
   * Does as `run` or `ask` for one item after another, without the judge's turn in between. It stops
   * early once one has gone wrong or they are no longer quick, so it gives the runs of the first few.
   * It gives none if it cannot tell what each of them used.
   */
  batch?: (items: BatchItem[], limits: Limits) => Promise<Run[]>;
  /**
   * For a host, in place of closing one sandbox and opening another: ends this one with all that is
   * in it, and makes a new one. If that gives false, it can only be closed.
   */
  renew?: () => Promise<boolean>;
  close(): Promise<void>;
}

/** Either every item of a batch has a standard input, or none has. */
export type BatchItem = { stdin?: string } & (
  { command: Command } | { request: Uint8Array; forks: boolean }
);

/** How programs of the machine's own toolchains are isolated. */
export type NativeIsolation = SandboxKind | 'none';

export type SandboxKind = 'bubblewrap' | 'landlock';

/** One way to make sandboxes. A host closes each of them exactly once. */
export type SandboxBackend = (spec: SandboxSpec) => Sandbox | Promise<Sandbox>;

export const BOX = '../box';
export const ARTIFACTS = '../artifacts';
/** The name in `BOX` of the current standard input, for a warm process's child to open. */
export const STDIN_FILE = 'stdin';

/** Added to the environment of a program in an interaction, whose driver must not hold output back. */
export const INTERACTING = { INTERACTING: '1' };

export interface SandboxSpec {
  /** What the toolchain needs beyond the system's programs, libraries and headers. */
  visible: string[];
  /** What stays out of sight even if it lies within those. */
  hidden: string[];
  /** The most memory that any of its runs will be given. */
  memoryKiB: number;
  /** True starts every runtime anew, and never from a checkpoint. */
  isCold?: boolean;
  /**
   * A folder to start programs in, in place of the wiped one. Never for a submission's code. It is
   * alone in its parent, so that a backend can put the box beside it.
   */
  outputFolder?: string;
}

/** Contents by relative path. */
export type Files = ReadonlyMap<string, string | Uint8Array>;

export interface Command {
  /** The program's path, then its arguments. */
  argv: string[];
  env?: Record<string, string>;
  /**
   * For `start`: how to start the same runtime without a submission, and with just `files` in `BOX`.
   * That one sends itself SIGUSR1, at which a sandbox may take a checkpoint. Each process that is
   * restored from it then reads this command's `argv` from `/proc/self/cmdline`, and goes on.
   */
  clean?: { argv: string[]; files?: Files };
}

/** A file of the host's, which the kernel copies in: Node reads none of it, and no program can alter it. */
export type HostFile = Pick<DataFile, 'path'>;

/** Where a program's standard input comes from, and where its standard output goes. */
export interface Streams {
  stdin?: string | HostFile;
  /** The output goes to `Run.stdoutFile`, under the same limit. `Run.stdout` has just its start. */
  stdoutToFile?: boolean;
  /** In place of the other two: joins both streams to another sandbox's program. See `interact`. */
  interaction?: InteractionEnd;
}

export interface RunOptions extends Streams {
  collect?: boolean;
  /**
   * Files that are in `BOX`, beside the staged ones, for this run alone. For a validator:
   * `{ attached: new Map([['in', input], ['ans', answer]]), stdin: run.stdoutFile, collect: true }`,
   * with `../box/in ../box/ans ./` added to the arguments of `driver?.standalone ?? command`.
   */
  attached?: ReadonlyMap<string, HostFile>;
}

interface AskOptions extends Omit<Streams, 'interaction'> {
  forks?: boolean;
}

/** Of a stream that goes to a file or to another program, `Run` holds no more than this. */
export const EXCERPT_BYTES = 64 * 1024;

export type Ending =
  | { kind: 'exited'; code: number }
  | { kind: 'signalled'; signal: string }
  | { kind: 'replied' }
  | { kind: 'exceeded'; limit: 'cpu' | 'wall' | 'memory' | 'output' }
  /** The machine was too busy to give it its time. */
  | { kind: 'starved' }
  /** The warm process had gone, and the request reached no code. */
  | { kind: 'absent' };

/** What one program, or one request to a warm process, did and used. */
export interface Run {
  ending: Ending;
  /** Null where it could not be measured. */
  cpuMs: number | null;
  memoryKiB: number | null;
  /** Time lost to other work on the machine. Known only once the wall limit has passed. */
  waitedMs: number;
  stdout: string;
  /** With `stdoutToFile`. It lasts until this sandbox's next `run`, `start`, `ask` or `close`. */
  stdoutFile?: DataFile;
  stderr: string;
  /** Only a claim: the program under test can write here too. */
  reply: string;
  files: Files;
  /** Null if none is left. `processes` counts the warm process and those that it has started.
   * `wroteFiles` is about `start`, since the folder is wiped after anything else. */
  warmProcess: { processes: number; wroteFiles: boolean } | null;
}

/** The sandbox itself broke, so the run says nothing about the program. */
export class SandboxCrash extends JudgeError {}

export function endingBySignal(number: number): Ending {
  const known = Object.entries(constants.signals).find(([, value]) => value === number);
  return { kind: 'signalled', signal: known?.[0] ?? `signal ${number}` };
}

/** For a run that includes its runtime's start-up, which is not charged. */
export function withStartUp(limits: Limits, startMs: number): Limits {
  return { ...limits, cpuMs: limits.cpuMs + startMs, wallMs: limits.wallMs + startMs };
}

export function withoutStartUp(run: Run, startMs: number): Run {
  return { ...run, cpuMs: run.cpuMs === null ? null : Math.max(0, run.cpuMs - startMs) };
}

/** A limit counts as exceeded even if the program ended before anyone noticed. */
export function withLimitsApplied(run: Run, limits: Limits): Run {
  if ((run.memoryKiB ?? 0) > limits.memoryKiB) {
    return { ...run, ending: { kind: 'exceeded', limit: 'memory' } };
  }
  if ((run.cpuMs ?? 0) > limits.cpuMs && run.ending.kind !== 'exceeded') {
    return { ...run, ending: { kind: 'exceeded', limit: 'cpu' } };
  }
  return run;
}
