/* The first process of a sandbox. It takes requests from the judge, one at a time:
 *
 *   RUN    runs a program until it exits.
 *   START  runs one until it writes a line to descriptor 4, and keeps it as the warm process.
 *   ASK    writes a message to the warm process's descriptor 3, and waits for a line in reply. With
 *          FORKS a child of the warm process replies and then waits to be measured and killed, and the
 *          warm process writes a line of its own once it has reaped that child.
 *   RENEW  ends the sandbox. If the isolation then makes a new one, its supervisor answers.
 *
 * Requests may come in a batch. Each is carried out as if it had come alone, but the rest are
 * dropped once one has gone wrong or the batch is no longer quick.
 *
 * It measures and limits all the processes together, and afterwards leaves nothing but an
 * undisturbed warm process; in any doubt that goes too. Programs cannot signal it, trace it or open
 * its descriptors. How that is so depends on the isolation, which supplies `isolation.h`.
 *
 *   supervisor SCRATCH_FOLDER CGROUP_COUNT [ISOLATION'S ARGUMENT]...
 *
 * Descriptor 3 is the exchange folder and 4 the box. The member list of each cgroup to join follows. */
#define _GNU_SOURCE
#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <ftw.h>
#include <linux/audit.h>
#include <limits.h>
#include <linux/capability.h>
#include <linux/filter.h>
#include <linux/magic.h>
#include <linux/seccomp.h>
#include <poll.h>
#include <sched.h>
#include <signal.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/signalfd.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/statfs.h>
#include <sys/syscall.h>
#include <sys/un.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

/* In this order: each uses those before it. */
#include "wire.h"
#include "filter.h"
#include "scratch.h"
#include "proc.h"
#include "isolation-interface.h"
#include "isolation.h"
#include "input.h"
#include "usage.h"
#include "streams.h"
#include "interaction.h"
#include "program.h"
#include "watch.h"

#define EXCHANGE_FD 3
#define BOX_FD 4
#define REAPING_MS 200
#define MAX_IDLE_CPU_US 200000
/* Within a batch the judge can neither stop, nor share the tests out among idle cores. */
#define MAX_BATCH_US 50000

static int warm_processes, batch_goes_on;
static int64_t batch_began_us;

/* Ends the child that has replied, and waits for the zygote to say that it has reaped it. */
static int retire_child(const struct watch *watch) {
  struct stream *reply = &streams[REPLY];
  struct pollfd events[] = {{reply->fd, POLLIN, 0}, {child_signals, POLLIN, 0}};
  int64_t deadline_us = clock_us(CLOCK_MONOTONIC) + REAPING_MS * 1000;
  for (int i = 0; i < tracked_count; i++)
    if (tracked[i].pid != program) kill(tracked[i].pid, SIGKILL);
  while (!events[0].revents) {
    struct rusage usage;
    int status;
    if (poll(events, 2, REAPING_MS) <= 0 || clock_us(CLOCK_MONOTONIC) > deadline_us) return 0;
    /* A traced zygote needs us before it can go on. No child of our own should end now. */
    pid_t pid = events[1].revents && take_child_signal() ? next_ended(&status, &usage) : 0;
    if (pid > 0) count_reaped(pid, &usage);
    if (pid) return 0;
  }
  read_stream(reply);
  scan_processes();
  return reply->length > watch->reply_length;
}

static int keeps_warm_process(const struct watch *watch) {
  const struct request *request = watch->request;
  if (strcmp(watch->end, "replied")) return 0;
  /* Whoever replied is still alive, so its peak is there to be read. */
  scan_processes();
  measure_memory(request->memory_kib);
  for (int i = 0; i < tracked_count; i++) {
    if (request->flags & FORKS && tracked[i].pid == program) continue;
    raise_peak(number_after(proc_text(tracked[i].pid, "status"), "VmHWM:"));
  }
  if (watch->disturbed || watch->unsent_length) return 0;
  if (request->operation == START) warm_processes = tracked_count;
  if (request->flags & FORKS && tracked_count == warm_processes + 1 && !retire_child(watch)) return 0;
  return tracked_count == warm_processes;
}

static int has_accepted(const struct watch *watch) {
  return !strcmp(watch->end, "exited") && WIFEXITED(watch->status) &&
         (uint32_t)WEXITSTATUS(watch->status) == watch->request->accepting_code;
}

static int may_batch_go_on(const struct watch *watch) {
  const struct request *request = watch->request;
  int ended_well = request->operation == ASK ? program != 0 : !strcmp(watch->end, "exited");
  size_t bytes = streams[STDOUT].length + streams[STDERR].length + streams[REPLY].length;
  return request->flags & IS_FOLLOWED && ended_well && bytes < EXCERPT_BYTES &&
         clock_us(CLOCK_MONOTONIC) - batch_began_us < MAX_BATCH_US;
}

static void send_result(const struct watch *watch, int64_t own_us) {
  char json[512];
  if (streams[STDOUT].fate != HELD) shorten(&streams[STDERR]);
  for (int kind = STDOUT; kind <= REPLY; kind++) {
    const struct stream *stream = &streams[kind];
    size_t length = kind == REPLY && watch->reply_length ? watch->reply_length : stream->length;
    send_frame(kind, stream->data, length > stream->limit ? stream->limit : length);
  }
  int length = snprintf(
      json, sizeof json,
      "{\"end\":\"%s\",\"code\":%d,\"signal\":%d,\"launchError\":%d,\"cpuUs\":%lld,"
      "\"supervisorUs\":%lld,\"waitedUs\":%lld,\"memoryKiB\":%lld,\"warmProcesses\":%d,\"scratchUsed\":%d,"
      "\"inputEnded\":%d,\"batchGoesOn\":%d}",
      watch->end, WEXITSTATUS(watch->status), WTERMSIG(watch->status), *launch_error,
      (long long)used_cpu_us(), (long long)own_us,
      (long long)watch->waited_us, (long long)peak_kib, program ? warm_processes : 0,
      program && watch->request->operation == START && scratch_is_used(), input_ended, batch_goes_on);
  send_frame(RESULT, json, length);
  if (!batch_goes_on && fflush(stdout)) exit(0);
}

static void carry_out(const struct request *request, char *payload) {
  int64_t own_before_us = clock_us(CLOCK_PROCESS_CPUTIME_ID);
  struct watch watch = {.request = request};
  if (request->operation != ASK && program) end_program();
  if (!(request->flags & FOLLOWS)) batch_began_us = clock_us(CLOCK_MONOTONIC);
  else if (request->flags & HAS_STDIN) replace_input(payload + request->length, request->stdin_length);
  for (int kind = STDOUT; kind <= REPLY; kind++)
    reset_stream(&streams[kind], kind == REPLY ? MAX_REPLY_BYTES : request->output_bytes);
  direct_output(request);
  expect_input(request);
  input_ended = 0;
  begin_usage();

  if (request->operation == ASK) {
    watch.unsent = payload;
    watch.unsent_length = request->length;
  } else {
    link_provided_files();
    launch(request, payload);
  }
  if (program) watch_until_end(&watch);
  else watch.end = "absent";

  if (request->flags & AS_VALIDATOR && !has_accepted(&watch)) tell_peer(REJECTED);
  close_fd(&output_file);
  peak_kib = larger(peak_kib, scratch_kib());
  if (!keeps_warm_process(&watch)) kill_everything();
  if (request->flags & COLLECTS && !collect_scratch(request->memory_kib)) watch.end = "output";
  /* What a runtime wrote as it started stays for its first test. */
  if (!program) {
    end_program();
  } else if (request->operation == ASK) {
    wipe_scratch();
    link_provided_files();
  }
  batch_goes_on = may_batch_go_on(&watch);
  send_result(&watch, clock_us(CLOCK_PROCESS_CPUTIME_ID) - own_before_us);
}

/* A warm process has nothing to do between requests, and is ended if it finds something. */
static void await_request(uint32_t memory_kib) {
  struct pollfd judge = {STDIN_FILENO, POLLIN, 0};
  begin_usage();
  while (program && poll(&judge, 1, 2 * SAMPLE_US / 1000) == 0) {
    scan_processes();
    measure_memory(memory_kib);
    if (peak_kib > memory_kib || used_cpu_us() > MAX_IDLE_CPU_US) end_program();
  }
}

static void set_up(int argc, char **argv) {
  sigset_t blocked;
  errno = EINVAL;
  if (argc < 3) die("arguments");
  int first_unused = BOX_FD + 1 + atoi(argv[2]);
  /* Whatever started the judge may have left it descriptors, which no program is to inherit. */
  if (syscall(CLOSE_RANGE, first_unused, ~0U, 0)) die("close_range");
  exchange = set_aside(EXCHANGE_FD);
  host_box = set_aside(BOX_FD);
  for (int fd = BOX_FD + 1; fd < first_unused; fd++)
    if (write(fd, "0", 1) != 1 || close(fd)) die("cgroup");
  /* Ignored signals are inherited, and the judge's Node ignores some. */
  for (int number = 1; number < NSIG; number++) signal(number, SIG_DFL);
  sigemptyset(&blocked);
  sigaddset(&blocked, SIGCHLD);
  umask(022);
  child_signals = signalfd(-1, &blocked, SFD_NONBLOCK | SFD_CLOEXEC);
  /* A write that fails is an error to deal with, and must not end us. */
  sigaddset(&blocked, SIGPIPE);
  sigaddset(&blocked, SIGXFSZ);
  sigprocmask(SIG_SETMASK, &blocked, NULL);
  scratch_path = argv[1];
  int is_renewed = enter_sandbox(argv + 3);
  scratch = open(scratch_path, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
  proc = opendir("/proc");
  launch_error = mmap(NULL, sizeof(int), PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
  if (exchange < 0 || host_box < 0 || child_signals < 0 || scratch < 0 || !proc || launch_error == MAP_FAILED)
    die("set-up");
  if (fstat(scratch, &pristine) || !realpath(BOX, box_path)) die("set-up");
  set_up_isolation(argv + 3);
  atexit(end_program);
  if (is_renewed) send_result(&(struct watch){.end = "absent"}, 0);
}

int main(int argc, char **argv) {
  static char unsent[EXCERPT_BYTES];
  setvbuf(stdout, unsent, _IOFBF, sizeof unsent);
  set_up(argc, argv);
  for (struct request request = {0};;) {
    await_request(request.memory_kib);
    receive(&request, sizeof request);
    if (request.operation == RENEW) exit(RENEW_STATUS);
    size_t length = (size_t)request.length + request.stdin_length;
    char *payload = malloc(length + 1);
    if (!payload) die("malloc");
    receive(payload, length);
    if (batch_goes_on || !(request.flags & FOLLOWS)) carry_out(&request, payload);
    free(payload);
  }
}
