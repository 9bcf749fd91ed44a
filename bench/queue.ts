import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { formatMs } from '../src/model/units.ts';
import type { Bench } from './engine.ts';
import { type Figure, measureGrade, median } from './measure.ts';
import { endedChildrenCpuMs, openRig, type Rig } from './queue-rig.ts';
import { writeClass } from './workload.ts';

const ROUNDS = 3;

type Grade = (...flags: string[]) => Promise<Cost>;

interface Cost {
  ms: number;
  peakMB: number;
  cpuMs: number;
  redisCpuMs: number;
  redisBytes: number;
}

export async function queue(bench: Bench): Promise<Figure[]> {
  const rig = await openRig(bench.folder);
  const classOf = (count: number): Grade => {
    const folder = join(bench.folder, `queue-${count}`);
    writeClass(folder, 'prolog', count, `of ${count}`);
    return async (...flags) => {
      const [before, cpuBeforeMs] = [await rig.usage(), endedChildrenCpuMs()];
      const measured = await measureGrade(
        bench.problem.file,
        folder,
        count,
        '--no-cache',
        ...flags,
      );
      const after = await rig.usage();
      return {
        ...measured,
        cpuMs: endedChildrenCpuMs() - cpuBeforeMs,
        redisCpuMs: after.cpuMs - before.cpuMs,
        redisBytes: after.bytes - before.bytes,
      };
    };
  };

  try {
    const [few, count] = [10, 10 + Math.ceil(590 * bench.scale)];
    const [small, large] = [classOf(few), classOf(count)];
    const workers = await Promise.all(['first', 'second'].map((name) => rig.startWorker(name)));
    const through = ['--queue', rig.url];
    // Each machine builds what it builds once for a toolchain.
    await small();
    await small(...through);

    const [local, queued, fixed]: [Cost[], Cost[], Cost[]] = [[], [], []];
    for (let round = 0; round < ROUNDS; round++) {
      local.push(await large());
      // New texts each time, since a worker remembers those that it has been sent.
      writeClass(join(bench.folder, `queue-${count}`), 'prolog', count, `of round ${round}`);
      queued.push(await large(...through));
      fixed.push(await small(...through));
    }
    for (const worker of workers) await worker.stop();
    return [...figuresOf({ local, queued, fixed }, count, few), await takeover(rig, small)];
  } finally {
    await rig.close();
  }
}

function figuresOf(
  runs: Record<'local' | 'queued' | 'fixed', Cost[]>,
  count: number,
  few: number,
): Figure[] {
  const of = (costs: Cost[], key: keyof Cost): number => median(costs.map((cost) => cost[key]));
  const each = (key: keyof Cost): number =>
    (of(runs.queued, key) - of(runs.fixed, key)) / (count - few);
  const [localMs, queuedMs] = [of(runs.local, 'ms'), of(runs.queued, 'ms')];
  const basis = `a class of ${count}, less one of ${few}`;
  return [
    {
      name: 'queue: two workers against --jobs 2',
      basis: `local ${formatMs(localMs)}, workers ${formatMs(queuedMs)}`,
      value: (100 * localMs) / queuedMs,
      unit: '%',
      target: { atLeast: 85 },
    },
    { name: "queue: coordinator's CPU per submission", basis, value: each('cpuMs'), unit: ' ms' },
    { name: "queue: Redis's CPU per submission", basis, value: each('redisCpuMs'), unit: ' ms' },
    {
      name: "queue: Redis's traffic per submission",
      basis,
      value: each('redisBytes') / 1000,
      unit: ' kB',
    },
    {
      name: "queue: coordinator's peak memory",
      basis: `local ${Math.round(of(runs.local, 'peakMB'))} MB`,
      value: of(runs.queued, 'peakMB'),
      unit: ' MB',
    },
    {
      name: "queue: a core's time per submission",
      basis: `two slots, ${count} submissions in ${formatMs(localMs)}`,
      value: (2 * localMs) / count,
      unit: ' ms',
    },
  ];
}

/** From killing a worker that holds a job, until another has finished that job. */
async function takeover(rig: Rig, grade: Grade): Promise<Figure> {
  const victim = await rig.startWorker('first');
  const graded = grade('--queue', rig.url);
  const held = async (): Promise<string[]> =>
    (await rig.redis.keys('quadro:*:lock')).map((key) => key.replace(/:lock$/, ''));
  let jobs: string[] = [];
  while (jobs.length === 0) {
    // Frozen while it is looked at, so that it still holds the job when it dies.
    process.kill(victim.pid, 'SIGCONT');
    await sleep(20);
    process.kill(victim.pid, 'SIGSTOP');
    await sleep(20);
    jobs = await held();
  }
  await victim.stop('SIGKILL');
  const killedAtMs = performance.now();
  await rig.startWorker('second');
  while ((await rig.redis.exists(jobs)) > 0) await sleep(50);
  const value = (performance.now() - killedAtMs) / 1000;
  await graded;
  const basis = 'until another worker has judged its job';
  return {
    name: 'queue: takeover after kill -9',
    basis,
    value,
    unit: ' s',
    target: { atMost: 15 },
  };
}
