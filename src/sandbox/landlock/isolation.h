/* Isolation without namespaces or root, from three parts:
 *
 *   Landlock  decides which files a program may open, make or remove.              rules.h
 *   seccomp   denies whatever else would reach the host, or stops it for us.       calls.h
 *   ptrace    tells us of every process and thread, and kills them all if we die.  tracing.h
 *
 * The supervisor stays outside its programs' Landlock domain, so they can neither trace it nor open
 * its descriptors. Its arguments are the highest ABI to use, and then the rules. */

#include <elf.h>
#include <sys/ioctl.h>
#include <sys/ptrace.h>
#include <sys/uio.h>
#include <sys/user.h>

/* In this order: each uses those before it. */
#include "rules.h"
#include "calls.h"
#include "tasks.h"
#include "temporary-files.h"
#include "stopped-calls.h"
#include "tracing.h"
#include "disk-usage.h"

static int enter_sandbox(char **arguments) {
  (void)arguments;
  return 0;
}

static void set_up_isolation(char **arguments) {
  /* A child inherits being dumpable, without which we could not trace it. */
  if (drop_capabilities() || prctl(PR_SET_CHILD_SUBREAPER, 1) || prctl(PR_SET_DUMPABLE, 1)) die("set-up");
  set_up_rules(atoi(arguments[0]), arguments + 1);
  install_filter(1);
}

/* The child waits until it is traced, so that none of the program ever runs unwatched. */
static pid_t fork_program(uint32_t max_processes) {
  int gate[2];
  char byte = 0;
  refresh_ruleset();
  if (pipe2(gate, O_CLOEXEC)) return -1;
  pid_t pid = fork();
  if (pid == 0) {
    close(gate[1]);
    if (read(gate[0], &byte, 1) != 1) _exit(127);
    return 0;
  }
  if (pid > 0) {
    trace_program(pid, max_processes);
    allow_own_proc_files(pid);
    if (write(gate[1], &byte, 1) != 1) die("launch");
  }
  close(gate[0]);
  close(gate[1]);
  return pid;
}

static int confine_program(uint32_t max_processes) {
  (void)max_processes;
  /* This limit counts all of the user's processes, so `tasks.h` keeps the sandbox's own count. */
  set_limit(RLIMIT_NPROC, RLIM_INFINITY);
  return enforce_ruleset() || install_program_filter();
}
