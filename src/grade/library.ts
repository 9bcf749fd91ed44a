import type { Problem } from '../model/problem.ts';
import type { Report, SubmissionResult } from '../model/result.ts';
import { loadProblem } from '../problem/load.ts';
import type { GradeOptions } from './grade-folder.ts';
import { judgeFiles } from './judge-files.ts';
import type { JudgingOptions } from './run.ts';
import { openTarget } from './target.ts';

/**
 * Judges one submission, as `judge test` does.
 * @param problem A loaded problem, or its name or path.
 * @param files The submission's file or folder, or several of them.
 */
export async function judge(
  problem: Problem | string,
  files: string | readonly string[],
  options: JudgingOptions = {},
): Promise<SubmissionResult> {
  const { result } = await judgeFiles(await loaded(problem), [files].flat(), options);
  return result;
}

/**
 * Judges a folder of submissions, as `judge grade` does.
 * @param target A loaded problem, or the name or path of a problem, an assignment or a contest.
 * @param submissions By default, the folder of the assignment or contest.
 */
export async function grade(
  target: Problem | string,
  submissions?: string,
  options: GradeOptions = {},
): Promise<Report> {
  const { report } = await (
    await openTarget(target, options.languages)
  ).grade(submissions, options);
  return report;
}

async function loaded(problem: Problem | string): Promise<Problem> {
  return typeof problem === 'string' ? loadProblem(problem) : problem;
}
