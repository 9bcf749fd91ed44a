// A course's site on loopback, where the whole class hands in during the minute before the deadline.
import { setMaxListeners } from 'node:events';
import fs from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { stringify } from 'yaml';
import type { Report } from '../src/model/result.ts';
import type { Bench } from './engine.ts';
import { type Figure, JOBS, measureJudge, quantile } from './measure.ts';
import {
  follow,
  type Headers,
  probeUntil,
  REFRESH_PAUSE_MS,
  request,
  uploadOf,
  withSite,
} from './visitors.ts';
import { writeClass, writeMixedClass } from './workload.ts';

const STUDENTS = 300;
const MINUTE_MS = 60_000;
const IDLE_PROBES = 100;
/** The last student sends this long before the deadline. */
const MARGIN_MS = 1000;
const ASSIGNMENT = '/assignments/homework';

interface Rush {
  /** How long a student's page took, each time that one was probed. */
  idle: number[];
  busy: number[];
  /** From the deadline to the last verdict. */
  overrunMs: number;
}

interface Classwork {
  problem: string;
  /** A file for each student: one that they handed in long before, and their last. */
  earlier: string[];
  last: string[];
  rushMs: number;
  setDeadline(ms: number): void;
}

export async function lastMinute({ folder, problem, scale }: Bench): Promise<Figure[]> {
  const count = Math.max(6, Math.round(STUDENTS * scale));
  const root = join(folder, 'homework');
  const ids = Array.from({ length: count }, (_, at) => `sample-${at}`);
  fs.mkdirSync(root);
  fs.writeFileSync(join(root, 'roster.csv'), ['id', ...ids].join('\n'));
  const work: Classwork = {
    problem: problem.id,
    earlier: writeClass(join(folder, 'earlier'), 'prolog', count, 'earlier'),
    last: writeMixedClass(join(folder, 'last'), 'prolog', count, Math.round(count / 3)),
    rushMs: MINUTE_MS * Math.min(1, scale),
    setDeadline(ms) {
      const tasks = [{ problem: problem.file, language: 'prolog', points: 1 }];
      const deadline = new Date(ms).toISOString();
      const settings = {
        title: 'Benchmark',
        timezone: 'UTC',
        deadline,
        roster: 'roster.csv',
        tasks,
      };
      fs.writeFileSync(join(root, 'assignment.yaml'), stringify({ format: 1, ...settings }));
    },
  };
  work.setDeadline(Date.now() + 600 * MINUTE_MS);
  const { idle, busy, overrunMs } = await withSite([root], (url, visitors) =>
    rush(url, visitors, work),
  );

  const out = join(folder, 'homework-report');
  await measureJudge('grade', root, '--jobs', String(JOBS), '--no-similarity', '--out', out);
  const { students = [] } = JSON.parse(fs.readFileSync(join(out, 'report.json'), 'utf8')) as Report;
  const marks = students.flatMap((student) => student.marks);
  const whole = marks.filter(({ attempts }) => attempts.length === 2);
  // A late attempt earns nothing here, and so would leave the earlier one to count.
  const late = whole.filter(({ attempts, submission }) => submission !== attempts[1]);

  const latency = (name: string, share: number): Figure => ({
    name: `last minute: page latency / idle, ${name}`,
    basis: `${quantile(busy, share).toFixed(1)} ms / ${quantile(idle, share).toFixed(1)} ms`,
    value: quantile(busy, share) / quantile(idle, share),
    unit: '×',
    target: { atMost: 5 },
  });
  const none = { unit: '', target: { atMost: 0 } };
  const overrun = `judging went on for ${(Math.max(0, overrunMs) / 1000).toFixed(1)} s after the deadline`;
  return [
    {
      name: 'last minute: hand-ins lost',
      basis: `of ${count}`,
      value: count - whole.length,
      ...none,
    },
    { name: 'last minute: hand-ins made late', basis: overrun, value: late.length, ...none },
    latency('median', 0.5),
    latency('95th %', 0.95),
  ];
}

/** Every student has the assignment open, and the staff watch the class. */
async function rush(
  url: string,
  [staff = {}, ...students]: Headers[],
  work: Classwork,
): Promise<Rush> {
  const page = `${url}/student${ASSIGNMENT}`;
  const load = (probe: number): Promise<string> => request(page, students[probe % students.length]);
  const send = async (student: Headers, file = ''): Promise<string> =>
    request(`${page}/submissions`, student, await uploadOf(file, work.problem));
  const drain = async (): Promise<void> => {
    while ((await request(`${url}/staff${ASSIGNMENT}`, staff)).includes('badge waiting'))
      await sleep(2 * REFRESH_PAUSE_MS);
  };

  /** Ever more come as the deadline nears: half of them in the last quarter of the time. */
  async function sendAll(deadlineMs: number): Promise<number> {
    const sending = students.map(async (student, at) => {
      const earlyMs = MARGIN_MS + (work.rushMs - MARGIN_MS) * (at / students.length) ** 2;
      await sleep(Math.max(0, deadlineMs - earlyMs - Date.now()));
      await send(student, work.last[at]);
    });
    await Promise.all(sending);
    await drain();
    return Date.now() - deadlineMs;
  }

  async function measure(): Promise<Rush> {
    await sleep(2 * REFRESH_PAUSE_MS);
    const idle = await probeUntil(
      load,
      (probes) => probes >= Math.min(IDLE_PROBES, students.length),
    );
    // Reading the files again wakes every page, which is given time to pass.
    const startMs = Date.now() + 10 * REFRESH_PAUSE_MS;
    work.setDeadline(startMs + work.rushMs);
    await request(`${url}/staff/reload`, staff, { type: 'text/plain', bytes: Buffer.alloc(0) });
    await sleep(Math.max(0, startMs - Date.now()));
    let isOver = false;
    const [overrunMs, busy] = await Promise.all([
      sendAll(startMs + work.rushMs).finally(() => (isOver = true)),
      probeUntil(load, () => isOver),
    ]);
    return { idle, busy, overrunMs };
  }

  for (const [at, student] of students.entries()) await send(student, work.earlier[at]);
  await drain();
  const abort = new AbortController();
  setMaxListeners(0, abort.signal);
  const following = [
    follow(`${url}/staff${ASSIGNMENT}`, staff, abort.signal),
    ...students.map((student) => follow(page, student, abort.signal)),
  ];
  return Promise.race([measure(), ...following]).finally(() => abort.abort());
}
