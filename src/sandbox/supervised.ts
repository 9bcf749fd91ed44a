// The real sandbox: the supervisor as PID 1 under bubblewrap.
import { closeSync, openSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { getSystemErrorName } from 'node:util';
import { execa, type Options } from 'execa';
import { JudgeError } from '../model/errors.ts';
import type { Limits } from '../model/problem.ts';
import type { Cgroup } from './cgroups.ts';
import { openHostFiles } from './host-files.ts';
import { explainRefusal } from './refusal.ts';
import {
  CONVERSING,
  SandboxCrash,
  withLimitsApplied,
  type Command,
  type Run,
  type RunOptions,
  type Sandbox,
} from './sandbox.ts';
import { answerReader, encodeCommand, encodeOrder, endingOf } from './wire.ts';
import type { Answer, Order } from './wire.ts';
import { replaceFiles } from './workspace.ts';

const ENVIRONMENT = {
  PATH: '/usr/bin:/bin',
  HOME: '/tmp',
  LANG: 'C.UTF-8',
  REQUESTS: '/dev/fd/3',
  REPLIES: '/dev/fd/4',
};

/** After this many wall limits the supervisor should long have answered. */
const PATIENCE = { wallLimits: 5, extraMs: 60_000 };

const OUT_OF_MEMORY: Run = {
  ending: { kind: 'exceeded', limit: 'memory' },
  cpuMs: null,
  memoryKiB: null,
  waitedMs: 0,
  stdout: '',
  stderr: '',
  reply: '',
  files: new Map(),
  resident: null,
};

export interface Launch {
  /** Ends in bubblewrap's arguments, all but those for the box and the kits. */
  argv: [string, ...string[]];
  user: { uid: number; gid: number } | undefined;
  /** Within the kits. */
  supervisor: string;
}

export interface SupervisedSetup extends Launch {
  boxFolder: string;
  kitsFolder: string;
  exchangeFolder: string;
  cgroup: Cgroup | undefined;
  onCgroupRefused(): void;
}

export function openSupervised(setup: SupervisedSetup): Sandbox {
  const { boxFolder, cgroup } = setup;
  const supervisor = startSupervisor(setup);
  const hostFiles = openHostFiles(boxFolder, setup.exchangeFolder);
  let ceilingBytes = 0;

  const carryOut = (order: Order): Promise<Run> =>
    hostFiles.around(order, (output) => measure(order, output?.number ?? 0));

  async function measure(order: Order, outputNumber: number): Promise<Run> {
    const other = await order.conversation?.meet({ limits: order.limits });
    const wallMs = order.limits.wallMs + (other?.limits.wallMs ?? 0);
    if (ceilingBytes !== ceilingFor(order.limits)) cgroup?.setCeiling(ceilingFor(order.limits));
    ceilingBytes = ceilingFor(order.limits);
    const before = cgroup?.usage() ?? { cpuMs: 0, oomKills: 0 };
    const answer = await supervisor.send(encodeOrder(order, outputNumber), wallMs);
    const after = cgroup?.usage() ?? before;
    const killedByKernel = after.oomKills > before.oomKills;
    // Memory that belongs to no process can make the kernel pick the supervisor as its victim.
    if (answer instanceof JudgeError && killedByKernel) return OUT_OF_MEMORY;
    if (answer instanceof JudgeError) throw answer;
    const { result, ...said } = answer;
    if (result.launchError !== 0) {
      const cause = getSystemErrorName(-result.launchError);
      throw new JudgeError(`The sandbox cannot start the toolchain's program (${cause}).`);
    }
    if (result.inputEnded) order.conversation?.submissionEndedFirst();
    const run: Run = {
      ...said,
      ending: killedByKernel ? OUT_OF_MEMORY.ending : endingOf(result),
      cpuMs: Math.max(result.cpuUs / 1000, after.cpuMs - before.cpuMs - result.supervisorUs / 1000),
      memoryKiB: result.memoryKiB,
      waitedMs: result.waitedUs / 1000,
      resident:
        result.residents > 0
          ? { processes: result.residents, wroteFiles: result.scratchUsed === 1 }
          : null,
    };
    return withLimitsApplied(run, order.limits);
  }

  const payloadOf = ({ argv, env }: Command, options?: RunOptions): Buffer =>
    encodeCommand({
      argv,
      env: { ...ENVIRONMENT, ...(options?.conversation && CONVERSING), ...env },
    });
  return {
    stage: (files) => replaceFiles(boxFolder, files),
    run: (command, limits, options) =>
      carryOut({ operation: 'run', payload: payloadOf(command, options), limits, ...options }),
    start: (command, limits) =>
      carryOut({ operation: 'start', payload: payloadOf(command), limits }),
    ask: (payload, limits, options) => carryOut({ operation: 'ask', payload, limits, ...options }),
    async close() {
      await supervisor.stop();
      hostFiles.removeOutput();
      // Off the main thread: removing a folder that has been mounted takes milliseconds.
      await rm(boxFolder, { recursive: true, force: true });
    },
  };
}

/** Well above the limit: the supervisor decides verdicts, and this only backs it up. */
function ceilingFor({ memoryKiB, outputBytes }: Limits): number {
  return 1.5 * memoryKiB * 1024 + 2 * outputBytes + 64 * 1024 * 1024;
}

interface Supervisor {
  send(order: Buffer, wallMs: number): Promise<Answer | JudgeError>;
  stop(): Promise<void>;
}

function startSupervisor(setup: SupervisedSetup): Supervisor {
  const [launcher, ...view] = setup.argv;
  const exchange = openSync(setup.exchangeFolder, 'r');
  const descriptors = [exchange, ...(setup.cgroup?.memberLists ?? [])];
  const mounts = ['--ro-bind', setup.boxFolder, '/box', '--ro-bind', setup.kitsFolder, '/kits'];
  const command = [
    `/kits/${setup.supervisor}`,
    ...descriptors.map((_, index) => String(3 + index)),
  ];
  const child = execa(launcher, [...view, ...mounts, '--remount-ro', '/', ...command], {
    ...setup.user,
    stdio: ['pipe', 'pipe', 'pipe', ...descriptors] as unknown as ['pipe', 'pipe', 'pipe'],
    buffer: { stdout: false },
    cwd: '/',
    extendEnv: false,
    // Out of reach of the terminal's Ctrl-C, which would look like a crash. It still dies with us.
    detached: true,
    reject: false,
  } satisfies Options);
  closeSync(exchange);

  let waiting: ((answer: Answer | JudgeError) => void) | undefined;
  let failure: JudgeError | undefined;
  child.stdout.on(
    'data',
    answerReader((answer) => waiting?.(answer)),
  );
  const ended = child.then(({ stderr, shortMessage, signal }) => {
    const cause = stderr.trim() || (signal ?? shortMessage?.split('\n').at(-1) ?? 'it exited');
    if (stderr.startsWith('supervisor: cgroup')) setup.onCgroupRefused();
    failure = explainRefusal(stderr) ?? new SandboxCrash(`The sandbox failed: ${cause}`);
    waiting?.(failure);
  });

  return {
    async send(order, wallMs) {
      if (failure) return failure;
      const patienceMs = PATIENCE.wallLimits * wallMs + PATIENCE.extraMs;
      const watchdog = setTimeout(() => child.kill('SIGKILL'), Math.min(patienceMs, 2 ** 31 - 1));
      const answer = await new Promise<Answer | JudgeError>((resolve) => {
        waiting = resolve;
        child.stdin.write(order);
      });
      clearTimeout(watchdog);
      return answer;
    },
    async stop() {
      child.stdin.end();
      await ended;
    },
  };
}
