import { resolve } from 'node:path';
import { type Engine, type JudgeOptions, openEngine } from '../../judge/engine.ts';
import { openTutor, type Tutor } from '../../judge/feedback/tutor.ts';
import { defaultJobs } from '../../judge/scheduler.ts';
import { unlessAborted } from '../../model/abort.ts';
import { InputError } from '../../model/errors.ts';
import type { Problem, ReferenceModule } from '../../model/problem.ts';
import type { StressReport } from '../../model/stress.ts';
import type { IsOwn } from '../../submission/list-folder.ts';
import { openEnrolment, resultOf } from './enrol.ts';
import { type Entrants, readEntrants } from './entrants.ts';
import { expose } from './expose.ts';
import { hunt } from './hunt.ts';
import { groupNamed, place } from './place.ts';
import { roundOf } from './recipes.ts';
import { shrink } from './shrink.ts';

export interface StressOptions extends Omit<JudgeOptions, 'explain' | 'shrink' | 'privatePaths'> {
  seed: number;
  /** For the search alone, and for all submissions together. */
  timeMs: number;
  /** The group for the new tests. */
  group?: string;
  isOwn: IsOwn;
  signal?: AbortSignal;
  /** While a class is judged on the stored tests. */
  onProgress?: (progress: { done: number; total: number }) => void;
  /** As each later stage begins, with the number of different programs in it. */
  onStage?: (stage: 'search' | 'shrink' | 'compare', programs: number) => void;
}

export interface Stress {
  report: StressReport;
  isClass: boolean;
}

/** Looks for generated inputs on which submissions are wrong, and leaves nothing running. */
export async function stress(
  problem: Problem,
  paths: string[],
  options: StressOptions,
): Promise<Stress> {
  const { signal, jobs = defaultJobs() } = options;
  const module = generatorOf(problem);
  if (options.group !== undefined) groupNamed(problem, options.group);
  const entrants = await readEntrants(problem, paths, options.isOwn);
  signal?.throwIfAborted();

  const engine = openEngine({ ...options, jobs, privatePaths: paths.map((path) => resolve(path)) });
  const tutor = openTutor(problem, module, options.seed);
  try {
    const work = stressAll(engine, tutor, entrants, { ...options, jobs });
    return { report: await unlessAborted(work, signal), isClass: entrants.isClass };
  } finally {
    await Promise.all([engine.close(), tutor.close()]);
  }
}

function generatorOf({ reference, file }: Problem): ReferenceModule {
  if (reference?.exports.includes('generate') && reference.exports.includes('solve'))
    return reference;
  const cause = reference ? 'its reference has no `generate`' : 'it has no `reference`';
  throw new InputError(`cannot be stressed: ${cause}`, {
    file,
    mend: 'Fresh inputs need a reference that exports `generate(random, options)` and `solve(input)`.',
  });
}

async function stressAll(
  engine: Engine,
  tutor: Tutor,
  { submissions, ignored, isClass }: Entrants,
  {
    seed,
    timeMs,
    jobs,
    group,
    cache = true,
    onProgress,
    onStage,
  }: StressOptions & { jobs: number },
): Promise<StressReport> {
  const { questions } = tutor;
  const { problem } = tutor.examiner;
  const round = await roundOf(problem, questions);
  const enrol = openEnrolment(engine, tutor, cache);
  const progress = { done: 0, total: submissions.length };
  const tell = isClass ? onProgress : undefined;
  tell?.({ ...progress });
  const entrants = await Promise.all(
    submissions.map(async (submission) => {
      const entrant = await enrol(submission);
      tell?.({ ...progress, done: ++progress.done });
      return entrant;
    }),
  );

  const subjects = [...new Set(entrants.flatMap(({ subject }) => subject ?? []))].filter(
    ({ judgement: { verdict } }) =>
      isClass ? verdict === 'AC' : verdict !== 'CE' && verdict !== 'JE',
  );
  if (subjects.length > 0) onStage?.('search', subjects.length);
  await hunt(subjects, { questions, round }, jobs, timeMs);

  const caught = subjects.flatMap((subject) =>
    subject.first ? { subject, first: subject.first } : [],
  );
  if (caught.length > 0) onStage?.('shrink', caught.length);
  await Promise.all(
    caught.map(({ subject, first }) =>
      engine.scheduler.inSlot(async () => {
        subject.smallest = await shrink(subject, first, questions);
      }),
    ),
  );

  if (caught.length > 0 && subjects.length > 1) onStage?.('compare', subjects.length);
  const { tests, fewest } = await expose(problem, subjects);
  const found = tests.map(({ test, exposes }) => ({
    test,
    exposes: entrants
      .filter(({ subject }) => subject && exposes.includes(subject))
      .map(({ submission }) => submission.id),
  }));
  return {
    format: 1,
    problem: problem.id,
    seed,
    timeMs,
    isolation: engine.isolation,
    toolchains: engine.toolchains,
    submissions: await Promise.all(entrants.map((entrant) => resultOf(entrant, tutor))),
    tests: place(problem, found, group === undefined ? undefined : groupNamed(problem, group)),
    fewest,
    ignored,
  };
}
