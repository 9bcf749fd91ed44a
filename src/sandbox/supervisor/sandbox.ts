// A sandbox whose programs a supervisor runs, in a cgroup if there are any. Its backend isolates it.
import { getSystemErrorName } from 'node:util';
import { JudgeError } from '../../model/errors.ts';
import type { Limits } from '../../model/problem.ts';
import type { CgroupPool } from '../cgroups/pool.ts';
import { openHostFiles } from '../host-files.ts';
import {
  INTERACTING,
  withLimitsApplied,
  type BatchItem,
  type Command,
  type Run,
  type RunOptions,
  type Sandbox,
} from '../sandbox.ts';
import { startSupervisor, type Launch } from './process.ts';
import {
  encodeCommand,
  encodeRequest,
  endingOf,
  RENEW_REQUEST,
  type SupervisorRequest,
  type SupervisorResponse,
} from './wire.ts';
import { replaceFiles, replaceStdin } from '../workspace.ts';

const ENVIRONMENT = {
  PATH: '/usr/bin:/bin',
  LANG: 'C.UTF-8',
  REQUESTS: '/dev/fd/3',
  REPLIES: '/dev/fd/4',
};

/** What the kernel may take to clear a test's processes away, after the supervisor's last look. */
const MAX_UNSEEN_MS = 2;
/** Tests with more input than this gain nothing by a batch. */
const MAX_BATCH_BYTES = 256 * 1024;

const OUT_OF_MEMORY: Run = {
  ending: { kind: 'exceeded', limit: 'memory' },
  cpuMs: null,
  memoryKiB: null,
  waitedMs: 0,
  stdout: '',
  stderr: '',
  reply: '',
  files: new Map(),
  warmProcess: null,
};

interface SupervisedSetup extends Launch {
  /** What the isolation adds to every program's environment. */
  environment?: Record<string, string>;
  isRenewable?: boolean;
  /** Removes the sandbox's folders, once its supervisor has gone. */
  removeFolders(): Promise<void>;
}

export function openSupervised(setup: SupervisedSetup, cgroups: CgroupPool): Sandbox {
  const { boxFolder, exchangeFolder } = setup;
  const cgroup = cgroups.take();
  const supervisor = startSupervisor(setup, cgroup?.memberLists ?? [], () => cgroups.giveUp());
  const hostFiles = openHostFiles(boxFolder, exchangeFolder);
  const environment = { ...ENVIRONMENT, HOME: setup.scratchFolder, ...setup.environment };
  let ceilingBytes = 0;

  const carryOut = (request: SupervisorRequest): Promise<Run> =>
    hostFiles.around(request, async (output) => {
      const other = await request.interaction?.meet({ limits: request.limits });
      const wallMs = request.limits.wallMs + (other?.limits.wallMs ?? 0);
      const { answers, unseenMs, killedByKernel } = await send(
        encodeRequest(request, output?.number ?? 0),
        { ...request.limits, wallMs },
      );
      const [answer] = answers;
      if (!answer) return OUT_OF_MEMORY;
      if (answer.result.inputEnded) request.interaction?.submissionEndedFirst();
      const run = runOf(answer, unseenMs);
      return killedByKernel
        ? { ...run, ending: OUT_OF_MEMORY.ending }
        : withLimitsApplied(run, request.limits);
    });

  async function batch(all: BatchItem[], limits: Limits): Promise<Run[]> {
    let bytes = 0;
    const items = all.filter((item, index) => {
      bytes += (item.stdin?.length ?? 0) + ('request' in item ? item.request.length : 0);
      return index === 0 || bytes <= MAX_BATCH_BYTES;
    });
    const requests = items.map((item, index) => {
      const place = {
        limits,
        stdin: item.stdin,
        follows: index > 0,
        isFollowed: index < items.length - 1,
      };
      return 'command' in item
        ? encodeRequest({ operation: 'run', payload: payloadOf(item.command), ...place }, 0)
        : encodeRequest(
            { operation: 'ask', payload: item.request, forks: item.forks, ...place },
            0,
          );
    });
    const stdin = items[0]?.stdin;
    if (stdin !== undefined) replaceStdin(boxFolder, stdin);
    const { answers, unseenMs, killedByKernel } = await send(Buffer.concat(requests), limits);
    // The cgroup counts the whole batch, so it cannot say whose doing either of these was.
    const shareMs = unseenMs / answers.length;
    if (killedByKernel || shareMs > MAX_UNSEEN_MS) return [];
    return answers.map((answer) => withLimitsApplied(runOf(answer, shareMs), limits));
  }

  /** `unseenMs` is the CPU time that the cgroup counted and the supervisor did not. */
  async function send(
    requests: Buffer,
    limits: Limits,
  ): Promise<{ answers: SupervisorResponse[]; unseenMs: number; killedByKernel: boolean }> {
    if (ceilingBytes !== ceilingFor(limits)) cgroup?.setCeiling(ceilingFor(limits));
    ceilingBytes = ceilingFor(limits);
    const before = cgroup?.usage() ?? { cpuMs: 0, oomKills: 0 };
    const answers = await supervisor.send(requests, limits.wallMs);
    const after = cgroup?.usage() ?? before;
    const killedByKernel = after.oomKills > before.oomKills;
    // Memory that belongs to no process can make the kernel pick the supervisor as its victim.
    if (answers instanceof JudgeError && killedByKernel)
      return { answers: [], unseenMs: 0, killedByKernel };
    if (answers instanceof JudgeError) throw answers;
    const seenUs = answers.reduce((sum, { result }) => sum + result.cpuUs + result.supervisorUs, 0);
    const unseenMs = Math.max(0, after.cpuMs - before.cpuMs - seenUs / 1000);
    return { answers, unseenMs, killedByKernel };
  }

  async function renew(): Promise<boolean> {
    if ((await supervisor.send(RENEW_REQUEST, 0)) instanceof JudgeError) return false;
    hostFiles.removeOutput();
    replaceFiles(boxFolder, new Map());
    return true;
  }

  const payloadOf = ({ argv, env }: Command, options?: RunOptions): Buffer =>
    encodeCommand({
      argv,
      env: { ...environment, ...(options?.interaction && INTERACTING), ...env },
    });
  return {
    stage: (files) => replaceFiles(boxFolder, files),
    run: (command, limits, options) =>
      carryOut({ operation: 'run', payload: payloadOf(command, options), limits, ...options }),
    start: (command, limits) =>
      carryOut({ operation: 'start', payload: payloadOf(command), limits }),
    ask: (payload, limits, options) => carryOut({ operation: 'ask', payload, limits, ...options }),
    batch,
    ...(setup.isRenewable && { renew }),
    async close() {
      await supervisor.stop();
      hostFiles.removeOutput();
      if (cgroup) cgroups.giveBack(cgroup);
      await setup.removeFolders();
    },
  };
}

function runOf(
  { result, stdout, stderr, reply, files }: SupervisorResponse,
  unseenMs: number,
): Run {
  if (result.launchError !== 0) {
    const cause = getSystemErrorName(-result.launchError);
    throw new JudgeError(`The sandbox cannot start the toolchain's program (${cause}).`);
  }
  return {
    ending: endingOf(result),
    cpuMs: result.cpuUs / 1000 + unseenMs,
    memoryKiB: result.memoryKiB,
    waitedMs: result.waitedUs / 1000,
    stdout,
    stderr,
    reply,
    files,
    warmProcess:
      result.warmProcesses > 0
        ? { processes: result.warmProcesses, wroteFiles: result.scratchUsed === 1 }
        : null,
  };
}

/** Well above the limit: the supervisor decides verdicts, and this only backs it up. */
function ceilingFor({ memoryKiB, outputBytes }: Limits): number {
  return 1.5 * memoryKiB * 1024 + 2 * outputBytes + 64 * 1024 * 1024;
}
