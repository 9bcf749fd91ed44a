import { languageById } from '../../languages/registry.ts';
import type { Address } from '../address.ts';
import { openLink } from '../link.ts';
import { openMailbox } from '../mailbox.ts';
import { describe, type Enquiry, keyOf, type Need } from '../needs.ts';
import {
  type Advert,
  type Answer,
  type ToCoordinator,
  type ToWorker,
  VERSION,
  type Want,
} from '../protocol.ts';
import { openRoster } from '../roster.ts';
import { within } from '../waiting.ts';
import { replyTo } from './content.ts';
import { createFleet, type Fleet, type FleetOptions } from './fleet.ts';
import { type Errand, type Ledger, openLedger } from './ledger.ts';

const AUDIT_MS = 1000;
const FAREWELL_MS = 3000;
/** Beyond two for each slot. Few enough that coordinators which share workers take turns. */
const SPARE_JOBS = 16;

interface ExchangeOptions extends Omit<FleetOptions, 'giveUp' | 'titleOf'> {
  /** Called about once a second, when the workers have been counted. */
  onCount(): void;
}

/** A coordinator's dealings with Redis and the workers. */
export interface Exchange
  extends Pick<Fleet, 'workers' | 'takers' | 'slots' | 'troubles'>, Pick<Ledger, 'owed'> {
  /** Where workers send their answers. */
  id: string;
  send(need: Need, errand: Omit<Errand, 'language'>): Promise<Answer>;
  close(reason: Error): Promise<void>;
}

export async function openExchange(address: Address, options: ExchangeOptions): Promise<Exchange> {
  const link = await openLink(address, options.notify);
  const roster = openRoster<Advert>(link, 'workers');
  const enquiries = openRoster<Enquiry>(link, 'enquiries');
  const needs = new Map<string, Need>();
  const mailbox = await link.opening(
    openMailbox<ToCoordinator, ToWorker>(link, (message) => {
      if (message.kind === 'want') supply(message).catch(link.complain);
      else ledger.settle(message.ticket, message);
    }),
  );
  const fleet = createFleet({
    ...options,
    titleOf: (key) =>
      needs
        .get(key)
        ?.map(({ title }) => title)
        .join(' with ') ??
      languageById(key)?.title ??
      key,
    giveUp: (language, message) =>
      ledger.settleAll(language, { kind: 'failed', code: 'missing-toolchain', message }),
  });
  const ledger = openLedger(link, mailbox.id, (language) => 2 * fleet.slots(language) + SPARE_JOBS);

  async function supply(want: Want & { ticket: number }): Promise<void> {
    const content = ledger.parcelOf(want.ticket)?.content(want.hash);
    await mailbox.send(want.worker, ...(await replyTo(want, content)));
  }

  async function enquire([key, need]: [string, Need]): Promise<void> {
    const languages = describe(need);
    if (languages)
      await enquiries.announce(`${mailbox.id}-${key}`, { version: VERSION, languages });
  }

  async function count(): Promise<void> {
    const adverts = await roster.list();
    fleet.update(adverts, ledger.owed(), performance.now());
    options.onCount();
  }

  fleet.update(await link.opening(roster.list()), new Map(), performance.now());
  link.every(AUDIT_MS, () => Promise.all([count(), ledger.audit(), ...[...needs].map(enquire)]));

  return {
    ...fleet,
    id: mailbox.id,
    send(need, errand) {
      const key = keyOf(need);
      if (!needs.has(key)) {
        needs.set(key, need);
        enquire([key, need]).catch(link.complain);
        // Once for a language, and not again with each validator's.
        const [language] = need;
        fleet.compareTakers(language.settings ? key : language.id);
      }
      return ledger.add({ ...errand, language: key });
    },
    owed: () => ledger.owed(),
    troubles() {
      const outage = link.outage();
      return outage === undefined ? fleet.troubles() : [outage];
    },
    async close(reason) {
      await within(link.outage() === undefined ? FAREWELL_MS : 0, ledger.close(reason));
      link.close();
    },
  };
}
