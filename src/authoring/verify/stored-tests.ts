// The checks that need no complete problem: inputs, generators and the stored answers.
import { isDeepStrictEqual } from 'node:util';
import { hashOf } from '../../files/hash.ts';
import { counted } from '../../model/text.ts';
import type { Input } from '../../model/values.ts';
import { checkedQuestion, type Draft, type Question } from '../../problem/draft.ts';
import type { DraftGroup } from '../../problem/groups.ts';
import { openReference } from '../../problem/reference-runner.ts';
import { someOf } from '../../report/terminal/layout.ts';
import { findUpdates, type Update } from '../fresh-tests.ts';
import { noting } from './faults.ts';
import { type Check, checked, error, type Finding, skipped, warning } from './result.ts';

const NAMES_SHOWN = 5;
const STALE: Record<Update['kind'], string> = {
  added: 'not generated yet',
  regenerated: 'generated differently now',
  answered: 'without an answer',
  corrected: 'with an answer that the reference refuses',
  removed: 'generated, but without a recipe',
};

export async function checkInputs(draft: Draft): Promise<Check> {
  const findings: Finding[] = [];
  let count = 0;
  for (const group of draft.groups) {
    for (const test of group.tests) {
      count++;
      await noting(findings, () => checkedQuestion(draft, test), `in ${group.name}/${test.name}`);
    }
  }
  const rules = [
    ...(draft.spec.input ? ['`input`'] : []),
    ...(draft.reference?.module.exports.includes('validate') ? ['validate()'] : []),
  ];
  return rules.length === 0 && findings.length === 0
    ? skipped('inputs', 'there is no `input` or validate() to hold them to')
    : checked(
        'inputs',
        `${counted(count, 'input')} held to ${rules.join(' and ') || 'the format'}`,
        findings,
      );
}

/** A later group may well repeat a test of an earlier one, as subtasks do; its own group may not. */
export async function checkDistinct(draft: Draft): Promise<Check> {
  const findings: Finding[] = [];
  const seen = new Map<string, { group: DraftGroup; name: string }>();
  for (const group of draft.groups) {
    for (const test of group.tests) {
      const question = await noting([], () => checkedQuestion(draft, test));
      if (!question) continue;
      const identity = identityOf(question);
      const twin = seen.get(identity);
      if (twin?.group !== group) seen.set(identity, { group, name: test.name });
      if (!twin) continue;
      const { message } = draft.yaml.fault(
        test.path,
        `${group.name}/${test.name} has the same input as ${twin.group.name}/${twin.name}`,
        test.generated
          ? 'Give its recipe another seed, or larger inputs.'
          : 'Change or remove one.',
      );
      findings.push((twin.group === group ? error : warning)(message));
    }
  }
  return checked('distinct', counted(seen.size, 'different input'), findings);
}

/** The second run is in another thread and backwards, which shows state that is kept between calls. */
export async function checkGenerators({ reference, groups, yaml }: Draft): Promise<Check> {
  const orders = groups.flatMap((group) => group.orders);
  if (!reference || orders.length === 0) return skipped('generators', 'no test is generated');
  const findings: Finding[] = [];
  async function generateAll(
    backwards: boolean,
    code: Parameters<typeof openReference>[0],
  ): Promise<Input[]> {
    const runner = openReference(code);
    const inputs: Input[] = [];
    try {
      for (const { seed, index, options } of backwards ? orders.toReversed() : orders) {
        inputs.push(await runner.generate(seed, index, options));
      }
    } finally {
      await runner.close();
    }
    return backwards ? inputs.reverse() : inputs;
  }
  await noting(findings, async () => {
    const first = await generateAll(false, reference.module);
    const second = await generateAll(true, reference.module);
    const unsteady = orders.filter((_, at) => !isDeepStrictEqual(first[at], second[at]));
    if (!unsteady[0]) return;
    const names = unsteady.map(({ name }) => name);
    throw yaml.fault(
      unsteady[0].path,
      `the same seed gave another input the second time, for ${someOf(names, NAMES_SHOWN)}`,
      'Take all randomness from `random`, read no clock, and keep nothing between calls.',
    );
  });
  return checked('generators', `${counted(orders.length, 'test')} generated twice`, findings);
}

export async function checkAnswers(draft: Draft): Promise<Check> {
  if (draft.reference && !draft.reference.module.exports.includes('solve')) {
    return skipped('answers', 'a kit has no solve()');
  }
  const findings: Finding[] = [];
  const stale: { kind: Update['kind']; title: string }[] = [];
  for (const group of draft.groups) {
    for (const update of (await noting(findings, () => findUpdates(draft, group))) ?? []) {
      const name = update.kind === 'added' ? update.name : update.test.name;
      stale.push({ kind: update.kind, title: `${group.name}/${name}` });
    }
  }
  for (const [kind, label] of Object.entries(STALE)) {
    const titles = stale.filter((each) => each.kind === kind).map(({ title }) => title);
    if (titles.length === 0) continue;
    const cause = `${counted(titles.length, 'test')} ${label}: ${someOf(titles, NAMES_SHOWN)}`;
    findings.push(error(cause, `If the reference is right, run judge regen ${draft.yaml.file}`));
  }
  return draft.reference || findings.length > 0
    ? checked('answers', 'every test made and solved afresh', findings)
    : skipped('answers', 'there is no reference, so only the solutions vouch for them');
}

/** Blanks count, since a test may be about them. */
function identityOf({ input, stdin }: Question): string {
  const inOrder = (_key: string, value: unknown): unknown =>
    typeof value === 'object' && value !== null && !Array.isArray(value)
      ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
      : value;
  return hashOf(JSON.stringify(input, inOrder), stdin?.replaceAll('\r\n', '\n').replace(/\n$/, ''));
}
