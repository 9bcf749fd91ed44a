import { hashOf } from '../../files/hash.ts';
import { type Judge, type JudgeOptions, openJudge } from '../../judge/judge.ts';
import { createScheduler } from '../../judge/scheduler.ts';
import type { Problem } from '../../model/problem.ts';
import type { Answer, Order, Tally } from '../protocol.ts';
import { type Loan, openFileStore } from './file-store.ts';
import type { Supplies } from './supplies.ts';

/** More than a contest has problems. */
const MAX_IDLE_JUDGES = 16;
const MAX_IDLE_MS = 10 * 60_000;

/** What a worker's operator decides, and no job can undo. */
export type OwnOptions = Pick<JudgeOptions, 'cache' | 'cold' | 'sandbox' | 'embedded'> & {
  jobs: number;
};

interface Opened {
  judge: Judge;
  problem: Problem;
  loan: Loan | undefined;
  /** As much of its statistics as has been passed on. */
  told: Tally;
}

interface Entry {
  opened: Promise<Opened>;
  users: number;
  usedAtMs: number;
  isSuspect?: boolean;
}

/**
 * A judge never forgets a problem, so a worker has one for each, and closes those that it no longer
 * uses. They share the cores through one scheduler.
 */
export interface Judges {
  judge(order: Order): Promise<Extract<Answer, { kind: 'judged' }>>;
  closeIdle(): Promise<unknown>;
  close(): Promise<unknown>;
}

export function openJudges(
  name: string,
  own: OwnOptions,
  supplies: Pick<Supplies, 'json' | 'stream'>,
): Judges {
  const scheduler = createScheduler(own.jobs);
  const borrow = openFileStore();
  const entries = new Map<string, Entry>();

  async function open(order: Order): Promise<Opened> {
    const problem = await supplies.json<Problem>(order, order.problem);
    const loan =
      problem.files &&
      (await borrow(problem.files, (hash, write) => supplies.stream(order, hash, write)));
    // Picked one by one, so that a job can set nothing else.
    const { cache, cold, explain, shrink, privatePaths } = order.settings;
    const judge = openJudge({
      ...own,
      scheduler,
      cache: own.cache !== false && cache,
      cold: own.cold === true || cold,
      explain,
      shrink,
      privatePaths,
    });
    const local = loan ? { ...problem, files: loan.files } : problem;
    return { judge, problem: local, loan, told: judge.statistics() };
  }

  async function discard(key: string): Promise<void> {
    const entry = entries.get(key);
    entries.delete(key);
    const opened = await entry?.opened.catch(() => undefined);
    await opened?.judge.close();
    opened?.loan?.end();
  }

  function closeIdle(): Promise<unknown> {
    const idle = [...entries].filter(([, { users }]) => users === 0);
    const spare = idle
      .sort(([, a], [, b]) => b.usedAtMs - a.usedAtMs)
      .filter(
        ([, { usedAtMs }], at) =>
          at >= MAX_IDLE_JUDGES || performance.now() - usedAtMs > MAX_IDLE_MS,
      );
    return Promise.all(spare.map(([key]) => discard(key)));
  }

  async function judgeWith(
    opened: Opened,
    order: Order,
    texts: string[],
  ): ReturnType<Judges['judge']> {
    const { judge, problem, told } = opened;
    const files = order.submission.files.map((file, at) => ({ ...file, text: texts[at] ?? '' }));
    const result = await judge.judge(
      problem,
      { ...order.submission, files },
      { fresh: order.fresh },
    );
    const { isolation, toolchains } = judge.environment();
    const { testsRun, testsCached } = judge.statistics();
    const tally = {
      testsRun: testsRun - told.testsRun,
      testsCached: testsCached - told.testsCached,
    };
    Object.assign(told, { testsRun, testsCached });
    const worker = { name, toolchain: toolchains[result.language] ?? null, isolation };
    return { kind: 'judged', result: { ...result, worker }, tally, toolchains };
  }

  return {
    async judge(order) {
      const texts = await supplies.json<string[]>(order, order.texts);
      const key = hashOf(order.problem, order.settings);
      const entry: Entry = entries.get(key) ?? { opened: open(order), users: 0, usedAtMs: 0 };
      entries.set(key, entry);
      entry.users += 1;
      // After a failure the next job starts afresh: the cache may have been deleted, say.
      let isSound = false;
      try {
        const answer = await judgeWith(await entry.opened, order, texts);
        isSound = !answer.result.notes.some(({ code }) => code === 'judge-error');
        return answer;
      } finally {
        entry.users -= 1;
        entry.usedAtMs = performance.now();
        entry.isSuspect ||= !isSound;
        if (entry.isSuspect && entry.users === 0) await discard(key);
        else if (entries.size > MAX_IDLE_JUDGES) await closeIdle();
      }
    },
    closeIdle,
    close: () => Promise.all([...entries.keys()].map(discard)),
  };
}
