// While judging, a fault in these functions only costs a student some feedback, so nobody sees it.
import { isDeepStrictEqual } from 'node:util';
import { formatPath } from '../../files/yaml.ts';
import { openQuestions } from '../../judge/feedback/questions.ts';
import { JudgeError } from '../../model/errors.ts';
import type { Problem } from '../../model/problem.ts';
import { counted, normaliseText } from '../../model/text.ts';
import type { Answer, Input } from '../../model/values.ts';
import type { Draft } from '../../problem/draft.ts';
import { outputMismatch } from '../../problem/values/decode.ts';
import { referenceInput, type ReferenceRunner } from '../../problem/reference-runner.ts';
import { damaged } from './checker.ts';
import { DAMAGES } from './damage.ts';
import { noting } from './faults.ts';
import { type Check, checked, error, type Finding, skipped, warning } from './result.ts';
import { quoted, sampleOf, type Titled, titledTests } from './sample.ts';

const MAX_FRESH_INPUTS = 100;
/** Of the fresh and the visible tests, each. */
const MAX_TAUGHT = 12;
const SMALLER_INPUTS = 8;

interface Subject {
  draft: Draft;
  problem: Problem;
  runner: ReferenceRunner;
  findings: Finding[];
}

export async function checkFeedback(draft: Draft, problem: Problem): Promise<Check> {
  const exports = problem.reference?.exports ?? [];
  const searches = exports.includes('generate') && problem.search.length > 0;
  const names = (['generate', 'shrink', 'explain', 'toStdin'] as const).filter(
    (name) => exports.includes(name) && (name !== 'generate' || searches),
  );
  if (!draft.reference || names.length === 0) {
    return skipped('feedback', 'there is no generate(), shrink(), explain() or toStdin() in use');
  }
  const findings: Finding[] = [];
  const subject = { draft, problem, runner: draft.reference.runner, findings };
  const fresh = searches ? await freshTests(subject) : [];
  const visible = titledTests({
    ...problem,
    groups: problem.groups.filter((each) => each.visible),
  });
  const taught = [...sampleOf(fresh, MAX_TAUGHT), ...sampleOf(visible, MAX_TAUGHT)];
  const stored = titledTests(problem);
  const chosen = taught.length > 0 ? taught : sampleOf(stored, MAX_TAUGHT);
  if (names.includes('shrink')) await tryShrink(subject, chosen);
  if (names.includes('explain')) await tryExplain(subject, chosen);
  if (names.includes('toStdin')) await tryToStdin(subject, [...stored, ...fresh]);
  const called = names.map((name) => `${name}()`).join(', ');
  return checked(
    'feedback',
    `${called} tried, with ${counted(fresh.length, 'fresh input')}`,
    findings,
  );
}

/** The inputs among which a counterexample would be looked for. */
async function freshTests(subject: Subject): Promise<Titled[]> {
  const { problem, runner, findings } = subject;
  const questions = openQuestions(problem, runner);
  const orders = problem.search.flatMap(({ count, options }) => Array<Input>(count).fill(options));
  const fresh: Titled[] = [];
  const complaints: string[] = [];
  const tried = sampleOf([...orders.entries()], MAX_FRESH_INPUTS);
  for (const [index, options] of tried) {
    const context = `in the search for a counterexample, with the options ${quoted(options)}; \`counterexamples\` sets them`;
    const done = await noting(
      findings,
      async () => {
        const input = await questions.generate(index, options);
        const complaint = await complaintOf(subject, input);
        if (complaint !== undefined) complaints.push(complaint);
        const test = await questions.testOf(input);
        if (test) fresh.push({ test, title: `the input ${quoted(input)}` });
        return true;
      },
      context,
    );
    if (!done) return fresh;
  }
  findings.push(...wasted('generate', complaints, tried.length));
  return fresh;
}

async function tryShrink(subject: Subject, tests: Titled[]): Promise<void> {
  const complaints: string[] = [];
  let count = 0;
  const done = await untilFault(subject, tests, async ({ test }) => {
    const input = referenceInput(test);
    for (const smaller of await subject.runner.shrink(input, 0, SMALLER_INPUTS)) {
      count++;
      const complaint = isDeepStrictEqual(smaller, input)
        ? `${quoted(input)} is the input that it was given`
        : await complaintOf(subject, smaller);
      if (complaint === undefined) await subject.runner.solve(smaller);
      else complaints.push(complaint);
    }
  });
  // Leaving it to validate() to sift what shrink() gives is a fair way to write one.
  if (done && complaints.length === count) {
    subject.findings.push(...wasted('shrink', complaints, count));
  }
}

async function tryExplain(subject: Subject, tests: Titled[]): Promise<void> {
  const { problem, runner } = subject;
  const isText = problem.answer === 'text';
  const canSayNone = isText && (problem.calls.prolog !== undefined || problem.tokens.none !== null);
  await untilFault(subject, tests, async ({ test }) => {
    const right = test.expected;
    const expected = isText && typeof right === 'string' ? normaliseText(right) : right;
    const answers: (Answer | null | undefined)[] = [
      undefined,
      ...(canSayNone && expected !== null ? [null] : []),
      ...DAMAGES.flatMap((damage) =>
        damaged(problem, damage, expected ?? (isText ? 'none' : null)).slice(0, 1),
      ),
    ];
    for (const actual of answers) {
      // No submission's answer reaches explain() unless it fits `output`.
      if (outputMismatch(problem.values, actual ?? null) !== undefined) continue;
      await runner
        .explain({ input: referenceInput(test), expected, actual })
        .catch((fault: unknown) => {
          if (!(fault instanceof JudgeError)) throw fault;
          const given = actual === undefined ? 'missing, as after a crash' : quoted(actual);
          throw new JudgeError(`${fault.message}\n  with \`actual\` ${given}`);
        });
    }
  });
}

async function tryToStdin(subject: Subject, tests: Titled[]): Promise<void> {
  const hasChecker = subject.problem.reference?.exports.includes('check') ?? false;
  const seen = new Map<string, Titled>();
  const made = tests.filter(({ test }) => test.stdin === null);
  await untilFault(subject, made, async (titled) => {
    const { expected } = titled.test;
    const stdin = await subject.runner.toStdin(referenceInput(titled.test));
    const twin = seen.get(stdin) ?? titled;
    seen.set(stdin, twin);
    const other = twin.test.expected;
    // Under a checker, two different answers may both be right.
    if (hasChecker ? (other === null) === (expected === null) : isDeepStrictEqual(other, expected))
      return;
    throw new JudgeError(
      `toStdin() gives the same text as for ${twin.title}, whose answer differs`,
    );
  });
}

/** One finding is enough for a function. Returns whether there was none. */
async function untilFault(
  { findings }: Subject,
  tests: Titled[],
  work: (titled: Titled) => Promise<void>,
): Promise<boolean> {
  const before = findings.length;
  for (const titled of tests) {
    await noting(findings, () => work(titled), `on ${titled.title}`);
    if (findings.length > before) return false;
  }
  return true;
}

async function complaintOf(
  { draft, problem, runner }: Subject,
  input: Input,
): Promise<string | undefined> {
  const mismatch = draft.checkInput(input);
  if (mismatch) return `in ${quoted(input)}, ${formatPath(mismatch.path)}: ${mismatch.cause}`;
  const [complaint] = problem.reference?.exports.includes('validate')
    ? await runner.validate(input)
    : [];
  return complaint === undefined ? undefined : `in ${quoted(input)}, ${complaint}`;
}

function wasted(name: 'generate' | 'shrink', complaints: string[], count: number): Finding[] {
  const [first] = complaints;
  if (first === undefined) return [];
  const cause = `${complaints.length} of ${counted(count, 'input')} from ${name}() cannot be used: ${first}`;
  const mend = 'The search for a small counterexample skips such inputs.';
  return [(complaints.length === count ? error : warning)(cause, mend)];
}
