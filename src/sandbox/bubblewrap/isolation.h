/* Under bubblewrap, namespaces do the work. The supervisor is PID 1, so it cannot be signalled from
 * inside, /proc lists just its programs, and they all die with it. The scratch folder is a tmpfs.
 * The only argument is its size, which is given if the sandbox may be renewed. */

#include "renewal.h"

/* Where the kernel's listing of /proc turns from its own files to the processes. */
#define FIRST_PROCESS_ENTRY 256

static int enter_sandbox(char **arguments) { return arguments[0] && make_sandboxes(arguments[0]); }

static void set_up_isolation(char **arguments) {
  (void)arguments;
  /* Anywhere else, kill(-1) and the wiping of /tmp would reach the user's own things. */
  errno = EPERM;
  if (getpid() != 1) die("not PID 1 of a sandbox");
  /* Only making sandboxes needs capabilities. This ends at the first number that the kernel lacks. */
  for (int capability = 0; !prctl(PR_CAPBSET_DROP, capability);) capability++;
  if (drop_capabilities() || prctl(PR_SET_DUMPABLE, 0)) die("set-up");
  scratch_has_mounts = 1;
  install_filter(0);
}

static pid_t fork_program(uint32_t max_processes) {
  (void)max_processes;
  return fork();
}

static int confine_program(uint32_t max_processes) {
  set_limit(RLIMIT_NPROC, max_processes + 2); /* We and the process that made us count too. */
  return 0;
}

static pid_t next_process(void) {
  for (struct dirent *entry; (entry = readdir(proc));) {
    pid_t pid = atoi(entry->d_name);
    if (pid > 1) return pid;
  }
  seekdir(proc, FIRST_PROCESS_ENTRY);
  return 0;
}

static pid_t next_ended(int *status, struct rusage *usage) { return wait4(-1, status, WNOHANG | __WALL, usage); }

static void kill_all(void) { kill(-1, SIGKILL); }

static pid_t next_killed(struct rusage *usage) { return wait4(-1, NULL, __WALL, usage); }

static int64_t scratch_kib(void) {
  struct statfs usage;
  if (fstatfs(scratch, &usage)) die("statfs");
  return (usage.f_blocks - usage.f_bfree) * usage.f_bsize / 1024 + usage.f_files - usage.f_ffree - 1;
}
