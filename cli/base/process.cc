#include "cli/base/process.h"

#include <csignal>
#include <new>

#include <fcntl.h>
#include <unistd.h>

#include "recharm/program.h"

namespace recharm::cli {
namespace {

// All of these may run in a signal handler or with no memory left, and on several threads at once.

void say_last(std::string_view line) {
  [[maybe_unused]] const ssize_t ignored = write(STDERR_FILENO, line.data(), line.size());
}

void wind_up(std::string_view cause) {
  Unfinished::remove_all_before_exit();
  if (cause.empty()) return;
  if (isatty(STDERR_FILENO) != 0) say_last("\r\x1b[K");  // Erases the progress.
  say_last("recharm: ");
  say_last(cause);
  say_last("\n");
}

void die_by(int signal) {
  std::signal(signal, SIG_DFL);
  sigset_t only;
  sigemptyset(&only);
  sigaddset(&only, signal);
  pthread_sigmask(SIG_UNBLOCK, &only, nullptr);
  raise(signal);
  _exit(128 + signal);  // The first process of a container is immune to its own signals.
}

void end_silently(int signal) {
  wind_up("");
  die_by(signal);
}

void end_with_its_name(int signal) {
  wind_up(signal == SIGINT ? "interrupted" : "terminated");
  die_by(signal);
}

[[noreturn]] void end_for_memory() {
  wind_up(cause_of(std::bad_alloc()));
  _exit(exit_trouble);
}

// oneTBB's threads start one another, and nothing can catch the exception of one that cannot.
[[noreturn]] void end_for_exception() {
  std::string_view cause = "an internal error";
  try {
    if (const std::exception_ptr thrown = std::current_exception()) std::rethrow_exception(thrown);
  } catch (const std::exception& error) {
    cause = cause_of(error);
  }
  wind_up(cause);
  _exit(exit_trouble);
}

// The next file would take the number of a closed stream, and get the text that is meant for that.
void fill_closed_streams() {
  for (int number = STDIN_FILENO; number <= STDERR_FILENO; ++number) {
    if (fcntl(number, F_GETFD) < 0) open("/dev/null", O_RDONLY);
  }
}

}  // namespace

std::string_view cause_of(const std::exception& error) {
  if (dynamic_cast<const std::bad_alloc*>(&error) != nullptr)
    return "out of memory; fewer --threads, events or points need less";
  const std::string_view cause = error.what();
  // So begins oneTBB's message.
  return cause.starts_with("pthread_create")
             ? "the limits on memory or processes allow no further thread; give fewer --threads"
             : cause;
}

void prepare_for_faults(bool names_signals) {
  fill_closed_streams();
  for (const int signal : {SIGINT, SIGTERM, SIGHUP}) {
    // `nohup`, and a shell for its background jobs, ignore one on purpose.
    if (std::signal(signal, names_signals ? end_with_its_name : end_silently) == SIG_IGN)
      std::signal(signal, SIG_IGN);
  }
  std::signal(SIGPIPE, end_silently);
  std::signal(SIGXFSZ, SIG_IGN);  // A limit on the size of files is then an error like a full disk.
  std::signal(SIGCHLD, SIG_DFL);  // If it is ignored, gnuplot's exit status is lost.
  // An exception might be taken for a failed fit, or cut a stream short in silence.
  std::set_new_handler(end_for_memory);
  std::set_terminate(end_for_exception);
}

}  // namespace recharm::cli
