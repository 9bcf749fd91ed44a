import type { Mark, MarkChange, Student } from '../model/marks.ts';
import type { ReportOutline, ResultOutline } from '../model/outline.ts';
import { joinSentences } from './sentences.ts';

export const FIRST_MARK = 'It was not in the earlier report.';

/** A mark with what it rests on. For a plain problem, that is a submission's score. */
interface Standing {
  student: Pick<Student, 'id' | 'name'>;
  task: string;
  points: number | null;
  mark?: Mark;
  result?: ResultOutline;
  /** The texts of all its attempts. */
  sources: string;
  report: ReportOutline;
}

/** Every mark that differs between two reports, decreases first. */
export function changedMarks(earlier: ReportOutline, report: ReportOutline): MarkChange[] {
  const renamed = currentIds(earlier.students ?? [], report.students ?? []);
  const keyOf = (id: string, task: string): string => JSON.stringify([id, task]);
  const before = new Map(
    standingsIn(earlier).map((each) => [
      keyOf(renamed.get(each.student.id) ?? each.student.id, each.task),
      each,
    ]),
  );
  const after = new Map(
    standingsIn(report).map((each) => [keyOf(each.student.id, each.task), each]),
  );

  const changes = [...new Set([...after.keys(), ...before.keys()])].flatMap((key): MarkChange[] => {
    const [old, now] = [before.get(key), after.get(key)];
    const points = { old: old?.points ?? null, new: now?.points ?? null };
    const latest = now ?? old;
    if (!latest || points.old === points.new) return [];
    const { student, task } = latest;
    return [{ student: student.id, name: student.name, task, ...points, cause: causeOf(old, now) }];
  });
  // A mark that went blank has gone down, even from zero.
  const rise = (change: MarkChange): number => (change.new ?? -1e-6) - (change.old ?? -1e-6);
  return changes.sort((a, b) => rise(a) - rise(b));
}

/** Ids change when a roster is added, but people can still be told by their LMS id or their name. */
function currentIds(earlier: Student[], students: Student[]): Map<string, string> {
  const earlierIds = new Set(earlier.map(({ id }) => id));
  const ids = new Set(students.map(({ id }) => id));
  const newcomers = students.filter(({ id }) => !earlierIds.has(id));
  return new Map(
    earlier
      .filter(({ id }) => !ids.has(id))
      .flatMap(({ id, lmsId, name }) => {
        const [same, ...others] = newcomers.filter((each) =>
          lmsId !== null && each.lmsId !== null ? each.lmsId === lmsId : each.name === name,
        );
        return same && others.length === 0 ? [[id, same.id] as const] : [];
      }),
  );
}

function standingsIn(report: ReportOutline): Standing[] {
  const { students, submissions } = report;
  if (!students) {
    return submissions.map((result) => ({
      student: { id: result.authorId, name: result.author },
      task: result.id,
      points: result.score,
      result,
      sources: result.sourceHash,
      report,
    }));
  }
  const results = new Map(submissions.map((result) => [result.id, result]));
  return students.flatMap((student) =>
    student.marks.map((mark) => ({
      student,
      task: mark.task,
      points: mark.points,
      mark,
      result: results.get(mark.submission ?? ''),
      sources: mark.attempts.map((id) => results.get(id)?.sourceHash).join(),
      report,
    })),
  );
}

function causeOf(old: Standing | undefined, now: Standing | undefined): string {
  if (!now) return 'It is no longer among what is graded.';
  const outcome = now.mark ? now.mark.reason : verdictChange(old, now);
  const cause = old ? whatChanged(old, now) : FIRST_MARK;
  const isSaid = now.mark?.status === 'overridden' && cause.startsWith('An override');
  return joinSentences([cause, isSaid ? '' : outcome]);
}

function verdictChange(old: Standing | undefined, now: Standing): string {
  const [before, after] = [old?.result?.verdict, now.result?.verdict];
  return before && after && before !== after ? `It went from ${before} to ${after}.` : '';
}

function whatChanged(old: Standing, now: Standing): string {
  const differs = (part: (standing: Standing) => unknown): boolean =>
    JSON.stringify(part(old)) !== JSON.stringify(part(now));
  const overrideIn = (a: Standing, b: Standing): string | undefined =>
    a.mark?.overrides.find(
      ({ kind, reason }) => !b.mark?.overrides.some((o) => o.kind === kind && o.reason === reason),
    )?.reason;
  const [added, removed] = [overrideIn(now, old), overrideIn(old, now)];
  if (added !== undefined) return `An override applies: ${added}`;
  if (removed !== undefined) return `An override no longer applies ("${removed}").`;
  if (now.mark?.status === 'overridden') return 'An override was edited.';
  if (differs(({ sources }) => sources)) {
    if (old.sources === '') return 'A submission has come in.';
    return now.sources === '' ? 'The submission is no longer there.' : 'The submission changed.';
  }

  const causes: [boolean, string][] = [];
  if (differs(({ result }) => result?.id)) {
    causes.push([
      differs(({ report }) => report.assignment?.attempts),
      'The rule on attempts changed.',
    ]);
  } else if (differs(({ result }) => [result?.verdict, result?.score])) {
    causes.push(
      [differs(problemHash), 'The problem or its tests changed.'],
      [differs(toolchain), `The toolchain changed, to ${toolchain(now) ?? 'none'}.`],
      [differs(({ report }) => report.judgeVersion), 'The judge was updated.'],
      [old.result?.verdict === 'JE', 'It can be judged now.'],
      [true, 'The same submission was judged again, with another result.'],
    );
  }
  causes.push(
    [
      differs(({ report, task }) => report.assignment?.tasks.find(({ id }) => id === task)),
      "The task's points changed.",
    ],
    [
      differs(({ mark }) => mark?.deadline),
      now.mark?.extended ? 'An extension applies.' : 'The deadline changed.',
    ],
    [differs(({ report }) => report.assignment?.latePercentPerDay), 'The late policy changed.'],
    [differs(problemHash), 'The problem or its tests changed.'],
    [
      differs(({ mark }) => [mark?.submittedAt, mark?.latePercent]),
      'Its time of handing in changed.',
    ],
  );
  return causes.find(([holds]) => holds)?.[1] ?? "The files that may be the student's changed.";
}

function problemHash({ report, result }: Standing): string | undefined {
  return report.problems.find(({ id }) => id === result?.problem)?.hash;
}

function toolchain({ report, result }: Standing): string | null | undefined {
  return report.toolchains[result?.language ?? ''];
}
