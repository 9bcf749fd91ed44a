import { languageOfFile, languagesOf } from '../../languages/registry.ts';
import { atom, indicator } from '../../languages/prolog/terms.ts';
import type { CallPattern, ErlangCall, Problem, PrologCall } from '../../model/problem.ts';
import { readStarters } from '../../problem/starters.ts';

const PYTHON = `import sys

text = sys.stdin.read()
# Work out the answer from the text, and print it.
`;

/** The problem's own starter files by name, and one for each called language that has none. */
export function starterFiles(problem: Problem): Map<string, string> {
  const files = readStarters(problem);
  const known = languagesOf(problem);
  const covered = new Set([...files.keys()].map((name) => languageOfFile(name, known)?.id));
  const { prolog, erlang } = problem.calls;
  const stem = erlang?.module.replace(/[^\w@-]/g, '_') ?? 'solution';
  if (prolog && !covered.has('prolog')) files.set(`${stem}.pl`, prologStarter(prolog));
  if (erlang && !covered.has('erlang')) files.set(`${stem}.erl`, erlangStarter(erlang));
  if (files.size === 0 && languageOfFile('solution.py', known)) files.set('solution.py', PYTHON);
  return files;
}

function prologStarter({ goal, facts, answer }: PrologCall): string {
  const given = facts.map((fact) => `% The judge adds ${indicator(fact)}, so do not define it.\n`);
  if (answer?.solutions) given.push('% Give every solution, one at a time, on backtracking.\n');
  const head = goal.args.length === 0 ? atom(goal.name) : `${atom(goal.name)}(${parameters(goal)})`;
  return `${given.join('')}${head} :-\n    % Replace this with your solution.\n    fail.\n`;
}

function erlangStarter({ module, function: call, answer }: ErlangCall): string {
  const name = atom(call.name);
  return [
    `-module(${atom(module)}).`,
    `-export([${name}/${call.args.length}]).`,
    '',
    ...(answer?.solutions ? ['%% Return the list of all solutions.'] : []),
    `${name}(${parameters(call)}) ->`,
    '    %% Replace this with your solution.',
    '    erlang:error(not_written).\n',
  ].join('\n');
}

/** With the underscore that tells either compiler that they are not used yet. */
function parameters({ args }: CallPattern): string {
  const words = args.map(({ field }) => field.replace(/\W/g, '_'));
  return words.map((word) => `_${word.charAt(0).toUpperCase()}${word.slice(1)}`).join(', ');
}
