import { inspect } from 'node:util';
import { CommanderError } from 'commander';
import { explainSystemError, isOutOfFiles } from '../files/system-error.ts';
import { InputError, JudgeError } from '../model/errors.ts';
import { showInvisible } from '../model/text.ts';
import { Interruption } from './interrupt.ts';
import { withoutPasswords } from './secrets.ts';

export const EXIT = { done: 0, didNotHold: 1, badInput: 2, notJudged: 3 } as const;

/** Says on stderr why a command ended early, and returns its exit status. */
export function explainFailure(error: unknown, debug: boolean): number {
  // Commander has printed its own message, or the help or version that was asked for.
  if (error instanceof CommanderError) return error.exitCode === 0 ? EXIT.done : EXIT.badInput;
  if (error instanceof Interruption) {
    process.stderr.write(`${error.message}\n`);
    return error.exitStatus;
  }

  const text = debug ? inspect(error) : explainSystemError(error) + hintFor(error);
  process.stderr.write(`error: ${showInvisible(withoutPasswords(text))}\n`);
  return error instanceof InputError ? EXIT.badInput : EXIT.notJudged;
}

function hintFor(error: unknown): string {
  if (error instanceof InputError || error instanceof JudgeError || isOutOfFiles(error)) return '';
  return '\n  The judge did not expect this. Add --debug to see where it was.';
}
