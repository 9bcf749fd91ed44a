/* Becomes the runtime that a checkpoint holds. See `checkpoint.h`.
 *
 *   restore CHECKPOINT PROGRAM [ARGUMENT]...
 *
 * The runtime finds PROGRAM and its arguments in /proc/self/cmdline. */
#include "checkpoint.h"

/* Newer than some distributions' headers. */
enum { POPULATE_READ = 22, POPULATE_WRITE = 23 };

static struct region own[MAX_REGIONS];
static int own_count;

static const struct region *own_region(const char *name) {
  const struct region *region = own;
  while (strcmp(region->name, name)) require(++region < own + own_count);
  return region;
}

static int open_unchanged(const struct region *region) {
  struct stat about;
  int file = open(region->name, O_RDONLY);
  require(!fstat(file, &about) && about.st_ino == region->inode && about.st_mtime == region->changed_at);
  return file;
}

/* It fails in the rare run in which the kernel has put a part of this program at that address. */
static void map_region(const struct region *region, int protection) {
  size_t length = region->end - region->start;
  int file = region->kind == OF_FILE ? open_unchanged(region) : -1;
  int flags = MAP_FIXED_NOREPLACE | (region->is_shared ? MAP_SHARED : MAP_PRIVATE) |
              (file < 0 ? MAP_ANONYMOUS : 0) | (region->kind == STACK ? MAP_GROWSDOWN : 0);
  require(mmap(region->start, length, protection, flags, file, file < 0 ? 0 : region->offset) == region->start);
  if (file >= 0) close(file);
  if (region->kind != OF_KERNEL) return;
  /* The C library has noted where the kernel's code for reading the clock is. */
  const struct region *ours = own_region(region->name);
  require(mremap(ours->start, length, length, MREMAP_MAYMOVE | MREMAP_FIXED, region->start) == region->start);
}

/* The pages that were resident are so again, so that a test is charged as in a runtime that started. */
static void restore_memory(const struct checkpoint *checkpoint, int file) {
  const struct span *span = checkpoint->spans, *spans_end = span + checkpoint->span_count;
  for (int i = 0; i < checkpoint->region_count; i++) {
    const struct region *region = &checkpoint->regions[i];
    const struct span *first = span;
    int protection = region->protection;
    for (; span < spans_end && span->start < region->end; span++)
      if (span->saved) protection |= PROT_WRITE;
    map_region(region, protection);
    for (const struct span *each = first; each < span; each++) {
      ssize_t length = each->end - each->start;
      madvise(each->start, length, each->saved ? POPULATE_WRITE : POPULATE_READ);
      require(!each->saved || read(file, each->start, length) == length);
    }
    require(protection == region->protection || !mprotect(region->start, region->end - region->start, region->protection));
  }
}

/* The arguments are copied, because our stack is about to go. */
static void restore_layout(struct prctl_mm_map layout, char **first, char **last) {
  size_t length = strchr(*last, 0) + 1 - *first;
  char *copy = mmap(NULL, length, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  require(copy != MAP_FAILED);
  layout.arg_start = (uintptr_t)memcpy(copy, *first, length);
  layout.arg_end = layout.arg_start + length;
  require(!prctl(PR_SET_MM, PR_SET_MM_MAP, &layout, sizeof layout, 0));
}

int main(int argc, char **argv) {
  require(argc > 2);
  int file = open(argv[1], O_RDONLY);
  struct checkpoint *checkpoint = mmap(NULL, sizeof *checkpoint, PROT_READ, MAP_PRIVATE, file, 0);
  require(checkpoint != MAP_FAILED && lseek(file, sizeof *checkpoint, SEEK_SET) > 0);
  own_count = read_regions(own);
  restore_memory(checkpoint, file);
  restore_layout(checkpoint->layout, argv + 2, argv + argc - 1);

  extern char __ehdr_start, _end; /* The linker puts these at the two ends of this program. */
  const struct region *ours = own_region("[stack]");
  struct span stack = {.start = ours->start, .end = ours->end}, program = {.start = &__ehdr_start, .end = &_end};
  void (*land)(struct span, struct span) = checkpoint->land;
  unsigned long thread_pointer = checkpoint->thread_pointer;
  require(!munmap(checkpoint, sizeof *checkpoint) && !close(file));
  /* From here on, our own C library cannot be used. */
  if (!syscall(SYS_arch_prctl, ARCH_SET_FS, thread_pointer)) land(stack, program);
  return 125;
}
