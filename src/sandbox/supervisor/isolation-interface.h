/* What the supervisor needs of an isolation. Each backend's `isolation.h` defines these. */

/* Called before anything of the sandbox's is opened, with the arguments that follow the supervisor's
 * own. It may return in one new process after another, and says whether this one follows a RENEW. */
static int enter_sandbox(char **arguments);

/* Called once in that process, with the same arguments. Dies if it cannot isolate. */
static void set_up_isolation(char **arguments);

/* As `fork`. The child calls `confine_program` before its exec, and gives up unless that returns 0. */
static pid_t fork_program(uint32_t max_processes);
static int confine_program(uint32_t max_processes);

/* The next process but ourselves, oldest first, so that a parent is read before a child that it might
 * reap meanwhile and no time is counted twice. Returns 0 at the end, and starts over after it. */
static pid_t next_process(void);

/* Reaps a child of ours. Returns 0 if none has ended, and -1 if there is none. */
static pid_t next_ended(int *status, struct rusage *usage);

/* Sends SIGKILL to every process but ourselves. `next_killed` then waits for each child in turn,
 * and returns -1 when no process is left. */
static void kill_all(void);
static pid_t next_killed(struct rusage *usage);

/* The scratch folder's files count as memory. Each takes a kibibyte, even when it is empty. */
static int64_t scratch_kib(void);
