import { hashOf } from '../files/hash.ts';
import { explainSystemError } from '../files/system-error.ts';
import { escapeRegExp, SOURCES, type StagedSource } from '../languages/sources.ts';
import { mapQuoted, say, shorten, type Message } from '../messages/message.ts';
import { render } from '../messages/render.ts';
import { inEnglish } from '../messages/result.ts';
import { JudgeError } from '../model/errors.ts';
import type { Problem } from '../model/problem.ts';
import type { Counterexample, Note, SubmissionResult, TestResult } from '../model/result.ts';
import type { Submission } from '../model/submission.ts';
import { hiddenCharacterNotes } from './hidden-characters.ts';
import { type Judgement, withoutProgram } from './score.ts';

/** Of one submission's messages, output and traces. It bounds the size of a large class's report. */
const DETAIL_BUDGET = 16_000;
const BRIEF_LENGTH = 200;
const DETAILS = ['actual', 'diff', 'output', 'stderr'] as const;

/**
 * Puts an author's name, and the names of their own files, on a judgement that others may share.
 * This is where the engine's messages become words.
 */
export function present(
  problem: Problem,
  submission: Submission,
  staged: StagedSource[],
  judgement: Judgement,
): SubmissionResult {
  const { id, author, authorId, submittedAt, language, files } = submission;
  const { verdict, score, maxScore, groups } = judgement;
  const rename = renamer(staged);
  const placed = judgement.notes.map((note) => placeNote(note, staged, rename));
  const notes = [
    ...placed,
    ...(['CE', 'RTE', 'WA'].includes(verdict) ? hiddenCharacterNotes(files, placed) : []),
    ...unjudgedTests(judgement),
    ...submission.notes,
  ];
  const isCause = (note: Note<Message>): number => Number(note.code === 'compile-error');
  return inEnglish({
    id,
    author,
    authorId,
    files: files.map((file) => file.path),
    sourceHash: hashOf(files.map((file) => file.text)),
    submittedAt,
    problem: problem.id,
    language,
    verdict,
    score,
    maxScore,
    notes: notes.sort((a, b) => isCause(b) - isCause(a)),
    groups,
    tests: withinBudget(judgement.tests.map(withoutGiven), rename),
    ...(judgement.counterexample && { counterexample: renamed(judgement.counterexample, rename) }),
  });
}

/** The result of a submission that `error` kept from being judged. */
export function presentFailure(
  problem: Problem,
  submission: Submission,
  staged: StagedSource[],
  error: unknown,
): SubmissionResult {
  const { code, reason } =
    error instanceof JudgeError ? error : new JudgeError(explainSystemError(error));
  const judgement = withoutProgram(problem, 'JE', [{ code, message: reason }]);
  return present(problem, submission, staged, judgement);
}

type Rename = (message: Message) => Message;

function renamer(staged: StagedSource[]): Rename {
  if (staged.length === 0) return (message) => message;
  const paths = new Map(staged.map(({ name, file }) => [name, file.path]));
  const names = [...paths.keys()].map(escapeRegExp).join('|');
  const mention = new RegExp(
    `(?<![\\w./-])(?:(?:file://)?[\\w./-]*box/${SOURCES}/)?(${names})(?!\\w)`,
    'g',
  );
  return (message) =>
    mapQuoted(message, (text) =>
      text.replace(mention, (whole, name: string) => paths.get(name) ?? whole),
    );
}

function renamed(example: Counterexample<Message>, rename: Rename): Counterexample<Message> {
  if (!example.found) return example;
  const { sentence, message, stderr } = example;
  return {
    ...example,
    sentence: rename(sentence),
    message: rename(message),
    stderr: stderr && rename(stderr),
  };
}

function placeNote(
  { code, message, file, line }: Note<Message>,
  staged: StagedSource[],
  rename: Rename,
): Note<Message> {
  const source = staged.find(
    ({ name }) => file === `${SOURCES}/${name}` || file?.endsWith(`/${SOURCES}/${name}`),
  );
  return {
    code,
    message: rename(message),
    ...(source && { file: source.file.path, ...(line !== undefined && { line }) }),
  };
}

/** The test's own message may quote its input, which a note must not. */
function unjudgedTests({ tests }: Judgement): Note<Message>[] {
  const first = tests.find((test) => test.verdict === 'JE' && test.message !== '');
  if (!first) return [];
  const message = say('judge.test-not-judged', { group: first.group, name: first.name });
  return [{ code: 'judge-error', message }];
}

function withoutGiven(test: TestResult<Message>): TestResult<Message> {
  const result: TestResult<Message> & { given?: unknown } = { ...test };
  delete result.given;
  return result;
}

function withinBudget(tests: TestResult<Message>[], rename: Rename): TestResult<Message>[] {
  // Passed and failed tests have a budget each, so that what passing tests printed cannot crowd out a failure's details.
  const spent = { passed: 0, failed: 0 };
  return tests.map((test) => {
    if (test.message === '' && DETAILS.every((field) => test[field] === undefined)) return test;
    const account = test.verdict === 'AC' ? 'passed' : 'failed';
    const { actual, diff, output, stderr, ...rest } = test;
    const message = rename(test.message);
    if (spent[account] > DETAIL_BUDGET) {
      return {
        ...rest,
        message: shorten(message, BRIEF_LENGTH),
        ...(actual !== undefined && { actual: shorten(actual, BRIEF_LENGTH) }),
      };
    }
    spent[account] += [message, actual, diff, output, stderr]
      .map((text) => render(text ?? ''))
      .join('').length;
    return { ...test, message, ...(stderr !== undefined && { stderr: rename(stderr) }) };
  });
}
