/* Preloaded into a runtime. On SIGUSR1 it writes a checkpoint to the standard output and exits. In
 * each process that is restored from that, the signal's handler returns instead. See `checkpoint.h`. */
#include "checkpoint.h"

/* Bits of an entry in /proc/self/pagemap. */
#define PRESENT (1ULL << 63)
#define SWAPPED (1ULL << 62)
#define OF_PAGE_CACHE (1ULL << 61)

static struct checkpoint *checkpoint;

/* What the kernel holds for a process, apart from its memory and its descriptors. */
static struct {
  struct sigaction actions[NSIG];
  char name[16];
  /* The C library keeps the thread's id here, and its list of robust locks there. */
  int *thread_id;
  void *locks;
  size_t locks_size;
} kernel;

static ucontext_t saved_context;
static volatile struct span left_stack, left_program;

static void land(struct span stack, struct span program) {
  left_stack = stack;
  left_program = program;
  setcontext(&saved_context);
}

static void note_kernel_state(void) {
  for (int number = 1; number < NSIG; number++) sigaction(number, NULL, &kernel.actions[number]);
  require(!prctl(PR_GET_NAME, kernel.name) && !prctl(PR_GET_TID_ADDRESS, &kernel.thread_id) &&
          !syscall(SYS_get_robust_list, 0, &kernel.locks, &kernel.locks_size));
}

static void restore_kernel_state(void) {
  for (int number = 1; number < NSIG; number++)
    if (kernel.actions[number].sa_handler != SIG_DFL) sigaction(number, &kernel.actions[number], NULL);
  *kernel.thread_id = syscall(SYS_set_tid_address, kernel.thread_id);
  require(!prctl(PR_SET_NAME, kernel.name) && !syscall(SYS_set_robust_list, kernel.locks, kernel.locks_size));
}

/* A checkpoint cannot hold a second thread, an open file, or memory that a fork treats specially. */
static void require_plain_process(void) {
  require(!!strstr(own_text("/proc/self/status"), "\nThreads:\t1\n"));
  for (int fd = STDERR_FILENO + 1; fd < getdtablesize(); fd++) require(fcntl(fd, F_GETFD) < 0);
  const char *details = own_text("/proc/self/smaps");
  require(!strstr(details, " wf ") && !strstr(details, " dc "));
}

/* The fields are numbered as in proc(5). */
static uint64_t stat_field(int number) {
  const char *field = strrchr(own_text("/proc/self/stat"), ')');
  while (number-- > 2) field = strchr(field, ' ') + 1;
  return strtoull(field, NULL, 10);
}

static void note_layout(void) {
  checkpoint->layout = (struct prctl_mm_map){
      .start_code = stat_field(26), .end_code = stat_field(27), .start_stack = stat_field(28),
      .start_data = stat_field(45), .end_data = stat_field(46), .start_brk = stat_field(47),
      .env_start = stat_field(50), .env_end = stat_field(51), .brk = syscall(SYS_brk, 0), .exe_fd = -1};
  require(!syscall(SYS_arch_prctl, ARCH_GET_FS, &checkpoint->thread_pointer));
}

static void note_spans(const struct region *region, int pagemap) {
  struct span *last = NULL;
  for (char *page = region->start; page < region->end; page += PAGE) {
    uint64_t entry;
    require(pread(pagemap, &entry, sizeof entry, (uintptr_t)page / PAGE * sizeof entry) == sizeof entry);
    if (!(entry & (PRESENT | SWAPPED))) continue;
    int saved = !(entry & OF_PAGE_CACHE);
    if (!last || last->end != page || last->saved != saved) {
      require(checkpoint->span_count < MAX_SPANS);
      *(last = &checkpoint->spans[checkpoint->span_count++]) = (struct span){page, page, saved};
    }
    last->end += PAGE;
  }
}

static void note_memory(void) {
  struct region *regions = checkpoint->regions;
  int count = read_regions(regions), pagemap = open("/proc/self/pagemap", O_RDONLY);
  for (struct region *region = regions; region < regions + count; region++) {
    struct stat file;
    if (region->start == (char *)checkpoint) continue;
    if (region->kind == OF_FILE) {
      require(!stat(region->name, &file));
      region->inode = file.st_ino;
      region->changed_at = file.st_mtime;
    }
    require(!region->is_shared || !(region->protection & PROT_WRITE));
    if (region->kind != OF_KERNEL) note_spans(region, pagemap);
    regions[checkpoint->region_count++] = *region;
  }
}

static void put(const void *bytes, ssize_t length) { require(write(STDOUT_FILENO, bytes, length) == length); }

static _Noreturn void save(void) {
  /* Shared, so that it is a region of its own, which can be left out. */
  checkpoint = mmap(NULL, sizeof *checkpoint, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
  checkpoint->land = land;
  note_layout();
  note_memory();
  put(checkpoint, sizeof *checkpoint);
  for (struct span *span = checkpoint->spans; span < checkpoint->spans + checkpoint->span_count; span++)
    if (span->saved) put(span->start, span->end - span->start);
  _exit(0);
}

static void on_signal(int number) {
  (void)number;
  require_plain_process();
  note_kernel_state();
  getcontext(&saved_context);
  if (!left_stack.start) save();
  /* The one might lie where our own stack has to grow, and the other would count as a test's memory. */
  require(!munmap(left_stack.start, left_stack.end - left_stack.start));
  require(!munmap(left_program.start, left_program.end - left_program.start));
  restore_kernel_state();
}

__attribute__((constructor)) static void set_up(void) {
  unsetenv("LD_PRELOAD");
  sigaction(SIGUSR1, &(struct sigaction){.sa_handler = on_signal, .sa_flags = SA_RESETHAND}, NULL);
}
