import type { Link } from '../link.ts';
import type { Answer, Order } from '../protocol.ts';
import type { Content } from './content.ts';
import { openPostings } from './postings.ts';

/** A result that is owed. */
export interface Errand {
  language: string;
  priority: number;
  /** Called only once it is posted, so that a long backlog takes no memory. */
  pack(ticket: number): Parcel;
}

export interface Parcel {
  order: Order;
  /** All that a worker may ask for. */
  content(hash: string): Content | undefined;
}

interface Ticket extends Errand {
  number: number;
  line: Line;
  resolve(answer: Answer): void;
  reject(error: Error): void;
  parcel?: Parcel;
  posts: number;
  /** Missing while it is being posted. */
  jobId?: string;
  wasMissing?: boolean;
}

/** The errands of one language and priority. */
interface Line {
  language: string;
  backlog: Set<Ticket>;
  posted: Set<Ticket>;
}

/** What a coordinator is owed. This is the record that counts: Redis holds only a copy of part. */
export interface Ledger {
  add(errand: Errand): Promise<Answer>;
  /** The first answer counts, and any other is dropped. */
  settle(ticket: number, answer: Answer): void;
  settleAll(language: string, answer: Answer): void;
  parcelOf(ticket: number): Parcel | undefined;
  /** How many are owed in each language. */
  owed(): Map<string, number>;
  /** Keeps the posted jobs from expiring, and posts again those that are lost. */
  audit(): Promise<void>;
  /** Rejects whatever is owed, and takes it out of Redis. */
  close(reason: Error): Promise<unknown>;
}

/** @param windowOf How many jobs of a language to keep posted. The rest wait here. */
export function openLedger(link: Link, id: string, windowOf: (language: string) => number): Ledger {
  const postings = openPostings(link);
  const tickets = new Map<number, Ticket>();
  const lines = new Map<string, Line>();
  const posting = new Set<Promise<unknown>>();
  let count = 0;

  function post(ticket: Ticket): void {
    const { order } = (ticket.parcel ??= ticket.pack(ticket.number));
    const jobId = `${id}-${ticket.number}-${++ticket.posts}`;
    ticket.jobId = undefined;
    ticket.wasMissing = false;
    // One that Redis refuses is found missing, like any other.
    const posted = postings
      .post(ticket.language, jobId, order, ticket.priority)
      .catch(link.complain)
      .then(() => {
        ticket.jobId = jobId;
        posting.delete(posted);
      });
    posting.add(posted);
  }

  function fill({ language, backlog, posted }: Line): void {
    const window = windowOf(language);
    for (const ticket of backlog) {
      if (posted.size >= window) return;
      backlog.delete(ticket);
      posted.add(ticket);
      post(ticket);
    }
  }

  async function withdraw({ language, jobId }: Ticket): Promise<void> {
    if (jobId !== undefined) await postings.withdraw(language, jobId).catch(link.complain);
  }

  function resolve(ticket: Ticket, answer: Answer): void {
    tickets.delete(ticket.number);
    ticket.line.backlog.delete(ticket);
    ticket.line.posted.delete(ticket);
    ticket.resolve(answer);
  }

  async function auditLine(line: Line): Promise<void> {
    const posted = [...line.posted].filter(({ jobId }) => jobId !== undefined);
    if (posted.length === 0) return;
    const ids = posted.flatMap(({ jobId }) => jobId ?? []);
    const missing = new Set<string | undefined>(await postings.renew(line.language, ids));
    for (const ticket of posted) {
      if (!tickets.has(ticket.number) || !missing.has(ticket.jobId)) continue;
      // At first sight it may just be done, with its result on the way.
      if (ticket.wasMissing) post(ticket);
      else ticket.wasMissing = true;
    }
    fill(line);
  }

  return {
    add: (errand) =>
      new Promise((resolve, reject) => {
        const { language, priority } = errand;
        const key = `${language} ${priority}`;
        const line = lines.get(key) ?? { language, backlog: new Set(), posted: new Set() };
        lines.set(key, line);
        const ticket = { ...errand, number: ++count, line, resolve, reject, posts: 0 };
        tickets.set(ticket.number, ticket);
        line.backlog.add(ticket);
        fill(line);
      }),
    settle(number, answer) {
      const ticket = tickets.get(number);
      if (!ticket) return;
      resolve(ticket, answer);
      if (ticket.posts > 1) void withdraw(ticket);
      fill(ticket.line);
    },
    settleAll(language, answer) {
      for (const ticket of tickets.values()) {
        if (ticket.language !== language) continue;
        resolve(ticket, answer);
        void withdraw(ticket);
      }
    },
    parcelOf: (number) => tickets.get(number)?.parcel,
    owed() {
      const owed = new Map<string, number>();
      for (const { language, backlog, posted } of lines.values()) {
        const size = backlog.size + posted.size;
        if (size > 0) owed.set(language, (owed.get(language) ?? 0) + size);
      }
      return owed;
    },
    async audit() {
      await Promise.all([...lines.values()].map(auditLine));
    },
    async close(reason) {
      const open = [...tickets.values()];
      tickets.clear();
      for (const { backlog } of lines.values()) backlog.clear();
      lines.clear();
      for (const ticket of open) ticket.reject(reason);
      await Promise.all(posting);
      return Promise.all(open.map(withdraw));
    },
  };
}
