/* A checkpoint is the memory of a runtime that has started, and has seen nobody's code yet. Restoring
 * it takes a fraction of the time that starting does.
 *
 * `save.c` is preloaded into the runtime, and writes the file when the driver sends itself SIGUSR1.
 * `restore.c` is a program, which the supervisor starts and confines like any other. It puts that
 * memory in place at the same addresses, and jumps back into the signal's handler. So a restored
 * runtime has no rights that a started one lacks, and shares nothing writable with another.
 *
 * Both are for x86-64. Where either meets anything that it does not expect it gives up, and the
 * judge starts the runtime in the usual way.
 *
 * The file is a `struct checkpoint`, and then the pages of each `saved` span in turn. */
#define _GNU_SOURCE
#include <asm/prctl.h>
#include <fcntl.h>
#include <signal.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <ucontext.h>
#include <unistd.h>

#define PAGE 4096
#define MAX_REGIONS 256
#define MAX_SPANS 2048

/* One line of /proc/self/maps. */
struct region {
  char *start, *end;
  enum { ANONYMOUS, STACK, OF_FILE, OF_KERNEL } kind;
  int protection, is_shared;
  off_t offset;
  /* These tell whether the file is still the same one. */
  ino_t inode;
  time_t changed_at;
  char name[256];
};

/* Resident pages. Those that are not `saved` are just as their file has them. */
struct span {
  char *start, *end;
  int saved;
};

struct checkpoint {
  int region_count, span_count;
  struct region regions[MAX_REGIONS];
  struct span spans[MAX_SPANS];
  /* Where the kernel takes the heap and the like to be. */
  struct prctl_mm_map layout;
  unsigned long thread_pointer;
  /* Does not return. It is given the caller's stack and program, to unmap once it has left them. */
  void (*land)(struct span stack, struct span program);
};

static void require(int condition) {
  if (!condition) _exit(125);
}

/* A file of /proc/self, until the next call. It allocates nothing, which would change the heap. */
static char *own_text(const char *path) {
  static char text[1 << 18];
  size_t length = 0;
  int file = open(path, O_RDONLY);
  for (ssize_t count; (count = read(file, text + length, sizeof text - 1 - length)); length += count)
    require(count > 0);
  require(length < sizeof text - 1 && !close(file));
  text[length] = 0;
  return text;
}

/* Returns how many there are. */
static int read_regions(struct region *regions) {
  int count = 0;
  char *rest;
  for (char *line = strtok_r(own_text("/proc/self/maps"), "\n", &rest); line; line = strtok_r(NULL, "\n", &rest)) {
    struct region region = {0};
    char rights[5];
    int name_at = 0;
    sscanf(line, "%p-%p %4s %lx %*s %*s %n", &region.start, &region.end, rights, &region.offset, &name_at);
    const char *name = line + name_at;
    require(name_at && strlen(name) < sizeof region.name && count < MAX_REGIONS);
    if (!strcmp(name, "[vsyscall]")) continue; /* It is the same in every process. */
    strcpy(region.name, name);
    region.kind = *name == '/' ? OF_FILE : !strncmp(name, "[v", 2) ? OF_KERNEL : !strcmp(name, "[stack]") ? STACK : ANONYMOUS;
    region.protection = (rights[0] == 'r') * PROT_READ | (rights[1] == 'w') * PROT_WRITE | (rights[2] == 'x') * PROT_EXEC;
    region.is_shared = rights[3] == 's';
    regions[count++] = region;
  }
  return count;
}
