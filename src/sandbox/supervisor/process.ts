import { type ChildProcess, spawn } from 'node:child_process';
import { closeSync, openSync } from 'node:fs';
import { explainSystemError } from '../../files/system-error.ts';
import type { JudgeError } from '../../model/errors.ts';
import { SandboxCrash } from '../sandbox.ts';
import { answerReader, type SupervisorResponse } from './wire.ts';

/** A supervisor that has not answered after this long is taken to be stuck, and is killed. */
const PATIENCE = { wallLimits: 5, extraMs: 60_000 };

/** How a backend has one sandbox's supervisor started. */
export interface Launch {
  /** The command, up to and including the supervisor's own path. */
  argv: [string, ...string[]];
  cwd: string;
  user: { uid: number; gid: number } | undefined;
  /** The scratch folder, as the supervisor and its programs name it. */
  scratchFolder: string;
  /** On the host. The supervisor is handed both. */
  boxFolder: string;
  exchangeFolder: string;
  /** What the backend's `isolation.h` is given. */
  isolationArguments: string[];
  /** The error for a complaint that trying again would not change. */
  explainRefusal(stderr: string): JudgeError | undefined;
}

interface Supervisor {
  send(request: Buffer, wallMs: number): Promise<SupervisorResponse[] | JudgeError>;
  stop(): Promise<void>;
}

export function startSupervisor(
  launch: Launch,
  memberLists: number[],
  onCgroupRefused: () => void,
): Supervisor {
  let waiting: ((outcome: SupervisorResponse[] | JudgeError) => void) | undefined;
  let answers: SupervisorResponse[] = [];
  let failure: JudgeError | undefined;
  let child: ChildProcess | undefined;
  let stderr = '';
  const ended = new Promise<string>((resolve, reject) => {
    child = spawnSupervisor(launch, memberLists);
    child.on('error', reject);
    child.on('close', (code, signal) => resolve(signal ?? `it exited with code ${code ?? 0}`));
    // A write to a supervisor that has gone fails, and its end says why.
    child.stdin?.on('error', () => undefined);
    child.stdout?.on(
      'data',
      answerReader((answer) => {
        answers.push(answer);
        if (answer.result.batchGoesOn) return;
        waiting?.(answers);
        answers = [];
      }),
    );
    child.stderr?.setEncoding('utf8').on('data', (text: string) => (stderr += text));
  })
    .catch(explainSystemError)
    .then((ending) => {
      if (stderr.startsWith('supervisor: cgroup')) onCgroupRefused();
      const cause = stderr.trim() || ending;
      failure =
        launch.explainRefusal(stderr.trimEnd()) ?? new SandboxCrash(`The sandbox failed: ${cause}`);
      waiting?.(failure);
    });

  return {
    async send(request, wallMs) {
      if (failure) return failure;
      const patienceMs = PATIENCE.wallLimits * wallMs + PATIENCE.extraMs;
      const watchdog = setTimeout(() => child?.kill('SIGKILL'), Math.min(patienceMs, 2 ** 31 - 1));
      const outcome = await new Promise<SupervisorResponse[] | JudgeError>((resolve) => {
        waiting = resolve;
        child?.stdin?.write(request);
      });
      clearTimeout(watchdog);
      return outcome;
    },
    async stop() {
      child?.stdin?.end();
      await ended;
    },
  };
}

/** This runs for every submission, so it does without execa, which took 3 ms more each time. */
function spawnSupervisor(launch: Launch, memberLists: number[]): ChildProcess {
  const [program, ...args] = launch.argv;
  const own = [launch.scratchFolder, String(memberLists.length), ...launch.isolationArguments];
  const folders = [launch.exchangeFolder, launch.boxFolder].map((folder) => openSync(folder, 'r'));
  try {
    return spawn(program, [...args, ...own], {
      ...launch.user,
      stdio: ['pipe', 'pipe', 'pipe', ...folders, ...memberLists],
      cwd: launch.cwd,
      env: {},
      // Out of reach of the terminal's Ctrl-C, which would look like a crash. It still dies with us.
      detached: true,
    });
  } finally {
    for (const folder of folders) closeSync(folder);
  }
}
