import { judgeFiles, problemFrom } from './judging.ts';

/** A problem that calls `f` on the numbers 1, 2, …, and expects these answers, written as YAML. */
export function valueYaml(answers: string[], { top = '', prolog = '{}', erlang = '{}' } = {}) {
  const tests = answers.map(
    (answer, at) => `      - { input: { n: ${at + 1} }, stdin: "${at + 1}", expected: ${answer} }`,
  );
  return `format: 1
limits: { time: 5s }
input: { n: { type: integer } }
answer: value
${top}
call:
  prolog: { goal: "f($n, $answer)", fields: { answer: ${prolog} } }
  erlang: { function: "m:f($n)", fields: { answer: ${erlang} } }
groups:
  - name: all
    visible: true
    scoring: per-test
    tests:
${tests.join('\n')}
`;
}

/** Programs that answer the nth test with the nth piece of code. In Prolog it is a goal that binds `A`. */
export const PROGRAMS = {
  prolog: (goals: string[]) => ({
    'a.pl': goals.map((goal, at) => `f(${at + 1}, A) :- ${goal}.\n`).join(''),
  }),
  erlang: (bodies: string[]) => ({
    'm.erl': `-module(m). -export([f/1]).\n${bodies.map((body, at) => `f(${at + 1}) -> ${body}`).join(';\n')}.\n`,
  }),
  python: (texts: string[]) => ({ 'a.py': `print(${JSON.stringify(texts)}[int(input()) - 1])\n` }),
};

/** Each row is the expected answer, the code that answers, and the result: `AC`, or a verdict and its message. */
export async function resultsOf(language: string, rows: string[][], options = {}, files = {}) {
  const yaml = valueYaml(
    rows.map(([expected]) => expected),
    options,
  );
  const program = PROGRAMS[language](rows.map(([, code]) => code));
  const { tests } = await judgeFiles(problemFrom(yaml, files), program, {
    embedded: options.embedded,
  });
  return rows.map(([expected, code], at) => [
    expected,
    code,
    `${tests[at].verdict} ${tests[at].message}`.trim(),
  ]);
}
