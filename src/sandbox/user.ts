import { chmodSync, chownSync, realpathSync, statSync } from 'node:fs';
import { dirname } from 'node:path';

/**
 * Whom root starts sandboxes as: `nobody`. Started by root, bubblewrap would keep its capabilities,
 * and the limit on processes would not apply. Anyone else starts them as themselves.
 */
export const sandboxUser =
  process.platform === 'linux' && process.getuid?.() === 0 ? { uid: 65534, gid: 65534 } : undefined;

/** Whether the sandbox's user can get to `path`, which root's own home folder forbids. */
export function isReachable(path: string): boolean {
  return closedOnWayTo(path).length === 0;
}

/** Of `path` and the folders above it, those that the sandbox's user may not enter or run, outermost first. */
export function closedOnWayTo(path: string): string[] {
  if (!sandboxUser) return [];
  const closed: string[] = [];
  for (let step = realpathSync(path); step !== dirname(step); step = dirname(step)) {
    const { mode, uid, gid } = statSync(step);
    const shift = uid === sandboxUser.uid ? 6 : gid === sandboxUser.gid ? 3 : 0;
    if (((mode >> shift) & 1) === 0) closed.unshift(step);
  }
  return closed;
}

/** Opens a folder of ours to the sandbox's user and to no other. */
export function shareWithSandbox(folder: string, access: 'read' | 'write'): void {
  if (!sandboxUser) return;
  try {
    chownSync(folder, 0, sandboxUser.gid);
  } catch {
    // A container may have no such group. It then has no sandbox either, and may do without.
    return;
  }
  chmodSync(folder, access === 'read' ? 0o750 : 0o770);
}
