import { Queue } from 'bullmq';
import { type Link, script } from '../link.ts';
import { type Order, PREFIX, queueKey, queueName } from '../protocol.ts';

/** How long a job outlives a coordinator that has crashed. */
const LIFE_MS = 30_000;
/** For a worker's own failures, such as a full disk. Stalls are counted apart. */
const ATTEMPTS = 3;
const KEPT_EVENTS = 100;

/** Gives a queue's own keys and the named jobs a new life, and returns the jobs that are missing. */
const RENEW = `
  local queue, life, missing = ARGV[1], ARGV[2], {}
  for i = 3, #ARGV do
    if redis.call('PEXPIRE', queue .. ARGV[i], life) == 0 then table.insert(missing, ARGV[i]) end
  end
  for name in ('prioritized wait active stalled marker events meta id pc'):gmatch('%a+') do
    redis.call('PEXPIRE', queue .. name, life)
  end
  return missing`;

/** A coordinator's jobs in Redis. They expire unless it keeps renewing them. */
export interface Postings {
  post(language: string, id: string, order: Order, priority: number): Promise<void>;
  /** Returns those that Redis no longer has. */
  renew(language: string, ids: string[]): Promise<string[]>;
  /** Leaves a job alone if a worker has it. */
  withdraw(language: string, id: string): Promise<unknown>;
}

export function openPostings(link: Link): Postings {
  const queues = new Map<string, Queue<Order>>();
  const renewScript = script<string[]>(link.redis, 'quadroRenew', RENEW);
  const renew: Postings['renew'] = (language, ids) =>
    renewScript(queueKey(language), LIFE_MS, ...ids);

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
