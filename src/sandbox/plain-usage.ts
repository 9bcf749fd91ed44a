// What an unsandboxed process has used, as far as the system will tell Node.
import fs from 'node:fs';

const MS_PER_TICK = 10;

export interface Usage {
  cpuMs: number;
  memoryKiB: number;
  /** Running, ready to, or sleeping by the clock, as against waiting for another program. */
  atWork: boolean;
}

/** Of the one process, where there is a `/proc` to ask. */
export function readUsage(pid = 0): Usage | undefined {
  const read = (name: string): string => fs.readFileSync(`/proc/${pid}/${name}`, 'latin1');
  try {
    const stat = read('stat');
    const fields = stat.slice(stat.lastIndexOf(')')).split(' ');
    const peak = /VmHWM:\s*(\d+)/.exec(read('status'))?.[1];
    if (peak === undefined) return undefined;
    return {
      cpuMs: fields.slice(12, 16).reduce((sum, ticks) => sum + Number(ticks), 0) * MS_PER_TICK,
      memoryKiB: Number(peak),
      atWork: fields[1] !== 'S' || read('wchan').includes('nanosleep'),
    };
  } catch {
    return undefined;
  }
}
