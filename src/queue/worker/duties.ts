import { setTimeout as sleep } from 'node:timers/promises';
import { messageOf } from '../../model/errors.ts';
import { type Advert, type Answer, setupOf } from '../protocol.ts';
import type { Judges } from './judges.ts';
import type { Held } from './queues.ts';
import type { Shift } from './shift.ts';
import type { Skills } from './skills.ts';
import { type Supplies, Unwanted } from './supplies.ts';

/** After a restart of Redis, the coordinator may be a moment later to reconnect than the worker. */
const RESEND_MS = [250, 500, 1000];
/** The codes of notes that say that this machine cannot judge a language. Another may. */
const UNFIT = new Set(['missing-toolchain', 'no-sandbox']);

interface Means {
  advert: () => Advert;
  supplies: Supplies;
  judges: Judges;
  skills: Skills;
  notify(text: string): void;
  complain: (error: unknown) => void;
}

/** What becomes of a job once it is taken. */
type Duties = Pick<Shift, 'prepare' | 'perform' | 'condemn' | 'delivered'>;

export function createDuties(means: Means): Duties {
  const { advert, supplies, judges, skills } = means;
  const deliveries = new Set<Promise<unknown>>();

  /** The next job does not wait for Redis to hear of this one. */
  function inBackground(work: Promise<unknown>): void {
    const delivery: Promise<unknown> = work
      .catch(means.complain)
      .then(() => deliveries.delete(delivery));
    deliveries.add(delivery);
  }

  /** The answer goes first. Dying in between repeats the job, and the repeat is not counted. */
  async function deliver(job: Held, answer: Answer): Promise<void> {
    try {
      for (const ms of RESEND_MS) {
        if (await supplies.answer(job.order, answer)) return;
        await sleep(ms);
      }
    } finally {
      await job.complete();
    }
  }

  function conclude(job: Held, answer: Answer): Promise<void> {
    const fault =
      answer.kind === 'failed'
        ? answer
        : answer.result.notes.find(
            ({ code }) =>
              answer.result.verdict === 'JE' && (UNFIT.has(code) || code === 'judge-error'),
          );
    if (!fault) return deliver(job, answer);
    means.notify(`Could not judge ${job.order.submission.id}: ${fault.message}`);
    if (!UNFIT.has(fault.code))
      return job.isLastAttempt ? deliver(job, answer) : job.retry(fault.code);
    skills.retire(job.language, fault.message);
    return job.giveBack();
  }

  return {
    prepare({ order }) {
      // A failure is met again when the job is performed.
      supplies.json(order, order.texts).catch(() => undefined);
    },
    async perform(job) {
      try {
        const setup = setupOf(advert(), job.language);
        inBackground(conclude(job, { ...(await judges.judge(job.order)), setup }));
      } catch (error) {
        const message = `Worker ${advert().name} failed: ${messageOf(error)}`;
        const failure = { kind: 'failed', code: 'judge-error', message } as const;
        inBackground(error instanceof Unwanted ? job.complete() : conclude(job, failure));
      }
    },
    condemn(job) {
      const message = `${job.stalls} workers died while judging this submission, the last with no other job at hand.`;
      means.notify(`Gave up on ${job.order.submission.id}: ${message}`);
      inBackground(deliver(job, { kind: 'failed', code: 'judge-error', message }));
    },
    delivered: () => Promise.all(deliveries),
  };
}
