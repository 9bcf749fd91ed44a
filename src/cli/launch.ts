// Starts the command, which is bundled as one script, from the bytecode that V8 made of it in an
// earlier run. Parsing it anew would take a third of a quick command's time. Node's own compile
// cache needs Node 22, and keeps no function that is compiled after a file has loaded.
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { fileURLToPath } from 'node:url';
import { setFlagsFromString } from 'node:v8';
import { Script } from 'node:vm';
import { openByteCache } from '../files/cache/values.ts';
import { hashOf } from '../files/hash.ts';

type CommandScript = (require: NodeJS.Require, url: string) => void;

/**
 * By Node's major version, how to make V8 optimise a function only after twenty times the usual
 * use. It would spend a tenth of a small class's CPU time on functions that are soon done with.
 */
const OPTIMISE_LATER: Partial<Record<number, string>> = {
  20: '--interrupt-budget=1350000',
  22: '--invocation-count-for-turbofan=60000',
  24: '--invocation-count-for-turbofan=60000 --invocation-count-for-maglev=8000',
};

// V8 refuses bytecode that was made under other flags. So the flags are set before ours is read,
// and after Node's own, for the modules that most commands need.
for (const name of ['child_process', 'fs/promises', 'tty', 'worker_threads'])
  process.getBuiltinModule(name);
setFlagsFromString(OPTIMISE_LATER[parseInt(process.versions.node)] ?? '');

const url = new URL(COMMAND_SCRIPT, import.meta.url);
const cache = openByteCache('bytecode');
// Only functions that have run have bytecode, so each command keeps its own, and its help too.
const [command, ...rest] = process.argv.slice(2);
const asksForHelp = rest.includes('--help') || rest.includes('-h');
const key = hashOf(COMMAND_SCRIPT, process.version, process.arch, command, asksForHelp);

const script = new Script(readFileSync(url, 'latin1'), {
  filename: fileURLToPath(url),
  cachedData: cache.get(key),
});
if (script.cachedDataRejected !== false) {
  process.once('exit', (status) => {
    // A higher status means that the command stopped early.
    if (status <= 1) cache.set(key, script.createCachedData());
  });
}
(script.runInThisContext() as CommandScript)(createRequire(url), url.href);
