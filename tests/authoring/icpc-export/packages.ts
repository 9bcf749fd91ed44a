import { join } from 'node:path';
import { exportIcpcPackage } from '../../../src/authoring/icpc-export/export.ts';
import { folderWith } from '../../support/folders.ts';

/** Exports a problem into a new folder. */
export async function exported(problem: string) {
  const out = join(folderWith(), 'package');
  return { out, ...(await exportIcpcPackage(problem, out)) };
}
