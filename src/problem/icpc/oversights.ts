import { counted, showInvisible } from '../../model/text.ts';
import type { DataReading } from './data-tree.ts';
import { filesBelow } from './listing.ts';
import { VALIDATOR_FOLDERS } from './programs.ts';

const MAX_NAMED = 10;
const JUDGED = /^data\/(?:sample|secret)\//;
/** These test the validators. The drafts of 2025-09 had the plurals, and `bad` came before those. */
const FOR_VALIDATORS = /^data\/(?:invalid_inputs?|(?:in)?valid_outputs?|invalid_answers?|bad)\//;

/** What looks meant for judging, and by the format's rules has no part in it. */
export function oversights({ listing, validators }: DataReading): string[] {
  const leftOut = (name: string, why: string): string =>
    `${showInvisible(name)} is left out: ${why}.`;
  const tests = [
    ...listing.misnamed
      .filter((name) => JUDGED.test(name) && /\.in$|^[^.]*$/.test(name))
      .map((name) => leftOut(name, 'the format allows only letters, digits, _ . and - in a name')),
    ...filesBelow(listing, 'data')
      .filter((name) => /\.in$/i.test(name) && !FOR_VALIDATORS.test(name))
      .filter((name) => !JUDGED.test(name) || !name.endsWith('.in'))
      .map((name) => leftOut(name, 'a test lies in data/sample or data/secret, and ends in .in')),
  ];
  const alone = filesBelow(listing, 'data').filter(
    (name) => name.endsWith('.ans') && !listing.files.has(name.replace(/ans$/, 'in')),
  );
  const isUnused =
    validators.length === 0 &&
    VALIDATOR_FOLDERS.some((name) => filesBelow(listing, name).length > 0);
  return [
    ...tests.slice(0, MAX_NAMED),
    ...(tests.length > MAX_NAMED ? [`${tests.length - MAX_NAMED} more tests are left out.`] : []),
    ...alone.slice(0, 1).map((name) => {
      const others = alone.length > 1 ? `, like ${counted(alone.length - 1, 'more answer')}` : '';
      return leftOut(name, `it has no .in file${others}`);
    }),
    ...(isUnused
      ? ['Its output validator is not used, as problem.yaml does not say `validation: custom`.']
      : []),
  ];
}
