// To prepare a package from git, npm runs `npm install` in a temporary clone. Under `--global` that
// second npm (10 and 11 alike) is global too: instead of installing the clone's packages, it sets
// aside the folder that the first is filling, and puts a link to the clone there. The clone is then
// deleted. This undoes that, and touches nothing but that one folder.
import fs from 'node:fs';
import { dirname, join } from 'node:path';
import { root } from '../setup/programs.js';
import { ensureBuildPackages } from './build-packages.js';

const NAME = 'quadro-judge';

/** @returns {string | undefined} Where the package is being installed, if that is such a link. */
export function findStrayLink() {
  const { _PACOTE_NO_PREPARE_: isFromGit, npm_config_global_prefix: prefix } = process.env;
  if (!isFromGit || !prefix) return undefined;
  const lib = process.platform === 'win32' ? '' : 'lib';
  const place = join(prefix, lib, 'node_modules', NAME);
  const leadsHere = fs.existsSync(place) && fs.realpathSync(place) === fs.realpathSync(root);
  return leadsHere && fs.lstatSync(place).isSymbolicLink() ? place : undefined;
}

/** @param {string} link Becomes a folder with the dependencies, into which npm unpacks the rest. */
export function installInPlaceOf(link) {
  const aside = fs.readdirSync(dirname(link)).find((name) => name.startsWith(`.${NAME}-`));
  fs.unlinkSync(link);
  if (aside !== undefined) fs.renameSync(join(dirname(link), aside), link);
  ensureBuildPackages();
  // What the first npm unpacked while the link was there is lost, so none of it can be relied on.
  /** @type {{ packages: Record<string, { dev?: true }> }} */
  const { packages } = JSON.parse(fs.readFileSync(join(root, 'package-lock.json'), 'utf8'));
  for (const [path, { dev }] of Object.entries(packages)) {
    if (path === '' || dev || !fs.existsSync(join(root, path))) continue;
    fs.rmSync(join(link, path), { recursive: true, force: true });
    fs.cpSync(join(root, path), join(link, path), { recursive: true, verbatimSymlinks: true });
  }
}
