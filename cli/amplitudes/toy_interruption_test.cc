// A study is killed, or cannot write, when its file reaches a limit on its size. That is the same
// moment in every run. Each run is a child process, so that no thread exists at a fork.
#include <csignal>
#include <filesystem>

#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "cli/testing.h"
#include "lib/base/io/file.h"
#include "lib/testing/fit_models.h"
#include "lib/testing/scratch.h"

namespace recharm::cli {
namespace {

using testing::contains;
using testing::scratch_file;
using testing::scratch_path;

void kill_self(int /*signal*/) { raise(SIGKILL); }

// The status is negative for a signal.
Run toys_in_child(const std::string& output, rlim_t limit = RLIM_INFINITY,
                  void (*at_limit)(int) = SIG_IGN) {
  const std::string model = scratch_file("model.yaml", testing::dalitz_text());
  const std::string out = scratch_file("out", "");
  const std::string err = scratch_file("err", "");
  const pid_t child = fork();
  if (child == 0) {
    const rlimit limits{limit, limit};
    if (limit != RLIM_INFINITY) setrlimit(RLIMIT_FSIZE, &limits);
    std::signal(SIGXFSZ, at_limit);
    const Run done = run({"toys", model, "-n", "300", "--toys", "20", "--points", "16384",
                          "--threads", "2", "--resume", "-o", scratch_path(output)});
    scratch_file("out", done.out);
    scratch_file("err", done.err);
    _exit(done.status);
  }
  int status = 0;
  BOOST_REQUIRE(waitpid(child, &status, 0) == child);
  return {WIFSIGNALED(status) ? -WTERMSIG(status) : WEXITSTATUS(status), read_text_file(out),
          read_text_file(err)};
}

std::string text_in(const std::string& name) { return read_text_file(scratch_path(name)); }

// The note that the next run must give: it counts the lines below the names of the columns.
std::string note_for(const std::string& name) {
  const std::string text = text_in(name);
  const auto rows = std::ranges::count(text.substr(text.find("\ntoy,") + 1), '\n') - 1;
  BOOST_TEST(rows > 0);
  return "has " + std::to_string(rows) + " of its 20 toys";
}

BOOST_AUTO_TEST_CASE(a_study_survives_a_kill_and_a_full_disk) {
  const Run whole = toys_in_child("whole.csv");
  BOOST_REQUIRE(whole.status == 0);
  const std::size_t size = text_in("whole.csv").size();

  BOOST_TEST(toys_in_child("toys.csv", size / 2, kill_self).status == -SIGKILL);
  BOOST_TEST(text_in("toys.csv").size() == size / 2);
  const std::string after_kill = note_for("toys.csv");

  // With no room even for a copy, the file stays as it is.
  const std::string before = text_in("toys.csv");
  BOOST_TEST(toys_in_child("toys.csv", size / 4).status == 2);
  BOOST_TEST(text_in("toys.csv") == before);

  const Run full = toys_in_child("toys.csv", 3 * size / 4);
  BOOST_TEST(full.status == 2);
  BOOST_TEST(full.out.empty());
  BOOST_TEST(contains(full.err, after_kill));
  BOOST_TEST(contains(full.err, "toys.csv: cannot be written: File too large. Its toys are kept"));
  BOOST_TEST(text_in("toys.csv").ends_with('\n'));
  const std::string after_full = note_for("toys.csv");
  BOOST_TEST(after_full != after_kill);

  const Run last = toys_in_child("toys.csv");
  BOOST_TEST(last.status == 0);
  BOOST_TEST(contains(last.err, after_full));
  BOOST_TEST(last.out == whole.out);
  BOOST_TEST(text_in("toys.csv") == text_in("whole.csv"));
}

BOOST_AUTO_TEST_CASE(a_study_that_cannot_begin_leaves_no_file) {
  BOOST_TEST(toys_in_child("none.csv", 300).status == 2);
  BOOST_TEST(!std::filesystem::exists(scratch_path("none.csv")));
}

}  // namespace
}  // namespace recharm::cli
