// Notices when a student's work is no longer what an override was made for.
import { hashOf } from '../files/hash.ts';
import type { Warning } from '../model/marks.ts';
import type { IgnoredFile } from '../model/result.ts';
import { instantOf } from './marks.ts';
import type { Memory } from './memory.ts';
import type { Override } from './overrides.ts';
import type { Dossier } from './owners.ts';

export interface Appeal {
  override: Override;
  /** The file that it chose or repaired. */
  path?: string;
  stale: boolean;
}

interface Written {
  texts: string[];
}

/** Whether work differs from what an override was first applied to, which this records if it is new. */
export function hasChanged(
  { key }: Override,
  handIns: Written[],
  memory: Memory,
  submittedMs: number | null = null,
): boolean {
  const work = hashOf([...new Set(handIns.flatMap(({ texts }) => texts))].sort());
  const first = (memory.overrides[key] ??= { work, submittedAt: null });
  if (first.work === work) first.submittedAt = instantOf(submittedMs) ?? first.submittedAt;
  return first.work !== work;
}

/** Stands for the texts of files that could not be read as programs. */
export function unreadWork(files: IgnoredFile[], { fingerprints }: Dossier): Written {
  return { texts: files.map(({ path, reason }) => fingerprints?.get(path) ?? reason) };
}

/** For each of a student's overrides that is stale or found nothing to apply to. */
export function appealWarnings(dossier: Dossier, appeals: Appeal[], memory: Memory): Warning[] {
  const { person, overrides, ignored } = dossier;
  return overrides.flatMap((override): Warning[] => {
    const own = appeals.filter((appeal) => appeal.override === override);
    const warning = (code: string, cause: string): Warning[] => [
      { code, student: person.id, message: override.fault('path')(cause).message },
    ];
    const claimed = ignored.filter(({ claim }) => claim === override).map(({ item }) => item);
    const isForUnread = own.length === 0 && claimed.length > 0;
    const isStale = isForUnread
      ? hasChanged(override, [unreadWork(claimed, dossier)], memory)
      : own.some(({ stale }) => stale);
    if (isStale) {
      return warning(
        'stale-override',
        `the submission of ${person.name} has changed since this override was made. It still applies: remove it, or edit its reason to confirm it.`,
      );
    }
    if (own.length > 0 || isForUnread) return [];
    const what = 'path' in override ? override.path : '';
    return override.key in memory.overrides
      ? warning(
          'stale-override',
          `the submission of ${person.name} has changed since this override was made: ${what} is gone, so it has no effect.`,
        )
      : warning(
          'unused-override',
          `${person.name} has no ${what} for any task, so this override has no effect.`,
        );
  });
}
