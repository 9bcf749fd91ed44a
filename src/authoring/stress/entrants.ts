import { join } from 'node:path';
import { languagesOf } from '../../languages/registry.ts';
import type { Problem } from '../../model/problem.ts';
import type { Submission } from '../../model/submission.ts';
import type { Intake } from '../../submission/entry.ts';
import { forProblem } from '../../submission/for-problem.ts';
import { inspect, NotOneSubmission, readFiles } from '../../submission/from-disk.ts';
import type { IsOwn } from '../../submission/list-folder.ts';
import { isArchive } from '../../submission/paths.ts';
import { readSubmissions } from '../../submission/read-submissions.ts';
import { makeOneProgram } from './one-program.ts';

export interface Entrants extends Intake {
  /** Of a class, only those that pass the stored tests are of interest. */
  isClass: boolean;
}

/** What `paths` hold: one program with its other files, several programs, or a class. */
export async function readEntrants(
  problem: Problem,
  paths: string[],
  isOwn: IsOwn,
): Promise<Entrants> {
  const languages = languagesOf(problem);
  const holdsMany = (path: string): boolean => inspect(path).isDirectory() || isArchive(path);
  const intakes: Intake[] = [];
  for (const path of new Set(paths)) {
    const read = holdsMany(path)
      ? forProblem(await readSubmissions(path, { isOwn, languages }), problem.id)
      : await readFiles([path], isOwn, languages).catch((error: unknown) => leftOut(path, error));
    // Two folders may each have an `ana.pl`.
    const idOf = ({ id }: Submission): string => (holdsMany(path) ? join(path, id) : path);
    const named = read.submissions.map((each) => ({ ...each, id: idOf(each) }));
    intakes.push(paths.length > 1 ? { ...read, submissions: named } : read);
  }
  const submissions = intakes.flatMap((intake) => intake.submissions);
  const isSorted = submissions.some(({ lms, row }) => lms ?? row);
  if (submissions.length === 0 || (!isSorted && makeOneProgram(problem, submissions))) {
    try {
      return { ...(await readFiles(paths, isOwn, languages)), isClass: false };
    } catch (error) {
      if (!(error instanceof NotOneSubmission) || submissions.length === 0) throw error;
    }
  }
  const ignored = intakes.flatMap((intake) => intake.ignored);
  return { submissions, ignored, isClass: paths.some(holdsMany) && submissions.length > 1 };
}

/** A file that is no program may still be part of one, as a header is. */
function leftOut(path: string, error: unknown): Intake {
  if (!(error instanceof NotOneSubmission)) throw error;
  return { submissions: [], ignored: [{ path, reason: 'no program by itself' }] };
}
