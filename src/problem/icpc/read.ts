import { resolve } from 'node:path';
import { hashOf } from '../../files/hash.ts';
import type { IcpcRules } from '../../model/icpc.ts';
import type { Problem } from '../../model/problem.ts';
import { showInvisible } from '../../model/text.ts';
import { problemIdOf } from '../locate.ts';
import { readData2025 } from './data-2025.ts';
import { openScanner } from './data-files.ts';
import { readLegacyData } from './data-legacy.ts';
import type { DataReading, DataTree } from './data-tree.ts';
import { testPathsOf } from './groups.ts';
import { iniValue, readSpace, readTiming, readValidatorLimits, type Timing } from './limits.ts';
import { faultIn, filesBelow, type Listing, namesIn } from './listing.ts';
import { type Metadata, readMetadata } from './metadata.ts';
import { readPackageText, wordsOf } from './package-yaml.ts';
import { languageIdOf } from './program-language.ts';
import { readIncluded, readOutputValidators } from './programs.ts';
import { type Jury, readJury, timedSolutions } from './solutions.ts';
import { readTests } from './tests.ts';
import { DEFAULT_TIME_LIMIT_MS, withTime } from './time-limit.ts';

/** A package as a problem, with what only `verify` needs. */
export interface Package extends DataReading {
  problem: Problem & { icpc: IcpcRules };
  tree: DataTree;
  timing: Timing;
  jury: Jury;
  /** The names of the test files that were not saved as the format asks. */
  cleaned: string[];
}

export async function readPackage(file: string, listing: Listing): Promise<Package> {
  const metadata = readMetadata(listing);
  const validators = readOutputValidators(listing, metadata);
  const reading: DataReading = { listing, metadata, validators, notes: [] };
  const tree = readData(reading);
  const scanner = openScanner(resolve(file));
  const { groups, files, cleaned } = await readTests(reading, tree, scanner);
  scanner.save();

  const timing = readTiming(listing, metadata);
  const { statedMs, multiplier, resolutionMs } = timing;
  const jury = readJury(listing, metadata, testPathsOf(tree.root));
  const limits = withTime(readSpace(metadata), statedMs ?? DEFAULT_TIME_LIMIT_MS);
  const codes = wordsOf(metadata.spec.languages ?? 'all');
  const { code: codeKiB } = metadata.spec.limits ?? {};
  const rules: Omit<IcpcRules, 'statement' | 'notes'> = {
    version: metadata.version,
    interactive: metadata.interactive,
    validators,
    validatorLimits: readValidatorLimits(metadata),
    data: tree.root,
    timeLimit:
      statedMs === undefined
        ? { state: 'open', multiplier, resolutionMs, solutions: timedSolutions(jury.solutions) }
        : { state: 'settled', origin: null },
    included: readIncluded(listing, metadata),
    languages: codes.includes('all') ? null : codes.map(languageIdOf),
    codeBytes: codeKiB === undefined ? null : codeKiB * 1024,
  };
  const id = problemIdOf(file);
  const problem: Package['problem'] = {
    id,
    title: titleOf(listing, metadata) ?? id,
    file: resolve(file),
    hash: hashOf(limits, rules, groups),
    limits,
    fields: null,
    answer: 'text',
    compare: { mode: 'tokens' },
    calls: {},
    tokens: { true: 'yes', false: 'no', none: null },
    reference: null,
    search: [],
    groups,
    files,
    icpc: {
      ...rules,
      statement: listing.files.get(statementIn(listing, 'md') ?? '')?.path ?? null,
      notes: [...new Set([...reading.notes, ...oversights(reading)])],
    },
  };
  return { ...reading, problem, tree, timing, jury, cleaned };
}

function readData(reading: DataReading): DataTree {
  const { listing, metadata } = reading;
  const names = filesBelow(listing, 'data');
  if (!names.some((name) => /^data\/secret\/.*\.in$/.test(name))) {
    const mend =
      'A problem.yaml without `format: 1` is an ICPC package, whose tests are .in and .ans files there.';
    throw faultIn(listing, 'data/secret', 'has no tests', mend);
  }
  const [old, current] = ['testdata', 'test_group'].map((stem) =>
    names.find((name) => name.endsWith(`/${stem}.yaml`)),
  );
  if (current !== undefined && metadata.version === 'legacy') {
    const mend = 'Add `problem_format_version: 2025-09` to problem.yaml, or use testdata.yaml.';
    throw faultIn(listing, current, 'is not part of a legacy package', mend);
  }
  if (current !== undefined && old !== undefined) {
    throw faultIn(
      listing,
      old,
      `cannot be used together with ${current}`,
      'Keep to test_group.yaml.',
    );
  }
  // The drafts of 2025-09 still had testdata.yaml.
  const isLegacy = metadata.version === 'legacy' || old !== undefined;
  return isLegacy ? readLegacyData(reading) : readData2025(reading);
}

/** What looks meant for judging, and by the format's rules has no part in it. */
function oversights({ listing, validators }: DataReading): string[] {
  const misnamed = listing.misnamed.filter((name) =>
    /^data\/(?:sample|secret)\/(?:.*\.in|[^.]*)$/.test(name),
  );
  const shipped = ['output_validators', 'output_validator'].flatMap((name) =>
    filesBelow(listing, name),
  );
  return [
    ...misnamed
      .slice(0, 10)
      .map(
        (name) =>
          `${showInvisible(name)} is left out: the format allows only letters, digits, _ . and - in a name.`,
      ),
    ...(misnamed.length > 10
      ? [`${misnamed.length - 10} more tests are left out for their names.`]
      : []),
    ...(validators.length === 0 && shipped.length > 0
      ? ['Its output validator is not used, as problem.yaml does not say `validation: custom`.']
      : []),
  ];
}

function titleOf(listing: Listing, { spec: { name } }: Metadata): string | undefined {
  const stated = typeof name === 'object' ? (name.en ?? Object.values(name)[0]) : name;
  if (stated) return stated;
  const tex = readPackageText(listing, statementIn(listing, 'tex') ?? '') ?? '';
  const named = /^%% *plainproblemname:(.*)/m.exec(tex) ?? /\\problemname\{([^{}\n]+)\}/.exec(tex);
  return named?.[1]?.trim() ?? iniValue(listing, 'name');
}

/** The English one, if there is one. */
function statementIn(listing: Listing, ending: string): string | undefined {
  const names = ['statement', 'problem_statement']
    .flatMap((folder) => namesIn(listing, folder))
    .filter((name) => name.includes('/problem.') && name.endsWith(`.${ending}`));
  return names.find((name) => /\/problem(?:\.en)?\.\w+$/.test(name)) ?? names[0];
}
