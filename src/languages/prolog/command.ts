import type { Command } from '../../sandbox/sandbox.ts';

export const RUNTIME_FLAGS = [
  '--threads=false',
  '--no-packs',
  '--no-tty',
  '--no-signals',
  '-f',
  'none',
];

/** Native runtimes go by the command line. The embedded one goes by `resume`, which says the same. */
export interface PrologCommand extends Command {
  resume?: { state: string; job: string };
}

/** Resumes the saved state at the path `state`, whose driver then carries out the term `job`. */
export function resumeCommand(program: string, state: string, job: string): PrologCommand {
  const start = [program, '-x', state, ...RUNTIME_FLAGS, '--'];
  return {
    argv: [...start, job],
    clean: { argv: start },
    resume: { state, job },
  };
}
