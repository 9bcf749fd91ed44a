/* The messages between the judge and the supervisor. `wire.ts` is the other end. */

enum operation { RUN, START, ASK, RENEW };
enum flag {
  HAS_STDIN = 1, COLLECTS = 2, FORKS = 4, STDIN_FROM_FILE = 8, STDOUT_TO_FILE = 16,
  AS_SUBMISSION = 32, AS_VALIDATOR = 64, INTERACTS = AS_SUBMISSION | AS_VALIDATOR,
  FOLLOWS = 128, IS_FOLLOWED = 256
};

/* Followed by `length` bytes: for ASK the message, otherwise the environment, an empty string and
 * the arguments, each ending in NUL. Then come `stdin_length` bytes of input, if the request FOLLOWS
 * another in a batch. `name` numbers the output's file or the interaction. */
struct request {
  uint32_t operation, flags, cpu_ms, wall_ms, memory_kib, output_bytes, processes;
  uint32_t name, accepting_code, length, stdin_length;
};

enum frame { STDOUT, STDERR, REPLY, FILE_NAME, FILE_DATA, RESULT };

/* How a supervisor exits on RENEW. */
#define RENEW_STATUS 3

/* A folder of the host's that no program sees, for output files and for meeting other supervisors. */
static int exchange;

/* The sandbox's own failure. Our end takes every process in it along. */
static _Noreturn void die(const char *what) {
  fprintf(stderr, "supervisor: %s: %s\n", what, strerror(errno));
  _exit(125);
}

static void receive(void *into, size_t length) {
  for (size_t have = 0; have < length;) {
    ssize_t count = read(STDIN_FILENO, (char *)into + have, length - have);
    if (count <= 0) exit(0); /* The judge is done with us, or dead. */
    have += count;
  }
}

/* Buffered, so that the judge is woken once for a request or a batch. */
static void send_frame(enum frame kind, const void *data, size_t length) {
  uint32_t header[] = {kind, length};
  if (length == 0) return;
  fwrite(header, sizeof header, 1, stdout);
  fwrite(data, length, 1, stdout);
}
