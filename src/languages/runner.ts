import type { Message } from '../messages/message.ts';
import type { Limits, Test } from '../model/problem.ts';
import type { Note } from '../model/result.ts';
import type { Term } from '../model/term.ts';
import {
  endingBySignal,
  withoutStartUp,
  withStartUp,
  type Command,
  type Run,
  type Sandbox,
  type Streams,
} from '../sandbox/sandbox.ts';
import { loadDriver, type Loaded } from './driver.ts';
import type { Driver, Program } from './language.ts';
import { type QueryOutcome, queryOutcomeIn } from './queries/reply.ts';
import { listIn, MARK, messageIn, parseReply, textIn, type Reply } from './reply.ts';
import { termIn } from './reply-term.ts';

/** A runtime that runs tests itself is replaced once it has grown by this much. */
const MAX_GROWTH_KIB = 16 * 1024;

/** One that could fork instead does so from much less, for a test's peak stays in the next one's. */
const MAX_GROWTH_IN_PLACE_KIB = 4 * 1024;

/** Runs one built program on test after test, each as if it were the first. */
export interface Runner {
  /** What loading the program says, and whether it can then be run at all. */
  load(): Promise<{ notes: Note<Message>[]; ready: boolean }>;
  /** `streams`, or just the standard input's text, is given exactly where the language has no call. */
  run(test: Test, streams: Streams | string | undefined, limits: Limits): Promise<Execution>;
  /** As `run` on the first few of `tests`, or on none of them: see `Sandbox.batch`. */
  runBatch(tests: BatchedTest[], limits: Limits): Promise<Execution[]>;
}

export interface BatchedTest {
  test: Test;
  stdin: string | undefined;
}

export interface Execution {
  run: Run;
  /** How a call ended, by its driver's word. Without it, the call halted or was stopped. */
  outcome?: Outcome;
  /** Under `limits.steps`, where the language counts them. */
  steps?: number;
}

type Outcome =
  | { kind: 'succeeded' | 'failed' | 'exhausted' }
  /** Something other than true or false. */
  | { kind: 'returned'; value: string }
  /** Under `answer: value`. */
  | { kind: 'answered'; term: Term }
  /** One of the problem's own goals is faulty. */
  | { kind: 'misdefined'; message: string }
  | QueryOutcome
  /** Only a query's has the `error` itself, and whether it is a call of something undefined. */
  | { kind: 'raised'; message: Message; trace: string[]; error?: Term; isMissing?: boolean };

export function openRunner(
  sandbox: Sandbox,
  program: Program,
  limits: Limits,
  cold: boolean,
): Runner {
  sandbox.stage(program.files);
  const { command, driver } = program;
  if (driver) return driverRunner(sandbox, program, driver, limits, cold);
  return {
    load: () => Promise.resolve({ notes: [], ready: true }),
    run: async (_, streams, runLimits) => ({
      run: await sandbox.run(command, runLimits, asStreams(streams)),
    }),
    async runBatch(tests, runLimits) {
      const items = tests.map(({ stdin }) => ({ command, stdin }));
      const runs = cold ? undefined : await sandbox.batch?.(items, runLimits);
      return (runs ?? []).map((run) => ({ run }));
    },
  };
}

function asStreams(streams: Streams | string | undefined): Streams {
  return typeof streams === 'object' ? streams : { stdin: streams };
}

/** A driver's process, which has loaded the program and may have been `used` for tests. */
interface WarmRuntime {
  loaded: Loaded;
  used: boolean;
}

interface Attempt {
  execution: Execution;
  /** What went wrong may not be this test's doing. */
  doubtful: boolean;
}

function driverRunner(
  sandbox: Sandbox,
  program: Program,
  driver: Driver,
  limits: Limits,
  cold: boolean,
): Runner {
  let runtime: WarmRuntime | undefined;
  let startMs: number | undefined;
  /** Dropped at the first test that does not end plainly, so that the rest are forked. */
  let inPlacePrefix = cold ? undefined : driver.inPlacePrefix;
  const start = async (): Promise<WarmRuntime> =>
    (runtime = { loaded: await loadDriver(sandbox, program.command, limits), used: false });

  function isReusable({ run: load, reusable }: Loaded): boolean {
    const clean = load.warmProcess?.processes === driver.processes && !load.warmProcess.wroteFiles;
    return !cold && driver.reusable && reusable && clean;
  }

  function canServeAgain(loaded: Loaded, last: Run): boolean {
    const grown =
      !driver.forks && (last.memoryKiB ?? 0) > (loaded.run.memoryKiB ?? 0) + MAX_GROWTH_KIB;
    return isReusable(loaded) && last.warmProcess !== null && !grown;
  }

  const isInPlace = ({ stateless }: Loaded): boolean =>
    stateless === true && inPlacePrefix !== undefined;
  const freeKiBOf = ({ run: load }: Loaded): number =>
    Math.max(0, (load.memoryKiB ?? 0) - (driver.chargedStartKiB ?? Infinity));
  const limitsFor = (loaded: Loaded, runLimits: Limits): Limits => ({
    ...runLimits,
    memoryKiB: runLimits.memoryKiB + freeKiBOf(loaded),
  });

  function requestFor(loaded: Loaded, test: Test): { request: Uint8Array; forks: boolean } {
    const request = driver.request(test);
    return inPlacePrefix && isInPlace(loaded)
      ? { request: Buffer.concat([inPlacePrefix, request]), forks: false }
      : { request, forks: driver.forks };
  }

  /** Reads what a request did, and keeps the runtime if it is fit for another. */
  function conclude(
    { loaded, used }: WarmRuntime,
    test: Test,
    measured: Run,
    runLimits: Limits,
  ): Attempt {
    const inPlace = isInPlace(loaded);
    const { memoryKiB } = measured;
    const result = {
      ...measured,
      memoryKiB: memoryKiB && Math.max(0, memoryKiB - freeKiBOf(loaded)),
    };
    const execution = executionOf(result);
    // The runtime went before the test began, or the memory that it held may have tipped the scale.
    const doubtful =
      !result.reply.startsWith(MARK) ||
      (inPlace ? needsFork(execution, runLimits) : used && !driver.forks && isOutOfMemory(result));
    runtime = undefined;
    if (inPlace && (doubtful || !endedPlainly(execution, loaded))) inPlacePrefix = undefined;
    else if (!doubtful && !driver.isLastFor?.(test) && canServeAgain(loaded, measured))
      runtime = { loaded, used: true };
    return { execution, doubtful };
  }

  async function attempt(test: Test, streams: Streams, runLimits: Limits): Promise<Attempt> {
    const current = runtime ?? (await start());
    const { loaded } = current;
    runtime = undefined;
    if (!loaded.ready) return { execution: executionOf(loaded.run), doubtful: true };
    const { request, forks } = requestFor(loaded, test);
    const measured = await sandbox.ask(request, limitsFor(loaded, runLimits), {
      ...streams,
      forks,
    });
    return conclude(current, test, measured, runLimits);
  }

  /** A test does not count if it came after one that left the runtime unfit. */
  const runBatch: Runner['runBatch'] = async (tests, runLimits) => {
    const first = runtime ?? (await start());
    const { loaded } = first;
    if (!sandbox.batch || !isReusable(loaded)) return [];
    runtime = undefined;
    const items = tests.map(({ test, stdin }) => ({ ...requestFor(loaded, test), stdin }));
    const runs = await sandbox.batch(items, limitsFor(loaded, runLimits));
    const executions: Execution[] = [];
    for (const [index, { test }] of tests.entries()) {
      const [current, measured] = [index === 0 ? first : runtime, runs[index]];
      if (!current || !measured) break;
      const { execution, doubtful } = conclude(current, test, measured, runLimits);
      if (!doubtful) executions.push(execution);
    }
    return executions;
  };

  /** A runtime's streams cannot be changed under it, so an interaction has one of its own. */
  async function interact(command: Command, streams: Streams, runLimits: Limits): Promise<Run> {
    // That one is never restored from a checkpoint, so neither is the one that times its start.
    const unrestored = { ...program.command, clean: undefined };
    startMs ??= (await loadDriver(sandbox, unrestored, limits)).run.cpuMs ?? 0;
    runtime = undefined;
    const run = await sandbox.run(command, withStartUp(runLimits, startMs), streams);
    return withoutStartUp(run, startMs);
  }

  /** What may not be this test's doing has to happen again in a new runtime to count. */
  const run: Runner['run'] = async (test, given, runLimits) => {
    const streams = asStreams(given);
    if (streams.interaction && driver.standalone)
      return { run: await interact(driver.standalone, streams, runLimits) };
    const { execution, doubtful } = await attempt(test, streams, runLimits);
    return doubtful ? (await attempt(test, streams, runLimits)).execution : execution;
  };

  return { load: async () => (await start()).loaded, run, runBatch };
}

/** Whether a test that was run in place has left the runtime as it found it. */
function endedPlainly({ run, outcome }: Execution, { run: load }: Loaded): boolean {
  const grown = (run.memoryKiB ?? 0) > (load.memoryKiB ?? 0) + MAX_GROWTH_IN_PLACE_KIB;
  return !grown && ['succeeded', 'failed', 'answered'].includes(outcome?.kind ?? '');
}

/** Whatever memory or a crash may decide is decided in a fork, as it is under `--cold`. */
function needsFork({ run, outcome }: Execution, limits: Limits): boolean {
  if ((run.memoryKiB ?? 0) > limits.memoryKiB / 2 || isOutOfMemory(run)) return true;
  const wasStopped = run.ending.kind === 'exceeded' || run.ending.kind === 'starved';
  return !wasStopped && (outcome === undefined || outcome.kind === 'exhausted');
}

function isOutOfMemory({ ending }: Run): boolean {
  return ending.kind === 'exceeded' && ending.limit === 'memory';
}

function executionOf(run: Run): Execution {
  const reply = parseReply(run.reply) ?? {};
  // How a zygote's child ended is as much the program's own choice as what it printed.
  const { exited, signalled } = run.ending.kind === 'replied' ? reply : {};
  if (typeof exited === 'number')
    return { run: { ...run, ending: { kind: 'exited', code: exited } } };
  if (typeof signalled === 'number') return { run: { ...run, ending: endingBySignal(signalled) } };
  const { steps } = reply;
  return {
    run,
    outcome: outcomeOf(reply) ?? queryOutcomeIn(reply),
    ...(typeof steps === 'number' && { steps }),
  };
}

function outcomeOf(reply: Reply): Outcome | undefined {
  const { outcome: kind, message, trace, value, error } = reply;
  if (kind === 'succeeded' || kind === 'failed' || kind === 'exhausted') return { kind };
  if (kind === 'returned') return { kind, value: textIn(message) };
  if (kind === 'answered') return { kind, term: termIn(value) };
  if (kind === 'misdefined') return { kind, message: textIn(message) };
  if (kind === 'raised') {
    const raised = error !== undefined && {
      error: termIn(error),
      isMissing: reply.missing === true,
    };
    return { kind, message: messageIn(message), trace: listIn(trace).map(textIn), ...raised };
  }
  return undefined;
}
