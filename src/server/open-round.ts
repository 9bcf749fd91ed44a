import { liveFiles } from '../contest/live-files.ts';
import { teamKey } from '../contest/teams.ts';
import { settleRoundLimits } from '../judge/icpc/settle.ts';
import type { Judge } from '../judge/judge.ts';
import type { Contest } from '../model/contest.ts';
import { InputError, JudgeError } from '../model/errors.ts';
import { didYouMean } from '../model/suggest.ts';
import { writePasswordSheet } from './password-sheet.tsx';
import { brief, type Briefing } from './round/briefing.ts';
import type { FairQueue } from './round/fair-queue.ts';
import { tryLanguage, untriedLanguages } from './round/languages.ts';
import { lacksWorkers } from './round/late-workers.ts';
import { preparePrivateFolder } from './round/private-files.ts';
import { createRound, enact, type Round } from './round/round.ts';
import { type Credential, JURY, newCredential } from './store/accounts.ts';
import { openStore, type Store } from './store/store.ts';

/** Opens a contest's database and gets its problems and languages ready. */
export async function openRound(written: Contest, judge: Judge, queue: FairQueue): Promise<Round> {
  if (written.teams.some(({ id }) => teamKey(id) === JURY)) {
    const mend = "That is the jury's log-in name. Give the team another id.";
    throw new InputError(`a team is called ${JURY}`, { file: written.file, key: 'teams', mend });
  }
  const store = openStore(liveFiles(written.file).database, written.id);
  try {
    preparePrivateFolder(written.file);
    refuseOrphans(written, store);
    const problems = written.problems.map(({ problem }) => problem);
    await settleRoundLimits(problems, judge);
    const untried = untriedLanguages(written);
    // Teams must be able to submit, above all to a server that is restarted during the round.
    const languages = lacksWorkers(judge)
      ? untried
      : await Promise.all(untried.map(({ language }) => tryLanguage(language, written, judge)));
    if (languages.every(({ fault }) => fault !== null)) {
      const cause = languages[0]?.fault ?? 'None of them suits any of its problems.';
      throw new JudgeError(`None of the round's languages can be judged. ${cause}`);
    }
    const briefings = new Map<string, Briefing>();
    for (const { label, problem } of written.problems) {
      briefings.set(label, await brief(problem, languages, judge));
    }
    return createRound({ written, store, judge, queue, languages, briefings });
  } catch (error) {
    store.database.close();
    throw error;
  }
}

function refuseOrphans({ file, problems }: Contest, { submissions }: Store): void {
  const orphan = submissions.all().find((each) => !problems.some((p) => p.label === each.problem));
  if (!orphan) return;
  throw new InputError(`the round has submissions for problem ${orphan.problem}, which is gone`, {
    file,
    key: 'problems',
    mend: 'Put it back, and withdraw it instead.',
  });
}

/**
 * Gives a password to every account that has none, and a new one to `lost`.
 * @returns The sheet, if it wrote one.
 */
export async function issuePasswords(round: Round, lost?: string): Promise<Sheet | undefined> {
  const { accounts, database } = round.store;
  const names = [JURY, ...round.contest.teams.map(({ id }) => id)];
  if (lost !== undefined && !names.includes(lost)) {
    const mend = didYouMean(lost, names) ?? `Name ${JURY} or a team's id.`;
    throw new InputError(`there is no account ${lost}`, { key: '--reset-password', mend });
  }
  const needy = names.filter((name) => name === lost || !accounts.has(name));
  if (needy.length === 0) return undefined;
  const credentials = await Promise.all(needy.map(newCredential));
  // The sheet comes first: a crash in between must not leave passwords that nobody knows.
  const path = writePasswordSheet(round.contest, credentials);
  const save = (): void => credentials.forEach((credential) => accounts.save(credential));
  if (lost === undefined) database.transaction(save);
  else {
    enact(round, 'jury', () => {
      save();
      return { kind: 'reset-password', account: lost, reason: 'Asked for on the command line.' };
    });
  }
  return { path, credentials };
}

export interface Sheet {
  path: string;
  credentials: Credential[];
}
