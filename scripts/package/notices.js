import fs from 'node:fs';
import { join } from 'node:path';
import { root } from '../setup/programs.js';

const HEADING = 'The scripts in this folder contain code of these packages, under their licences.';
const RULE = `\n\n${'-'.repeat(80)}\n\n`;

/**
 * @param {string[]} files Those that were bundled, relative to the root.
 * @returns {string} The licence of each package that they belong to.
 */
export function notices(files) {
  const folders = files.flatMap(
    (file) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(file)?.[0] ?? [],
  );
  const texts = [...new Set(folders)].map((folder) => noticeOf(join(root, folder)));
  return `${[HEADING, ...new Set(texts.sort())].join(RULE)}\n`;
}

/** @param {string} folder */
function noticeOf(folder) {
  const read = (/** @type {string} */ name) => fs.readFileSync(join(folder, name), 'utf8').trim();
  const { name, version, license } = JSON.parse(read('package.json'));
  const texts = fs.readdirSync(folder).filter((file) => /^(licen[cs]e|copying|notice)/i.test(file));
  if (texts.length === 0) throw new Error(`${name} is bundled, but has no licence file to ship.`);
  return [`${name} ${version} (${license})`, ...texts.map(read)].join('\n\n');
}
