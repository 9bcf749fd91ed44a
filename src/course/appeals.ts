// Applies the overrides that concern a student's files.
import { basename } from 'node:path';
import type { IgnoredFile } from '../model/result.ts';
import type { Submission } from '../model/submission.ts';
import { type Clock, type Dated, dated } from './dating.ts';
import type { Override } from './overrides.ts';
import type { Dossier } from './owners.ts';
import { folded } from './people.ts';
import { type Appeal, hasChanged, unreadWork } from './staleness.ts';

/** A submission as it is to be judged. */
export interface Appealed extends Dated {
  /** What the student wrote, before any repair. */
  texts: string[];
  appeals: Appeal[];
}

type Repair = Extract<Override, { kind: 'repair' }>;

export function applyAppeals(dossier: Dossier, clock: Clock): Appealed[] {
  const { person, submissions, overrides } = dossier;
  const handIns = submissions.map(({ item }): Appealed => {
    const texts = item.files.map(({ text }) => text);
    return { ...dated(item, person.lmsId, clock), texts, appeals: [] };
  });

  for (const override of overrides) {
    if (override.kind === 'points') continue;
    if (override.kind === 'owner') {
      const claimed = handIns.filter((_, at) => submissions[at]?.claim === override);
      const stale = claimed.length > 0 && hasChanged(override, claimed, clock.memory);
      for (const { appeals } of claimed) appeals.push({ override, stale });
      continue;
    }

    const unread = override.kind === 'repair' ? dossier.ignored.map(({ item }) => item) : [];
    const paths = handIns.flatMap(({ timings }) => [...timings.keys()]);
    const path = findPath(override, [...paths, ...unread.map((file) => file.path)]);
    if (path === undefined) continue;
    const original = unread.find((file) => file.path === path);
    if (original && override.kind === 'repair' && !paths.includes(path)) {
      handIns.push(standIn(original, override, dossier, clock));
    }
    const holders = handIns.filter(({ timings }) => timings.has(path));
    const language = holders[0]?.submission.language;
    const alike = handIns.filter(({ submission }) => submission.language === language);
    const firstMs = holders[0]?.timings.get(path)?.submittedMs ?? null;
    const stale = hasChanged(override, alike, clock.memory, firstMs);
    for (const holder of holders) {
      holder.appeals.push({ override, path, stale });
      if (override.kind !== 'repair') continue;
      holder.submission = repaired(holder.submission, path, override);
      const originalAt = clock.memory.overrides[override.key]?.submittedAt;
      if (stale && originalAt) {
        holder.timings.set(path, { submittedMs: Date.parse(originalAt), flaggedLate: false });
      }
    }
  }
  return handIns;
}

/** A file may be named by the end of its path, as long as that names one. */
function findPath(override: Override & { path: string }, paths: string[]): string | undefined {
  const exact = paths.find((path) => path.normalize('NFC') === override.path);
  const ending = `/${folded(override.path)}`;
  const found = [...new Set(paths.filter((path) => `/${folded(path)}`.endsWith(ending)))];
  if (exact !== undefined || found.length <= 1) return exact ?? found[0];
  throw override.fault('path')(`names ${found.length} files`, `Write one of: ${found.join(', ')}`);
}

function repaired(submission: Submission, path: string, { copy, reason }: Repair): Submission {
  const message = `A copy that the teacher repaired was judged in its place: ${reason}`;
  return {
    ...submission,
    files: submission.files.map((file) =>
      file.path === path ? { ...file, text: copy.text } : file,
    ),
    notes: [
      ...submission.notes.filter(({ file }) => file !== path),
      { code: 'repaired', message, file: path },
    ],
  };
}

/** The submission that a file would have been, had it been readable as a program. */
function standIn(file: IgnoredFile, { copy }: Repair, dossier: Dossier, clock: Clock): Appealed {
  const { person } = dossier;
  const { path, reason, author = person.name, authorId = person.id, problem } = file;
  const submission: Submission = {
    id: `${path}/${copy.language}`,
    author,
    authorId,
    problem,
    submittedAt: file.submittedAt ?? null,
    language: copy.language,
    files: [{ path, name: basename(copy.file), text: reason }],
    notes: [],
  };
  const unremembered = { ...clock, memory: { ...clock.memory, files: {} } };
  return {
    ...dated(submission, person.lmsId, unremembered),
    ...unreadWork([file], dossier),
    appeals: [],
  };
}
