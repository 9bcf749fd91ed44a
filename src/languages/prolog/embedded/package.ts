import fs from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { hashOf } from '../../../files/hash.ts';
import { JudgeError } from '../../../model/errors.ts';
import type { Toolchain } from '../../language.ts';

/** Where swipl-wasm is installed. */
export function packageFolder(): string {
  try {
    return dirname(createRequire(import.meta.url).resolve('swipl-wasm/package.json'));
  } catch {
    const cause = 'Prolog cannot be judged: the npm package swipl-wasm is missing.';
    throw new JudgeError(
      `${cause} Install the judge again, with its dependencies.`,
      'missing-toolchain',
    );
  }
}

export function embeddedToolchain(): Toolchain {
  const manifest = fs.readFileSync(join(packageFolder(), 'package.json'), 'utf8');
  const { version } = JSON.parse(manifest) as { version: string };
  return {
    version: `SWI-Prolog on WebAssembly (swipl-wasm ${version})`,
    program: 'swipl-wasm',
    // A state is a copy of the memory, laid out by this build of the judge.
    identity: hashOf('swipl-wasm', version, BUILD_ID),
    visible: [],
  };
}
