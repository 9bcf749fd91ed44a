// Everything about a class that can be known before anything is judged.
import { basename } from 'node:path/posix';
import type { Warning } from '../model/marks.ts';
import type { IgnoredFile } from '../model/result.ts';
import type { Intake } from '../submission/entry.ts';
import { litterReason } from '../submission/litter.ts';
import { sortedByName } from '../submission/order.ts';
import { applyAppeals } from './appeals.ts';
import type { Assignment } from './assignment.ts';
import { classDoubtOf } from './class-doubts.ts';
import { type Clock, dated } from './dating.ts';
import { doubtAbout, undownloaded, unreadFor } from './doubts.ts';
import type { Doubt } from './marks.ts';
import type { Override } from './overrides.ts';
import { type Dossier, findOwners, pathsOf } from './owners.ts';
import type { Person } from './people.ts';
import { type Appeal, appealWarnings, hasChanged, unreadWork } from './staleness.ts';
import type { Task } from './tasks.ts';
import { NOT_CHOSEN, type Stray, type Work, workIn } from './work.ts';

export interface Plan {
  students: StudentPlan[];
  unmatched: UnmatchedPlan[];
  ignored: IgnoredFile[];
  warnings: Warning[];
}

export interface StudentPlan {
  person: Person;
  tasks: TaskPlan[];
  /** What they handed in that is no attempt at any task, and may have been meant as one. */
  unused: IgnoredFile[];
}

interface TaskPlan {
  task: Task;
  works: Work[];
  deadlineMs: number | null;
  extended: boolean;
  doubt: Doubt | undefined;
  appeals: Appeal[];
}

export interface UnmatchedPlan {
  author: string;
  authorId: string;
  files: string[];
  works: Work[];
  candidates: Person[];
}

/** Adds what it sees to the clock's memory. */
export function planClass(
  assignment: Assignment,
  intake: Intake,
  enrolled: Person[] | undefined,
  clock: Clock,
): Plan {
  const ownership = findOwners(assignment, intake, enrolled);
  const { dossiers, unowned, warnings } = ownership;
  const classDoubt = classDoubtOf(ownership);
  if (classDoubt) warnings.push(classDoubt.warning);
  const strays: Stray[] = [];
  const repairedPaths = new Set<string | undefined>();

  const students = dossiers.map((dossier): StudentPlan => {
    const divided = applyAppeals(dossier, clock).map((each) => workIn(each, assignment.tasks));
    const works = divided.flatMap((each) => each.works);
    const ownStrays = divided.flatMap((each) => each.strays);
    for (const { path } of works.flatMap((work) => work.appeals)) repairedPaths.add(path);
    const unread = dossier.ignored
      .map(({ item }) => item)
      .filter(({ path }) => !repairedPaths.has(path));
    const tasks = assignment.tasks.map((task) => {
      const own = works.filter((work) => work.task === task);
      const suspects = unreadFor(task, unread, works);
      const doubt =
        doubtAbout(task, suspects, dossier, own.length > 0 ? [] : ownStrays) ??
        (dossier.submissions.length === 0 ? classDoubt?.doubt : undefined) ??
        undownloaded(dossier, intake);
      const handedIn = [...own, unreadWork(own.length > 0 ? suspects : unread, dossier)];
      const isStale = (override: Override): boolean => hasChanged(override, handedIn, clock.memory);
      return { ...planTask(assignment, dossier, task, own, isStale), doubt };
    });
    const appeals = tasks.flatMap((task) => task.appeals);
    strays.push(...ownStrays);
    warnings.push(...appealWarnings(dossier, appeals, clock.memory));
    const unused = [...unread, ...ownStrays.map(({ file }) => file)].filter(
      ({ path, reason }) => reason !== NOT_CHOSEN && !litterReason(basename(path)),
    );
    return { person: dossier.person, tasks, unused };
  });

  const unmatched = new Map<string, UnmatchedPlan>();
  for (const { item, candidates } of unowned) {
    const { authorId = '', author = authorId } = item;
    const plan = unmatched.get(authorId) ?? { author, authorId, files: [], works: [], candidates };
    unmatched.set(authorId, plan);
    plan.files.push(...pathsOf(item));
    if (!('files' in item)) continue;
    const handIn = { ...dated(item, null, clock), texts: [], appeals: [] };
    const divided = workIn(handIn, assignment.tasks);
    plan.works.push(...divided.works);
    strays.push(...divided.strays);
  }

  const ignored = [
    ...intake.ignored.filter(({ path }) => !repairedPaths.has(path)),
    ...strays.map(({ file }) => file),
  ];
  return {
    students,
    unmatched: [...unmatched.values()],
    ignored: sortedByName(ignored, ({ path }) => path),
    warnings,
  };
}

function planTask(
  { deadlineMs }: Assignment,
  { extensions, overrides }: Dossier,
  task: Task,
  works: Work[],
  isStale: (override: Override) => boolean,
): Omit<TaskPlan, 'doubt'> {
  const extended = extensions
    .filter((extension) => [task.id, undefined].includes(extension.task))
    .map((extension) => extension.deadlineMs);
  const settings = overrides
    .filter((override) => override.kind === 'points' && override.task === task)
    .map((override) => ({ override, stale: isStale(override) }));
  const appeals = [...works.flatMap((work) => work.appeals), ...settings];
  return {
    task,
    works,
    deadlineMs: extended.length > 0 ? Math.max(...extended) : deadlineMs,
    extended: extended.length > 0,
    appeals: [...new Map(appeals.map((appeal) => [appeal.override, appeal])).values()],
  };
}
