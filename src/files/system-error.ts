import { getSystemErrorMap } from 'node:util';
import { errorCode, messageOf } from '../model/errors.ts';

/** `permission denied`: the cause of a failed system call, without its code, call and path. */
export function systemCause(error: unknown): string {
  const errno = error instanceof Error && 'errno' in error ? Number(error.errno) : 0;
  return getSystemErrorMap().get(errno)?.[1] ?? messageOf(error);
}

/** Whether the judge or the machine has too many files open, which is no fault of the one asked for. */
export function isOutOfFiles(error: unknown): boolean {
  return ['EMFILE', 'ENFILE'].includes(errorCode(error) ?? '');
}

/** An error's message, with the fix if there are too many open files. */
export function explainSystemError(error: unknown): string {
  if (!isOutOfFiles(error)) return messageOf(error);
  return `${messageOf(error)}\n  The judge is allowed too few open files. Start it where \`ulimit -H -n\` is 1024 or more.`;
}
