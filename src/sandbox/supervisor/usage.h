/* What all the processes in the sandbox have used since the current order began.
 *
 * CPU time is counted in two ways, and the larger holds. The first adds the living to what wait4
 * said of the dead; it is exact, but misses children whose parent ignores SIGCHLD. The second adds
 * up what each process had used when last seen, and misses only its last few milliseconds. */

#define MAX_TRACKED 1024
#define STDIN_PATH "/box/stdin"
#define MIN_MAPPED_BYTES (1 << 20)
/* Where the kernel's listing of /proc turns from its own files to the processes. */
#define FIRST_PROCESS_ENTRY 256

struct process {
  pid_t pid;
  int seen;
  /* The `_before` values are what a resident runtime had used ahead of this order. */
  int64_t own_us, own_us_before, children_us, children_us_before, resident_kib;
};

static pid_t program;
static DIR *proc;
static struct process tracked[MAX_TRACKED];
static int tracked_count;
static int64_t reaped_us, vanished_us, peak_kib;

static int64_t larger(int64_t a, int64_t b) { return a > b ? a : b; }

static int64_t clock_us(clockid_t clock) {
  struct timespec time;
  return clock_gettime(clock, &time) ? 0 : time.tv_sec * 1000000LL + time.tv_nsec / 1000;
}

/* The text of /proc/PID/NAME until the next call; empty if the process is gone. */
static const char *proc_text(pid_t pid, const char *name) {
  static char text[4096];
  char path[320];
  snprintf(path, sizeof path, "%d/%s", pid, name);
  int file = openat(dirfd(proc), path, O_RDONLY | O_CLOEXEC);
  ssize_t length = file < 0 ? 0 : read(file, text, sizeof text - 1);
  if (file >= 0) close(file);
  text[larger(length, 0)] = 0;
  return text;
}

static int64_t number_after(const char *text, const char *label) {
  const char *found = strstr(text, label);
  return found ? atoll(found + strlen(label)) : 0;
}

/* The next process but ourselves, in rising order, so a parent is read before a child that it might
 * reap meanwhile and no time is counted twice. Returns 0 at the end, and starts over after it. */
static pid_t next_process(void) {
  for (struct dirent *entry; (entry = readdir(proc));) {
    pid_t pid = atoi(entry->d_name);
    if (pid > 1) return pid;
  }
  seekdir(proc, FIRST_PROCESS_ENTRY);
  return 0;
}

static struct process *find_process(pid_t pid) {
  for (int i = 0; i < tracked_count; i++)
    if (tracked[i].pid == pid) return &tracked[i];
  return NULL;
}

/* A program that maps its input has the file's cache among its resident pages, and one that reads
 * it has not. Neither is charged for it. */
static struct {
  int64_t size_kib;
  const char *counter;
  int mapped;
} input;

static void expect_input(const struct order *order) {
  struct stat file;
  struct statfs place;
  input.size_kib = input.mapped = 0;
  if (!(order->flags & STDIN_FROM_FILE) || stat(STDIN_PATH, &file) || statfs(STDIN_PATH, &place)) return;
  if (file.st_size >= MIN_MAPPED_BYTES) input.size_kib = file.st_size / 1024;
  input.counter = place.f_type == TMPFS_MAGIC ? "RssShmem:" : "RssFile:";
}

static int maps_input(pid_t pid) {
  char line[512];
  int found = 0;
  snprintf(line, sizeof line, "/proc/%d/maps", pid);
  FILE *maps = fopen(line, "re");
  while (maps && !found && fgets(line, sizeof line, maps)) found = !!strstr(line, " " STDIN_PATH "\n");
  if (maps) fclose(maps);
  return found;
}

/* From one reading, since a mapping may come or go between two. */
static int64_t resident_without_input_kib(pid_t pid) {
  const char *status = proc_text(pid, "status");
  int64_t cached_kib = number_after(status, input.counter);
  return number_after(status, "VmRSS:") - (cached_kib < input.size_kib ? cached_kib : input.size_kib);
}

/* For a peak that the kernel kept, which does not say what it was made of. */
static void raise_peak(int64_t kib) { peak_kib = larger(peak_kib, kib - input.mapped * input.size_kib); }

static void read_process(struct process *process) {
  clockid_t clock;
  long long children_user = 0, children_system = 0, pages = 0;
  const char *fields = strrchr(proc_text(process->pid, "stat"), ')');
  if (!fields) return;
  sscanf(fields, ") %*s %*s %*s %*s %*s %*s %*s %*s %*s %*s %*s %*s %*s %lld %lld %*s %*s %*s %*s %*s %*s %lld",
         &children_user, &children_system, &pages);
  process->seen = 1;
  process->children_us = (children_user + children_system) * 1000000 / sysconf(_SC_CLK_TCK);
  process->resident_kib = pages * (getpagesize() / 1024);
  if (input.size_kib && !input.mapped) input.mapped = maps_input(process->pid);
  if (input.mapped) process->resident_kib = resident_without_input_kib(process->pid);
  if (clock_getcpuclockid(process->pid, &clock) == 0)
    process->own_us = larger(process->own_us, clock_us(clock));
}

static void scan_processes(void) {
  for (int i = 0; i < tracked_count; i++) tracked[i].seen = 0;
  for (pid_t pid; (pid = next_process());) {
    struct process *process = find_process(pid);
    if (!process && tracked_count < MAX_TRACKED)
      *(process = &tracked[tracked_count++]) = (struct process){.pid = pid};
    if (process) read_process(process);
  }
  for (int i = tracked_count - 1; i >= 0; i--) {
    if (tracked[i].seen) continue;
    vanished_us += tracked[i].own_us - tracked[i].own_us_before;
    tracked[i] = tracked[--tracked_count];
  }
}

static void begin_usage(void) {
  for (int i = 0; i < tracked_count; i++) {
    tracked[i].own_us_before = tracked[i].own_us;
    tracked[i].children_us_before = tracked[i].children_us;
  }
  reaped_us = vanished_us = peak_kib = 0;
}

static void count_reaped(pid_t pid, const struct rusage *usage) {
  struct process *process = find_process(pid);
  reaped_us += (usage->ru_utime.tv_sec + usage->ru_stime.tv_sec) * 1000000LL +
               usage->ru_utime.tv_usec + usage->ru_stime.tv_usec;
  if (process) reaped_us -= process->own_us_before + process->children_us_before;
  raise_peak(usage->ru_maxrss);
}

/* As of the last scan. */
static int64_t used_cpu_us(void) {
  /* Children's times come in ticks; a zygote's forks would add a stray tick to a test now and then. */
  int64_t rounding_us = 2 * 1000000 / sysconf(_SC_CLK_TCK), own_us = 0, children_us = 0;
  for (int i = 0; i < tracked_count; i++) {
    own_us += tracked[i].own_us - tracked[i].own_us_before;
    children_us += larger(0, tracked[i].children_us - tracked[i].children_us_before - rounding_us);
  }
  return own_us + larger(reaped_us + children_us, vanished_us);
}

/* A process's share of the pages that no file on disk backs. */
static int64_t share_kib(const struct process *process) {
  const char *text = proc_text(process->pid, "smaps_rollup");
  if (strstr(text, "Pss_Anon:")) return number_after(text, "Pss_Anon:") + number_after(text, "Pss_Shmem:");
  /* It has just ended, or has made itself unreadable and is charged in full. */
  return number_after(proc_text(process->pid, "status"), "VmRSS:");
}

/* Raises the peak to what the last scan found. Forked processes share pages, so their sum is
 * too much; their exact shares are slow to read, and so are read only when they could matter. */
static void measure_memory(int64_t limit_kib) {
  int64_t largest = 0, sum = 0, shares = 0, files = scratch_kib();
  for (int i = 0; i < tracked_count; i++) {
    largest = larger(largest, tracked[i].resident_kib);
    sum += tracked[i].resident_kib;
  }
  if (sum + files > limit_kib && largest + files <= limit_kib)
    for (int i = 0; i < tracked_count; i++) shares += share_kib(&tracked[i]);
  peak_kib = larger(peak_kib, larger(largest, shares) + files);
}

static const char *thread_text(pid_t pid, const char *thread, const char *name) {
  char path[300];
  snprintf(path, sizeof path, "task/%s/%s", thread, name);
  return proc_text(pid, path);
}

static int64_t largest_of_threads(int64_t (*measure)(pid_t pid, const char *thread)) {
  int64_t largest = 0;
  for (int i = 0; i < tracked_count; i++) {
    char path[32];
    snprintf(path, sizeof path, "/proc/%d/task", tracked[i].pid);
    DIR *threads = opendir(path);
    if (!threads) continue;
    for (struct dirent *thread; (thread = readdir(threads));)
      if (!is_dots(thread->d_name)) largest = larger(largest, measure(tracked[i].pid, thread->d_name));
    closedir(threads);
  }
  return largest;
}

static int64_t wait_us(pid_t pid, const char *thread) {
  return number_after(thread_text(pid, thread, "schedstat"), " ") / 1000;
}

/* The longest that any living thread has stood ready to run with no core to run on. */
static int64_t longest_wait_us(void) { return largest_of_threads(wait_us); }
