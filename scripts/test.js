// `npm test`: every check there is. Its arguments go to Vitest.
import { ensureNode24 } from './package/node24.js';
import { ensureNpmPackages } from './setup/npm-packages.js';
import { run, runNpm } from './setup/programs.js';
import { ensureSystemPackages } from './setup/system-packages.js';
import { testingTools } from './setup/tools.js';

ensureNpmPackages();
if (!(await ensureSystemPackages(testingTools))) {
  console.error('The tests use the real tools, and cannot run without them.');
  process.exit(1);
}
const node24 = ensureNode24();
if ('fault' in node24) {
  console.error(node24.fault);
  process.exit(1);
}

process.exitCode =
  runNpm(['run', 'lint']) ||
  run(process.execPath, ['bin/judge.js', 'verify']) ||
  run(process.execPath, ['node_modules/vitest/vitest.mjs', 'run', ...process.argv.slice(2)]);
