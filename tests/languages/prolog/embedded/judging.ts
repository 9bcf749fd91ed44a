import { evenProblem, judgeFiles, problemFrom } from '../../../support/judging.ts';

export const PARITY = 'N mod 2 =:= 0';

/** Judges a program for "is it even?" on the embedded Prolog. */
export const judgeEmbedded = (source: string, problem = {}, options = {}) =>
  judgeFiles(evenProblem(problem), { 'a.pl': source }, { embedded: true, ...options });

/** The same for a stdin/stdout program, which must double 21 and then 4. */
export const judgeScript = (source: string) =>
  judgeFiles(
    problemFrom(
      'format: 1\ntitle: Twice\ngroups: [{ name: all, tests: [{ stdin: "21.\\n", expected: "42" }, { stdin: "4.\\n", expected: "8" }] }]',
    ),
    { 'a.pl': source },
    { embedded: true },
  );
