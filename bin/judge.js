#!/usr/bin/env node
const NOT_JUDGED = 3;

/** @param {string} message */
function giveUp(message) {
  console.error(`error: ${message}`);
  process.exit(NOT_JUDGED);
}

if (!process.getBuiltinModule) {
  giveUp(`Node ${process.versions.node} is too old.\n  Install Node 20.19, 22.13 or a later one.`);
}
const { existsSync } = process.getBuiltinModule('node:fs');
const has = (/** @type {string} */ path) => existsSync(new URL(`../${path}`, import.meta.url));

// An installed package ships its bundle; only a checkout has the build script.
if (has('scripts/build.js')) {
  const { buildIfStale } = await import('../scripts/build.js');
  await buildIfStale().catch((error) => {
    if (has('node_modules/commander')) throw error;
    giveUp("this checkout's packages are not installed.\n  Run `npm ci` in it.");
  });
} else if (!has('dist/cli.js')) {
  giveUp('quadro-judge was installed without being built.\n  Install it without --ignore-scripts.');
}
await import('../dist/cli.js');
