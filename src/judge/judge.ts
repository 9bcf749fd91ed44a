import { languageById, languagesOf } from '../languages/registry.ts';
import { sourceFiles, type StagedSource } from '../languages/sources.ts';
import { JudgeError, messageOf } from '../model/errors.ts';
import type { Problem } from '../model/problem.ts';
import type { ProblemSummary, Report, SubmissionResult } from '../model/result.ts';
import type { Submission } from '../model/submission.ts';
import { whyUnsuited } from './answers.ts';
import { openEngine, type JudgeOptions } from './engine.ts';
import { openExaminer, type Examiner } from './examiner.ts';
import { openFeedback } from './feedback/feedback.ts';
import { stageForProblem } from './icpc/sources.ts';
import { present } from './present.ts';
import { judgeByBestReading, type Judgement } from './readings.ts';
import { openResultCache, trialKey } from './result-cache.ts';
import { score } from './score.ts';
import { summarise } from './summary.ts';
import type { Trial } from './trial.ts';

export type { JudgeOptions };

export interface Judge {
  /**
   * Queues a submission and judges it in its turn. Whatever stops that is a JE in the result;
   * it rejects only once the judge is closed. `fresh` runs it again whatever the cache holds.
   */
  judge(
    problem: Problem,
    submission: Submission,
    how?: { fresh?: boolean },
  ): Promise<SubmissionResult>;
  summarise(problem: Problem, languages: string[]): Promise<ProblemSummary>;
  /** The isolation in force, and the toolchains used so far. */
  environment(): Pick<Report, 'isolation' | 'toolchains'>;
  statistics(): { testsRun: number; testsCached: number };
  /** Only with a queue: who is there to judge, and why results that are owed are not coming. */
  fleet?(): {
    workers: {
      name: string;
      slots: number;
      toolchains: Record<string, string>;
      lacks: Record<string, string>;
    }[];
    troubles: string[];
  };
  /** Ends whatever is running, and removes every scratch folder. */
  close(): Promise<void>;
}

export function openJudge(options: JudgeOptions = {}): Judge {
  const { cache: useCache = true } = options;
  const engine = openEngine(options);
  const cache = openResultCache(useCache);
  const feedback = openFeedback(options);
  const examiners = new Map<Problem, Examiner>();
  const inProgress = new Map<string, Promise<Judgement>>();

  function examinerOf(problem: Problem): Examiner {
    const examiner = examiners.get(problem) ?? openExaminer(problem);
    examiners.set(problem, examiner);
    return examiner;
  }

  /** Identical submissions wait for the first of them, without taking a slot. */
  function judgeOnce(trial: Trial): Promise<Judgement> {
    const start = (): Promise<Judgement> =>
      engine.scheduler.inSlot(async () => {
        engine.refuseIfClosed();
        return feedback.addTo(await judgeByBestReading(cache, trial), trial);
      });
    if (!useCache || trial.fresh) return start();
    const key = trial.examiner.problem.hash + trialKey(trial);
    const judgement = inProgress.get(key) ?? start().finally(() => inProgress.delete(key));
    inProgress.set(key, judgement);
    return judgement;
  }

  return {
    async judge(problem, submission, { fresh } = {}) {
      const examiner = examinerOf(problem);
      let staged: StagedSource[] = [];
      try {
        const language = languageById(submission.language, languagesOf(problem));
        if (!language) {
          const cause = `Problem ${problem.id} has no language called ${submission.language}.`;
          throw new JudgeError(`${cause} Define it there, or with --languages FILE.`);
        }
        const unsuited = whyUnsuited(problem, language);
        if (unsuited !== undefined) throw new JudgeError(unsuited, 'unsuited-language');
        staged = stageForProblem(language, problem, submission);
        const workshop = await engine.workshop(problem, language);
        const order = { task: problem, sources: sourceFiles(staged), reading: undefined };
        return present(
          problem,
          submission,
          staged,
          await judgeOnce({ engine, examiner, workshop, order, fresh }),
        );
      } catch (error) {
        engine.refuseIfClosed();
        const note = {
          code: error instanceof JudgeError ? error.code : 'judge-error',
          message: messageOf(error),
        };
        return present(problem, submission, staged, {
          ...score(examiner.cases, 'JE'),
          notes: [note],
        });
      }
    },
    summarise: (problem, languages) =>
      summarise(
        examinerOf(problem),
        languages.flatMap((id) => languageById(id, languagesOf(problem)) ?? []),
      ),
    environment: () => ({ isolation: engine.isolation, toolchains: { ...engine.toolchains } }),
    statistics: () => ({ ...cache.statistics }),
    async close() {
      await Promise.all([
        engine.close(),
        feedback.close(),
        ...[...examiners.values()].map((examiner) => examiner.close()),
      ]);
    },
  };
}
