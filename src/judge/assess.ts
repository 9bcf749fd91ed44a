// From what happened in the sandbox to a verdict. A limit comes first, then a crash, then the answer.
import { givenCode } from '../languages/call-values.ts';
import type { Language } from '../languages/language.ts';
import type { Execution } from '../languages/runner.ts';
import { JudgeError } from '../model/errors.ts';
import type { Limits, Problem, Test } from '../model/problem.ts';
import { clip } from '../model/text.ts';
import { formatBytes, formatMs } from '../model/units.ts';
import type { Answer } from '../model/values.ts';
import type { Ending } from '../sandbox/sandbox.ts';
import { isCalled, readAnswer, showAnswer } from './answers.ts';
import { assessValue } from './assess-value.ts';
import { diffOf } from './diff.ts';
import type { Examiner } from './examiner.ts';
import type { Case, TestOutcome } from './plan.ts';

const MAX_DETAIL_LENGTH = 2000;

type Finding = Omit<TestOutcome, 'cpuMs' | 'memoryKiB'>;

const SIGNALS: Partial<Record<string, string>> = {
  SIGSEGV: 'a segmentation fault',
  SIGBUS: 'a bad memory access',
  SIGFPE: 'an arithmetic fault, such as division by zero',
  SIGABRT: 'an abort',
  SIGILL: 'an illegal instruction',
};

export async function assess(
  examiner: Examiner,
  language: Language,
  { test, group }: Case,
  execution: Execution,
): Promise<TestOutcome> {
  const { problem } = examiner;
  const { run } = execution;
  const called = isCalled(problem, language);
  const fault = faultIn(execution, language, problem.limits, called);
  if (execution.outcome?.kind === 'misdefined' && hasGoals(problem)) {
    throw new JudgeError(`One of the problem's \`goals\` is faulty: ${execution.outcome.message}`);
  }
  const finding: Finding =
    fault ??
    (problem.answer === 'value'
      ? await assessValue(examiner, language, test, execution)
      : await (called ? assessCall : assessOutput)(examiner, test, execution));
  const { verdict, message, actual, diff } = finding;

  const printedAnswer =
    !fault && (!called || (problem.answer === 'text' && execution.outcome?.kind === 'succeeded'));
  const details = {
    actual,
    diff,
    output: printedAnswer ? '' : run.stdout,
    stderr: withEnd(`${run.stderr}${finding.stderr ?? ''}`),
  };
  const cpuMs = run.cpuMs === null ? null : Math.round(run.cpuMs * 10) / 10;
  const outcome: TestOutcome = {
    verdict,
    cpuMs,
    memoryKiB: run.memoryKiB,
    message: clip(message, MAX_DETAIL_LENGTH),
  };
  for (const field of verdict !== 'AC' || group.visible
    ? (['actual', 'diff', 'output', 'stderr'] as const)
    : []) {
    const text = details[field];
    if (text !== undefined && (text !== '' || field === 'actual'))
      outcome[field] = clip(text, MAX_DETAIL_LENGTH);
  }
  return outcome;
}

function hasGoals({ calls: { prolog } }: Problem): boolean {
  return prolog !== undefined && givenCode([prolog.goal, ...prolog.facts]).size > 0;
}

/** Some runtimes give the cause of a crash first and some last, so both ends are kept. */
function withEnd(text: string): string {
  const half = MAX_DETAIL_LENGTH / 2 - 2;
  return text.length <= MAX_DETAIL_LENGTH
    ? text
    : `${text.slice(0, half)}\n…\n${text.slice(-half)}`;
}

function faultIn(
  { run, outcome }: Execution,
  language: Language,
  limits: Limits,
  called: boolean,
): Finding | undefined {
  const { ending } = run;
  if (ending.kind === 'starved')
    throw new JudgeError('The machine was too busy to give the test its time.');
  if (ending.kind === 'exceeded') return exceeded(ending.limit, limits);
  if (!called && ending.kind === 'exited' && ending.code === 0) return undefined;
  if (called && outcome) {
    if (outcome.kind === 'exhausted') return exceeded('memory', limits);
    if (outcome.kind === 'misdefined') return { verdict: 'RTE', message: outcome.message };
    if (outcome.kind !== 'raised') return undefined;
    return { verdict: 'RTE', message: outcome.message, stderr: outcome.trace.join('\n') };
  }
  if (language.outOfMemory?.test(run.stderr.slice(-20_000))) return exceeded('memory', limits);
  return { verdict: 'RTE', message: describeCrash(ending, called) };
}

function exceeded(limit: 'cpu' | 'wall' | 'memory' | 'output', limits: Limits): Finding {
  switch (limit) {
    case 'cpu':
      return {
        verdict: 'TLE',
        message: `It used more than ${formatMs(limits.cpuMs)} of CPU time.`,
      };
    case 'wall':
      return {
        verdict: 'TLE',
        message: `It was still waiting for something after ${formatMs(limits.wallMs)}.`,
      };
    case 'memory':
      return {
        verdict: 'MLE',
        message: `It used more than ${formatBytes(limits.memoryKiB * 1024)} of memory.`,
      };
    case 'output':
      return {
        verdict: 'OLE',
        message: `It printed more than ${formatBytes(limits.outputBytes)}.`,
      };
  }
}

function describeCrash(ending: Ending, called: boolean): string {
  if (ending.kind === 'signalled') {
    const meaning = SIGNALS[ending.signal];
    return `It was ended by ${meaning === undefined ? ending.signal : `${meaning} (${ending.signal})`}.`;
  }
  if (ending.kind !== 'exited') return 'It ended or disturbed its runtime instead of answering.';
  return called
    ? `It halted with status ${ending.code} instead of answering.`
    : `It exited with status ${ending.code}.`;
}

async function assessCall(
  examiner: Examiner,
  test: Test,
  { run, outcome }: Execution,
): Promise<Finding> {
  if (examiner.problem.answer === 'boolean') {
    if (outcome?.kind !== 'returned')
      return assessAnswer(examiner, test, outcome?.kind === 'succeeded', true);
    return {
      verdict: 'WA',
      message: 'It must return exactly true or false.',
      actual: outcome.value,
    };
  }
  if (outcome?.kind !== 'failed') return assessAnswer(examiner, test, run.stdout, true);
  const finding = await assessAnswer(examiner, test, null, true);
  if (finding.verdict === 'AC' || run.stdout.trim() === '') return finding;
  const printed = (await examiner.check(test, run.stdout)).ok ? 'a right answer' : 'something';
  return {
    ...finding,
    message: `It printed ${printed} but then failed, which says that there is no answer.`,
  };
}

async function assessOutput(examiner: Examiner, test: Test, { run }: Execution): Promise<Finding> {
  const { problem } = examiner;
  const answer = readAnswer(problem, run.stdout);
  if (answer !== undefined) return assessAnswer(examiner, test, answer, false);
  const { true: yes, false: no } = problem.tokens;
  const diff = await diffOf(showAnswer(problem, false, test.expected), run.stdout, {
    mode: 'lines',
  });
  return {
    verdict: 'WA',
    message: `It must print just \`${yes}\` or \`${no}\`.`,
    actual: run.stdout,
    diff,
  };
}

async function assessAnswer(
  examiner: Examiner,
  test: Test,
  answer: Answer | null,
  called: boolean,
): Promise<Finding> {
  const result = await examiner.check(test, answer);
  if (result.ok) return { verdict: 'AC', message: '' };
  const [actual, expected] = [answer, test.expected].map((value) =>
    showAnswer(examiner.problem, called, value),
  );
  const message =
    result.reason || `It answered ${actual ?? ''}, but the answer is ${expected ?? ''}.`;
  return { verdict: 'WA', message, actual, diff: result.diff };
}
