/* Bubblewrap takes several times as long to lay out its mounts as the kernel takes to copy them. So
 * the process that it starts makes one sandbox after another from those mounts, and does nothing else.
 *
 * Each has a supervisor of its own, and its own namespaces for processes, mounts, the network and
 * IPC, with a new /proc and a new scratch folder. Its programs cannot see the process that made it.
 * The kernel has ended all of them before the next sandbox is made. */

#include <sys/mount.h>

#define REFUSED_STATUS 4

static int mount_anew(const char *scratch_bytes) {
  char options[64];
  snprintf(options, sizeof options, "mode=755,size=%s", scratch_bytes);
  return !mount("proc", "/proc", "proc", MS_RDONLY | MS_NOSUID | MS_NODEV | MS_NOEXEC, NULL) &&
         !mount("tmpfs", scratch_path, "tmpfs", MS_NOSUID | MS_NODEV, options) && !chdir(scratch_path);
}

/* Waits for a supervisor, and gives its exit status as a shell would. */
static int status_of(pid_t supervisor) {
  int status;
  if (waitpid(supervisor, &status, 0) < 0) die("wait");
  return WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
}

/* Returns in the first process of each sandbox, and says whether there was one before it. Where the
 * system refuses, as an AppArmor profile may, it returns in this process, for one sandbox only. */
static int make_sandboxes(const char *scratch_bytes) {
  int own = CLONE_NEWPID | CLONE_NEWNS | CLONE_NEWNET | CLONE_NEWIPC;
  for (int is_renewed = 0;; is_renewed = 1) {
    pid_t supervisor = syscall(SYS_clone, own | SIGCHLD, 0, 0, 0, 0);
    if (supervisor == 0) {
      if (!mount_anew(scratch_bytes)) _exit(REFUSED_STATUS);
      return is_renewed;
    }
    int status = supervisor < 0 ? REFUSED_STATUS : status_of(supervisor);
    if (status == REFUSED_STATUS && !is_renewed) return 0;
    if (status != RENEW_STATUS) _exit(status);
  }
}
