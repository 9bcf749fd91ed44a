import fs from 'node:fs';
import { join } from 'node:path';
import { abandonedIn, ownedName } from '../files/owner.ts';
import type { ReportOutline } from '../model/outline.ts';
import { KEPT_FILES, REPORT_FILES, writing } from './folder.ts';
import { readStoredReport } from './stored.ts';

const DRAFT = '.draft-';

interface KeptReport {
  /** Where it is now, relative to the folder of reports. */
  folder: string;
  /** Undefined if it is damaged, or of a later format. */
  report: ReportOutline | undefined;
}

/** Copies the report that a folder holds, if any, to a sub-folder that no later run changes. */
export function keepEarlierReport(out: string): KeptReport | undefined {
  const file = join(out, REPORT_FILES.json);
  if (!fs.existsSync(file)) return undefined;
  const parent = join(out, KEPT_FILES.earlier);
  return writing(parent, () => {
    const report = readStoredReport(file);
    const made = report ? new Date(report.createdAt) : fs.statSync(file).mtime;
    const name = made.toISOString().replaceAll(':', '-');
    // It is there already if the run that copied it was interrupted before it had replaced it.
    if (!fs.existsSync(join(parent, name))) copyWhole(out, parent, name);
    return { folder: `${KEPT_FILES.earlier}/${name}`, report };
  });
}

function copyWhole(out: string, parent: string, name: string): void {
  fs.mkdirSync(parent, { recursive: true });
  for (const leftover of abandonedIn(parent, DRAFT)) fs.rmSync(leftover, { recursive: true });
  const draft = join(parent, ownedName(DRAFT));
  fs.mkdirSync(draft);
  for (const file of [...Object.values(REPORT_FILES), KEPT_FILES.gradebook]) {
    if (!fs.existsSync(join(out, file))) continue;
    fs.copyFileSync(join(out, file), join(draft, file), fs.constants.COPYFILE_FICLONE);
  }
  keepPages(join(out, KEPT_FILES.pages), join(draft, KEPT_FILES.pages));
  fs.renameSync(draft, join(parent, name));
}

/** `index.html` links to them. A page is only ever replaced whole, so a hard link keeps it for free. */
function keepPages(from: string, to: string): void {
  if (!fs.statSync(from, { throwIfNoEntry: false })?.isDirectory()) return;
  fs.mkdirSync(to);
  for (const entry of fs.readdirSync(from, { withFileTypes: true })) {
    if (!entry.isFile() || !entry.name.endsWith('.html')) continue;
    try {
      fs.linkSync(join(from, entry.name), join(to, entry.name));
    } catch {
      // Not every file system has links.
      fs.copyFileSync(join(from, entry.name), join(to, entry.name));
    }
  }
}
