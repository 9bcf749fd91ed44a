import type { FoundCounterexample, Report, SubmissionResult } from './result.ts';
import type { Answer, Input } from './values.ts';

/** What `judge stress --json` prints. It is for staff: it may quote hidden tests. */
export interface StressReport extends Pick<Report, 'isolation' | 'toolchains' | 'ignored'> {
  format: 1;
  problem: string;
  seed: number;
  timeMs: number;
  submissions: Stressed[];
  /** Together they expose every submission that has a counterexample. */
  tests: NewTest[];
  /** Whether it is proved that fewer of the inputs found would not do. */
  fewest: boolean;
}

export interface Stressed extends Pick<
  SubmissionResult,
  'id' | 'author' | 'files' | 'language' | 'verdict'
> {
  /**
   * `lucky`: it passes the stored tests, and fails a generated one. `survived`: it passes both.
   * `rejected`: it fails the stored tests. `not-judged`: `error` says why nothing can be said.
   */
  status: 'lucky' | 'survived' | 'rejected' | 'not-judged';
  /** The different inputs that it ran on in the search. */
  tried: number;
  /** Failures that did not happen again in a new sandbox, and so do not count. */
  unconfirmed: number;
  counterexample: FoundCounterexample | null;
  /** Why it does not compile, or what could not be judged. */
  error: string | null;
}

export interface NewTest {
  /** Its fields, or in a classic problem its `stdin`; the other is null. */
  input: Input | null;
  stdin: string | null;
  expected: Answer | null;
  /** The ids of the submissions that fail it. */
  exposes: string[];
  /** `stored` where the problem had this input already. */
  status: 'proposed' | 'added' | 'stored';
  /** Where it is, or would go. */
  group: string;
  name: string;
}
