import { hostname } from 'node:os';
import { languages } from '../../languages/registry.ts';
import { JudgeError } from '../../model/errors.ts';
import type { Address } from '../address.ts';
import { type Link, openLink } from '../link.ts';
import { type Enquiry, needIn } from '../needs.ts';
import { type Advert, VERSION } from '../protocol.ts';
import { ANNOUNCE_MS, openRoster } from '../roster.ts';
import { within } from '../waiting.ts';
import { createDuties } from './duties.ts';
import { openJudges, type OwnOptions } from './judges.ts';
import { openQueues } from './queues.ts';
import { workShift } from './shift.ts';
import { createSkills, trySandbox } from './skills.ts';
import { openSupplies } from './supplies.ts';

/** How long a worker that is stopping waits for Redis to take its last results. */
const FAREWELL_MS = 10_000;
const TIDY_MS = 60_000;

export interface WorkerOptions {
  address: Address;
  own: OwnOptions;
  /** The ids of the only languages to take. By default, all that the machine has. */
  only?: string[];
  /** Takes no more jobs, and finishes those that have begun. */
  stop: AbortSignal;
  onReady: (advert: Advert) => void;
  notify: (text: string) => void;
}

/** Judges for any coordinator of this version, until it is stopped. */
export async function runWorker(options: WorkerOptions): Promise<void> {
  const link = await openLink(options.address, options.notify);
  try {
    await workOn(link, options);
  } finally {
    link.close();
  }
}

async function workOn(link: Link, options: WorkerOptions): Promise<void> {
  const { own, stop, notify } = options;
  const { complain } = link;
  const name = `${hostname()}/${process.pid}`;
  const skills = createSkills(own, options.only);
  const enquiries = openRoster<Enquiry>(link, 'enquiries');
  const survey = async (): Promise<void> => {
    const asked = (await enquiries.list()).filter(({ version }) => version === VERSION);
    const needs = asked.map(needIn).filter((need) => need !== undefined);
    await Promise.all([
      ...languages.map((language) => skills.consider([language])),
      ...needs.map((need) => skills.consider(need)),
    ]);
    skills.forgetOld();
  };
  await link.opening(survey());
  // The embedded Prolog needs no sandbox of the system's.
  const isEmbeddedOnly = own.embedded === true && options.only?.join() === 'prolog';
  const cgroups = !isEmbeddedOnly && (await trySandbox(own));
  const missing = options.only?.flatMap((id) => skills.lacks[id] ?? []) ?? [];
  if (missing.length > 0) throw new JudgeError(missing.join('\n'));

  const supplies = await link.opening(openSupplies(link));
  const queues = await openQueues(link);
  const judges = openJudges(name, own, supplies);
  const roster = openRoster<Advert>(link, 'workers');
  const { id } = supplies;
  const advert: Advert = {
    id,
    name,
    version: VERSION,
    slots: own.jobs,
    sandbox: isEmbeddedOnly ? 'webassembly' : own.sandbox === false ? 'none' : 'bubblewrap',
    cold: own.cold ?? false,
    cgroups,
    toolchains: skills.toolchains,
    lacks: skills.lacks,
  };
  const duties = createDuties({ advert, supplies, judges, skills, notify, complain });
  let isOver = false;
  await link.opening(roster.announce(id, advert));
  link.every(
    ANNOUNCE_MS,
    async () => isOver || roster.announce(id, { ...advert, slots: stop.aborted ? 0 : own.jobs }),
  );
  link.every(ANNOUNCE_MS, survey);
  link.every(TIDY_MS, () => judges.closeIdle());
  options.onReady(advert);

  try {
    const takes = (): string[] => Object.keys(skills.toolchains);
    await workShift({ ...duties, queues, slots: own.jobs, languages: takes, complain }, stop);
    isOver = true;
    const withdrawn = link.outage() === undefined ? roster.withdraw(id).catch(complain) : undefined;
    await within(FAREWELL_MS, Promise.all([duties.delivered(), withdrawn]));
  } finally {
    await Promise.all([judges.close(), queues.close()]);
  }
}
