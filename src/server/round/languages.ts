import { whyUnsuited } from '../../judge/answers.ts';
import type { Judge } from '../../judge/judge.ts';
import type { Language } from '../../languages/language.ts';
import { languageById, languagesOf } from '../../languages/registry.ts';
import type { Contest } from '../../model/contest.ts';
import type { Problem } from '../../model/problem.ts';
import { causeOf } from '../../report/findings.ts';

export interface LanguageStatus {
  language: Language;
  version: string | null;
  /** Why it cannot be judged, if it cannot. */
  fault: string | null;
  /** A language that the contest names is taken even if it fails: its submissions then wait. */
  offered: boolean;
}

/** Whether a problem has a language, which another problem may have added, and can be put to it. */
export function suits({ id }: Language, problem: Problem): boolean {
  const own = languageById(id, languagesOf(problem));
  return own !== undefined && whyUnsuited(problem, own) === undefined;
}

/**
 * Judges a small program in each of the contest's languages. That finds a broken toolchain or
 * sandbox before the round, and builds what the first team would otherwise wait for.
 */
export async function tryLanguages(contest: Contest, judge: Judge): Promise<LanguageStatus[]> {
  const known = languagesOf(...contest.problems.map(({ problem }) => problem));
  const allowed = known.filter(({ id }) => contest.languages?.includes(id) ?? true);
  const statuses = allowed.map(async (language): Promise<LanguageStatus[]> => {
    const suited = contest.problems.filter(({ problem }) => suits(language, problem));
    const name = `trial${language.extensions[0]}`;
    const files = [{ path: name, name, text: language.selfTest }];
    const trial = { id: name, author: '', authorId: '', submittedAt: null, notes: [], files };
    const results = await Promise.all(
      suited.map(({ problem }) => judge.judge(problem, { ...trial, language: language.id })),
    );
    const failure = results.find(({ verdict }) => verdict === 'JE');
    const version = judge.environment().toolchains[language.id] ?? null;
    const offered = contest.languages !== null || results.some(({ verdict }) => verdict !== 'JE');
    const fault = failure ? causeOf(failure) : null;
    return suited.length === 0 ? [] : [{ language, version, fault, offered }];
  });
  return (await Promise.all(statuses)).flat();
}
