/* System calls that would reach another process, hold memory unseen, or outlast a test. They
 * return an error rather than kill, because runtimes try several of them and then do without. */

#if defined(__x86_64__)
#define NATIVE_ARCH AUDIT_ARCH_X86_64
#elif defined(__aarch64__)
#define NATIVE_ARCH AUDIT_ARCH_AARCH64
#else
#error "The sandbox supports x86-64 and arm64."
#endif

/* Newer than some distributions' headers, and numbered alike on both architectures. */
enum {
  IO_URING_SETUP = 425, CLONE3 = 435, CLOSE_RANGE = 436, PIDFD_GETFD = 438, MEMFD_SECRET = 447,
  SETXATTRAT = 463
};
#define X32_CALLS 0x40000000

#define LOAD(field) BPF_STMT(BPF_LD | BPF_W | BPF_ABS, offsetof(struct seccomp_data, field))
#define IF_EQUAL(value, then, otherwise) BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, value, then, otherwise)
#define IF_ANY_OF(bits, then, otherwise) BPF_JUMP(BPF_JMP | BPF_JSET | BPF_K, bits, then, otherwise)
#define ALLOW BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ALLOW)
#define FAIL(error) BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ERRNO | error)

#define DENY(call, error) IF_EQUAL(call, 0, 1), FAIL(error)
/* Every argument compared here is an int, so its low word is all that the kernel reads. */
#define ONLY_WITH(call, first) \
  IF_EQUAL(call, 0, 4), LOAD(args[0]), IF_EQUAL(first, 1, 0), FAIL(EPERM), ALLOW
#define ONLY_WITH_BOTH(call, first, second)                                   \
  IF_EQUAL(call, 0, 6), LOAD(args[0]), IF_EQUAL(first, 0, 2), LOAD(args[1]), \
      IF_EQUAL(second, 1, 0), FAIL(EPERM), ALLOW
#define NOT_WITH_FLAGS(call, flags) \
  IF_EQUAL(call, 0, 4), LOAD(args[0]), IF_ANY_OF(flags, 0, 1), FAIL(EPERM), ALLOW
#define SELF 0
#define NO_CALL UINT32_MAX

/* With no_new_privs, which a filter sets, not even root's exec brings any back. */
static int drop_capabilities(void) {
  struct __user_cap_header_struct header = {_LINUX_CAPABILITY_VERSION_3, 0};
  struct __user_cap_data_struct none[_LINUX_CAPABILITY_U32S_3] = {{0}};
  return syscall(SYS_capset, &header, none);
}

static int add_filter(struct sock_filter *rules, size_t bytes) {
  struct sock_fprog program = {bytes / sizeof *rules, rules};
  return prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) || prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, &program);
}

/* For the supervisor and all that it starts. One that `traces` denies ptrace to its programs later. */
static void install_filter(int traces) {
  struct sock_filter rules[] = {
      LOAD(arch),
      IF_EQUAL(NATIVE_ARCH, 1, 0),
      FAIL(ENOSYS),
      LOAD(nr),
      BPF_JUMP(BPF_JMP | BPF_JGE | BPF_K, X32_CALLS, 0, 1),
      FAIL(ENOSYS),

      /* Reading, steering or starving another process. */
      DENY(traces ? NO_CALL : SYS_ptrace, EPERM),
      DENY(SYS_process_vm_readv, EPERM),
      DENY(SYS_process_vm_writev, EPERM),
      DENY(PIDFD_GETFD, EPERM),
      DENY(SYS_ioprio_set, EPERM),
      ONLY_WITH(SYS_prlimit64, SELF),
      ONLY_WITH(SYS_sched_setaffinity, SELF),
      ONLY_WITH(SYS_sched_setscheduler, SELF),
      ONLY_WITH(SYS_sched_setparam, SELF),
      ONLY_WITH(SYS_sched_setattr, SELF),
      ONLY_WITH_BOTH(SYS_setpriority, PRIO_PROCESS, SELF),

      /* A user namespace would give a program capabilities, and with them much more of the kernel.
       * A filter cannot see the flags of clone3, so the C library is made to fall back on clone. */
      NOT_WITH_FLAGS(SYS_unshare, CLONE_NEWUSER),
      NOT_WITH_FLAGS(SYS_clone, CLONE_NEWUSER),
      DENY(CLONE3, ENOSYS),
      DENY(SYS_setns, EPERM),

      /* Memory and state that belong to no process and no file. */
      DENY(SYS_memfd_create, ENOSYS),
      DENY(MEMFD_SECRET, ENOSYS),
      DENY(SYS_shmget, ENOSYS),
      DENY(SYS_semget, ENOSYS),
      DENY(SYS_msgget, ENOSYS),
      DENY(SYS_mq_open, ENOSYS),
      DENY(SYS_add_key, ENOSYS),
      DENY(SYS_request_key, ENOSYS),
      DENY(SYS_keyctl, ENOSYS),
      DENY(SYS_setxattr, EOPNOTSUPP),
      DENY(SYS_lsetxattr, EOPNOTSUPP),
      DENY(SYS_fsetxattr, EOPNOTSUPP),
      DENY(SETXATTRAT, EOPNOTSUPP),
      ONLY_WITH(SYS_socket, AF_UNIX),

      /* Quotas that all of a user's sandboxes share, and ways around this filter. */
      DENY(SYS_inotify_init1, ENOSYS),
#ifdef SYS_inotify_init
      DENY(SYS_inotify_init, ENOSYS),
#endif
      DENY(SYS_fanotify_init, ENOSYS),
      DENY(SYS_io_setup, ENOSYS),
      DENY(IO_URING_SETUP, ENOSYS),
      DENY(SYS_bpf, ENOSYS),
      DENY(SYS_perf_event_open, ENOSYS),
      DENY(SYS_userfaultfd, ENOSYS),
      ALLOW,
  };
  if (add_filter(rules, sizeof rules)) die("seccomp");
}
