import { describe } from 'vitest';
import { judgeFiles } from '../../support/judging.ts';

/** Runs `tests` on each Prolog, giving them the `judgeFiles` for it. */
export function onBothEngines(tests: (judge: typeof judgeFiles, dialects: string[]) => void) {
  describe('on SWI-Prolog', () => tests(judgeFiles, ['swi', 'sicstus4']));
  // It takes ten times as long to start, and sicstus4 has a reading for each dialect.
  describe('on WebAssembly', () =>
    tests(
      (problem, files, options) => judgeFiles(problem, files, { ...options, embedded: true }),
      ['sicstus4'],
    ));
}
