// A trial is one reading of one submission, built and taken through tests.
import { hasErrors, hasLateErrors } from '../languages/compiler.ts';
import type { Build, Program } from '../languages/language.ts';
import { JudgeError } from '../model/errors.ts';
import type { Note } from '../model/result.ts';
import { isCalled } from './answers.ts';
import { assess } from './assess.ts';
import type { Engine } from './engine.ts';
import type { Examiner } from './examiner.ts';
import { codeLimitError } from './icpc/admit.ts';
import { createPackagePlan } from './icpc/plan.ts';
import { openLane, type Lane } from './lane.ts';
import { createPlan, type Case, type Outcomes, type Plan, type TestOutcome } from './plan.ts';
import { notRun } from './score.ts';
import { runFairly } from './timing.ts';
import type { BuildOrder, Workshop } from './workshop.ts';

/** Longer than a quick submission's tests take in all, so that those stay in one sandbox. */
const SPREAD_AFTER_MS = 200;

export interface Trial {
  engine: Engine;
  examiner: Examiner;
  workshop: Workshop;
  order: BuildOrder;
  /** True replaces what the cache holds instead of using it. */
  fresh?: boolean;
}

/** All that trials of the same text have shown. */
export interface Findings {
  notes: Note[];
  /** A program with errors may still run: Prolog skips the clauses that it cannot read. */
  runnable: boolean;
  outcomes: Outcomes;
}

type RunTest = (lane: Lane, next: Case) => Promise<TestOutcome>;

export function isComplete(findings: Findings, cases: Case[][]): boolean {
  return !findings.runnable || !planFor(findings, cases).hasWork();
}

/** Of a program with errors, the tests only tell whether the rest of it is right. */
function planFor({ notes, outcomes }: Findings, cases: Case[][]): Plan {
  const rules = cases[0]?.[0]?.rules;
  if (rules) return createPackagePlan(rules, cases.flat(), outcomes);
  return createPlan(cases, outcomes, hasErrors(notes));
}

/** Runs those of `cases` that `outcomes` lacks, adding to it. The caller holds a slot. */
export async function runTrial(
  trial: Trial,
  cases: Case[][],
  outcomes: Outcomes,
): Promise<Findings> {
  const { engine, examiner, workshop, order } = trial;
  const { icpc } = examiner.problem;
  const tooLong = icpc && codeLimitError(icpc, order.sources.values());
  if (tooLong) return { notes: [tooLong], runnable: false, outcomes };
  const startupMs = await workshop.startupMs();
  const lane = openLane(workshop, examiner.problem.limits);
  try {
    const { notes, program } = await buildFairly(trial, lane);
    const findings = { notes, runnable: program !== undefined, outcomes };
    if (!program) return findings;
    const sitting = { engine, examiner, language: workshop.language, program, startupMs };
    const run: RunTest = icpc
      ? await (await import('./icpc/run-test.ts')).openPackageTests(sitting)
      : (on, next) => runTest(trial, on, program, startupMs, next);
    await runTests(trial, planFor(findings, cases), lane, (on, next) =>
      run(on, next).catch((error: unknown) => {
        engine.refuseIfClosed();
        if (error instanceof JudgeError) return notRun('JE', error.message);
        throw error;
      }),
    );
    return findings;
  } finally {
    lane.close();
  }
}

/** Builds and loads. As with a test, running out of time stands only if it happens again alone. */
async function buildFairly({ engine, workshop, order }: Trial, lane: Lane): Promise<Build> {
  const build = (): Promise<Build> =>
    lane.retrying(async () => {
      const built = await workshop.build(order, lane.sandbox);
      if (!built.program) return built;
      const loaded = await (await lane.runner(built.program)).load();
      return {
        notes: [...built.notes, ...loaded.notes],
        program: loaded.ready ? built.program : undefined,
      };
    });
  const first = await engine.scheduler.alongside(build);
  // The embedded Prolog's time factor already leaves more room than competition takes.
  if (workshop.embedded || !hasLateErrors(first.notes)) return first;
  lane.close();
  return engine.scheduler.alone(build);
}

/** Works through the plan in one lane, and in more of them whenever a slot falls idle. */
async function runTests(
  { engine: { scheduler }, workshop, examiner }: Trial,
  plan: Plan,
  first: Lane,
  run: RunTest,
): Promise<void> {
  const errors: unknown[] = [];
  async function drain(lane: Lane): Promise<void> {
    try {
      // A further lane only borrows its slot: in a live round, another team may come for it.
      const mayGoOn = (): boolean => lane === first || !scheduler.hasQueue();
      while (mayGoOn() && (await plan.runNext((next) => run(lane, next))));
    } catch (error) {
      errors.push(error);
      plan.abandon();
    }
    lane.close();
  }

  const extra: Promise<void>[] = [];
  const spreader = setInterval(() => {
    if (!scheduler.hasIdleSlot() || !plan.hasWork()) return;
    extra.push(scheduler.inSlot(() => drain(openLane(workshop, examiner.problem.limits))));
  }, SPREAD_AFTER_MS);
  await drain(first);
  clearInterval(spreader);
  await Promise.all(extra);
  if (errors.length > 0) throw errors[0];
}

async function runTest(
  trial: Trial,
  lane: Lane,
  program: Program,
  startupMs: number,
  next: Case,
): Promise<TestOutcome> {
  const { engine, examiner, workshop } = trial;
  const { problem } = examiner;
  const stdin = isCalled(problem, workshop.language)
    ? undefined
    : await examiner.stdinOf(next.test);
  const execution = await runFairly(engine.scheduler, problem.limits, startupMs, (limits) =>
    lane.retrying(async () => (await lane.runner(program)).run(next.test, stdin, limits)),
  );
  return await assess(examiner, workshop.language, next, execution);
}
