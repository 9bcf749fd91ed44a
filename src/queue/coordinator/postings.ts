import { Queue } from 'bullmq';
import { openExpiry, type Renew } from '../expiry.ts';
import type { Link } from '../link.ts';
import { type Order, PREFIX, queueName } from '../protocol.ts';

/** For a worker's own failures, such as a full disk. Stalls are counted apart. */
const ATTEMPTS = 3;
const KEPT_EVENTS = 100;

/** A coordinator's jobs in Redis. They expire unless it keeps renewing them. */
interface Postings {
  post(language: string, id: string, order: Order, priority: number): Promise<void>;
  renew: Renew;
  /** Leaves a job alone if a worker has it. */
  withdraw(language: string, id: string): Promise<unknown>;
}

export function openPostings(link: Link): Postings {
  const queues = new Map<string, Queue<Order>>();
  const renew = openExpiry(link);

  function queueOf(language: string): Queue<Order> {
    const queue =
      queues.get(language) ??
      new Queue<Order>(queueName(language), {
        connection: link.redis,
        prefix: PREFIX,
        skipVersionCheck: true,
        skipWaitingForReady: true,
        streams: { events: { maxLen: KEPT_EVENTS } },
      }).on('error', link.complain);
    queues.set(language, queue);
    return queue;
  }

  return {
    async post(language, jobId, order, priority) {
      await queueOf(language).add('judge', order, {
        jobId,
        priority,
        attempts: ATTEMPTS,
        removeOnComplete: true,
        removeOnFail: true,
      });
      await renew(language, [jobId]);
    },
    renew,
    withdraw: (language, id) => queueOf(language).remove(id),
  };
}
