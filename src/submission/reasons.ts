import type { IgnoredFile } from '../model/result.ts';
import { LIMITS } from './limits.ts';

/** Those that more than one place gives or has to recognise. */
export const REASONS = {
  link: 'a symbolic link, which is not followed',
  tooDeep: `nested deeper than the limit of ${LIMITS.depth} folders`,
  emptyFolder: 'an empty folder',
  problem: 'a problem: it holds a problem.yaml',
  classExport: "part of an LMS's export of a whole class: grade that export by itself",
} as const;

export const UNRECOGNISED = 'unrecognised';

/** Whether a file was passed over for its name alone. */
export function isUnrecognised({ reason }: IgnoredFile): boolean {
  return reason.startsWith(UNRECOGNISED);
}
