// The verdict on an answer under `answer: value`, with both sides in the submission's own syntax.
import type { Language } from '../languages/language.ts';
import type { Execution } from '../languages/runner.ts';
import type { Problem, Test } from '../model/problem.ts';
import { someTerm, type Term } from '../model/term.ts';
import { clip } from '../model/text.ts';
import type { Value } from '../model/values.ts';
import { termDifference } from '../problem/values/compare-terms.ts';
import { answerTerm, type Form, formOf, withStringsShown } from '../problem/values/forms.ts';
import { NO_ANSWER } from './answers.ts';
import type { Examiner } from './examiner.ts';
import type { TestOutcome } from './plan.ts';

const ONE_ANSWER = { schema: null, solutions: null };

export async function assessValue(
  examiner: Examiner,
  language: Language,
  test: Test,
  { run, outcome }: Execution,
): Promise<Pick<TestOutcome, 'verdict' | 'message' | 'actual'>> {
  const { problem } = examiner;
  const form = formOf(problem, language.id);
  let actual = outcome?.kind === 'answered' ? outcome.term : undefined;
  if (form.id === 'json') {
    const printed = run.stdout.trim();
    actual = form.parse(printed === problem.tokens.none ? 'null' : printed);
    if (!actual) {
      return { verdict: 'WA', message: 'It must print just its answer, as JSON.', actual: printed };
    }
  }
  const expected = answerTerm(form, test.expected);
  if (actual && expected && someTerm(expected, (part) => 'isText' in part)) {
    actual = withStringsShown(actual);
  }
  const message = await objection(examiner, form, test, expected, actual);
  if (message === undefined) return { verdict: 'AC', message: '' };
  return { verdict: 'WA', message, actual: actual ? form.show(actual) : NO_ANSWER };
}

async function objection(
  examiner: Examiner,
  form: Form,
  test: Test,
  expected: Term | undefined,
  actual: Term | undefined,
): Promise<string | undefined> {
  const { compare, reference, values = ONE_ANSWER } = examiner.problem;
  if (!actual) return expected && 'The goal failed, but there is an answer.';
  const rules = { compare, solutions: values.solutions, show: form.show };
  if (!reference?.exports.includes('check')) {
    return expected
      ? termDifference(expected, actual, rules)
      : 'It gave an answer, but there is none.';
  }
  const { decode } = await import('../problem/values/decode.ts');
  const decoded = decode(actual, form.notation, values);
  if ('value' in decoded) {
    const result = await examiner.check(test, decoded.value);
    return result.ok ? undefined : result.reason || 'The answer is not right.';
  }
  const none = answerTerm(form, null);
  if (none && termDifference(none, actual, rules) === undefined) {
    return test.expected === null ? undefined : 'It found no answer, but there is one.';
  }
  const { misfit } = decoded;
  return misfit.kind === 'cut'
    ? 'It gives more than an answer may hold.'
    : `The answer has the wrong form: ${clip(form.show(misfit), 80)} does not belong where it is.`;
}

/** The value that a wrong answer shows, for the reference's `explain`; undefined if it is none. */
export async function valueShown(
  problem: Problem,
  called: boolean,
  shown: string,
): Promise<Value | undefined> {
  if (shown === NO_ANSWER) return null;
  const { decode, outputMismatch } = await import('../problem/values/decode.ts');
  for (const id of called ? Object.keys(problem.calls) : ['json']) {
    const form = formOf(problem, id);
    const term = form.parse(shown);
    if (!term || form.show(term) !== shown) continue;
    const decoded = decode(term, form.notation, problem.values ?? ONE_ANSWER);
    if ('value' in decoded && !outputMismatch(problem.values, decoded.value)) return decoded.value;
  }
  return undefined;
}
