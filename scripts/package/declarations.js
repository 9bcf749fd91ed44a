import { join } from 'node:path';
import { rollup } from 'rollup';
import { dts } from 'rollup-plugin-dts';
import { root } from '../setup/programs.js';

/** Merges with Node's or the DOM's, and lets a project that has neither compile. */
const GLOBALS = 'declare global {\n    interface AbortSignal {}\n}\n';

/** @returns {Promise<string>} The types of what `src/index.ts` exports, and of nothing else. */
export async function declarations() {
  const bundle = await rollup({
    input: join(root, 'src/index.ts'),
    plugins: [dts({ tsconfig: join(root, 'tsconfig.json'), compilerOptions: { noCheck: true } })],
  });
  const { output } = await bundle.generate({ format: 'es' });
  return `${GLOBALS}\n${output[0].code}`;
}
