// A WebAssembly module can reach nothing but its imports, so this list is the isolation. Whatever
// is not named here is closed, which covers the bridges to JavaScript and any that a later
// swipl-wasm may add.
import type { Import } from './emscripten.ts';

/** They work on the module's own memory, or read its own file system. */
const HARMLESS = names(`
  invoke emscripten_throw_longjmp abort_js emscripten_get_heap_max munmap_js
  environ_get environ_sizes_get localtime_js mktime_js tzset_js
  fd_close fd_fdstat_get fd_read fd_seek fd_write
  syscall_faccessat syscall_fcntl64 syscall_fstat64 syscall_getcwd syscall_getdents64
  syscall_getuid32 syscall_ioctl syscall_lstat64 syscall_newfstatat syscall_poll
  syscall_poll_nonblocking syscall_readlinkat syscall_stat64`);

/** They change that file system, which a restored memory does not undo. */
const CHANGING = names(`
  syscall_chdir syscall_chmod syscall_dup3 syscall_ftruncate64 syscall_linkat syscall_mkdirat
  syscall_renameat syscall_rmdir syscall_symlinkat syscall_umask syscall_unlinkat syscall_utimensat`);

const WRITE_CREATE_OR_TRUNCATE = 0o1103;
const SLEEP_STEP_MS = 0.25;

/** The world as the module sees it. A hook may throw, which unwinds the module's whole stack. */
export interface Hooks {
  changedFiles(): void;
  isDevice(fd: number): boolean;
  clockMs(): number;
  sleep(ms: number): void;
  store64(address: number, value: bigint): void;
  beforeGrowing(toBytes: number): void;
  exit(code: number): never;
  refuse(): never;
}

export function confine(original: Import, hooks: Hooks): Import {
  const name = original.name.replace(/^_+/, '').replace(/^invoke_[a-z]+$/, 'invoke');
  const call = original as (...args: number[]) => number;
  if (HARMLESS.has(name)) return original;
  if (CHANGING.has(name)) {
    return (...args: number[]) => {
      hooks.changedFiles();
      return call(...args);
    };
  }
  switch (name) {
    case 'syscall_openat':
      return (folder: number, path: number, flags: number, mode: number) => {
        const fd = call(folder, path, flags, mode);
        if (flags & WRITE_CREATE_OR_TRUNCATE && !hooks.isDevice(fd)) hooks.changedFiles();
        return fd;
      };
    case 'emscripten_resize_heap':
      return (bytes: number) => {
        hooks.beforeGrowing(bytes >>> 0);
        return call(bytes);
      };
    case 'clock_time_get':
      return (_clock: number, _precision: bigint, address: number) => {
        hooks.store64(address, BigInt(Math.round(hooks.clockMs() * 1e6)));
        return 0;
      };
    case 'emscripten_date_now':
      return () => hooks.clockMs();
    // To sleep, the module spins on this clock. So reading it is what moves it on.
    case 'emscripten_get_now': {
      let nowMs = 0;
      return () => {
        hooks.sleep(SLEEP_STEP_MS);
        return (nowMs += SLEEP_STEP_MS);
      };
    }
    case 'exitJS':
      return (status: number) => hooks.exit(status & 0xff);
    default:
      return () => hooks.refuse();
  }
}

function names(list: string): Set<string> {
  return new Set(list.trim().split(/\s+/));
}
