// The real program under faults of the machine. Each fault comes at a fixed point of the run, so
// nothing depends on timing.
#include <csignal>
#include <filesystem>
#include <set>

#include <fcntl.h>
#include <linux/capability.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "cli/base/process.h"
#include "cli/testing.h"
#include "lib/base/io/file.h"
#include "lib/base/io/journal.h"
#include "lib/testing/fit_models.h"
#include "lib/testing/scratch.h"

namespace recharm::cli {
namespace {

namespace fs = std::filesystem;
using testing::contains;
using testing::scratch_file;
using testing::scratch_path;

const std::string fit = "fit ../model.yaml --data ../data.csv --points 4096 ";
const std::string toys = "toys ../model.yaml -n 200 --toys 2 --points 4096 ";
const std::string scan = "scan d0_to_kpi0_munu/dt_yield 1:2 d0_to_kpi0_munu/branching_fraction ";
const std::string yield = "yield ../data.csv --column E1 --range 0.4:1.1 --signal gaussian ";
const std::string average = "average '1 +- 1' '2 +- 1' ";

// Each is followed by the name of what it writes. The ending suits those that draw.
const std::vector<std::string> replacing{"generate ../model.yaml -n 100 -o ",
                                         "model ../model.yaml -o ", fit + "-o ", scan + "-o "};
const std::vector<std::string> drawing{fit + "--plot ", scan + "--plot ", yield + "--plot ",
                                       average + "--plot "};
const std::vector<std::string> making{toys + "-o ", "merge ../toys.csv -o ", "new ",
                                      "export d0_to_kpi0_munu/dt_yield --hepdata "};

// An empty folder to run in. The inputs are in the one above.
struct Folder {
  Folder() {
    fs::create_directory(folder);
    if (fs::exists(scratch_path("toys.csv"))) return;
    scratch_file("model.yaml", testing::dalitz_text());
    BOOST_REQUIRE(program("generate ../model.yaml -n 200 -o ../data.csv").status == 0);
    BOOST_REQUIRE(program(toys + "-o ../toys.csv").status == 0);
  }
  ~Folder() {
    std::error_code ignored;
    fs::permissions(folder, fs::perms::owner_all, ignored);
    fs::remove_all(folder, ignored);
  }

  // The status is negative for a signal. The streams are pipes, which `ulimit -f` does not limit.
  Run in_child(const std::function<void()>& work) const {
    std::array<int, 2> out{};
    std::array<int, 2> err{};
    BOOST_REQUIRE(pipe2(out.data(), O_CLOEXEC) == 0 && pipe2(err.data(), O_CLOEXEC) == 0);
    const pid_t child = fork();
    if (child == 0) {
      dup2(out[1], STDOUT_FILENO);
      dup2(err[1], STDERR_FILENO);
      for (const int signal : {SIGINT, SIGTERM, SIGHUP}) std::signal(signal, SIG_DFL);
      fs::current_path(folder);
      work();
      _exit(0);
    }
    const auto text_of_pipe = [](const std::array<int, 2>& ends) {
      close(ends[1]);
      std::string text;
      for (char byte = 0; read(ends[0], &byte, 1) == 1;) text += byte;
      close(ends[0]);
      return text;
    };
    Run done{0, text_of_pipe(out), text_of_pipe(err)};
    int status = 0;
    BOOST_REQUIRE(waitpid(child, &status, 0) == child);
    done.status = WIFSIGNALED(status) ? -WTERMSIG(status) : WEXITSTATUS(status);
    return done;
  }

  /// \param before commands of the shell
  Run program(
      const std::string& arguments, const std::string& before = "",
      const std::function<void()>& prepare = [] {}) const {
    const std::string line = before + "\nexec \"$0\" " + arguments;
    const std::string path = fs::absolute("recharm");
    return in_child([&] {
      prepare();
      execl("/bin/sh", "sh", "-c", line.c_str(), path.c_str(), nullptr);
    });
  }

  std::string listing() const {
    std::set<std::string> names;
    for (const auto& entry : fs::directory_iterator(folder)) names.insert(entry.path().filename());
    std::string all;
    for (const std::string& name : names) all += name + " ";
    return all;
  }

  std::string folder = scratch_path("here");
};

testing::Outcome says_only(const Run& done, int status, std::string_view cause) {
  if (done.status != status || std::ranges::count(done.err, '\n') != 1)
    return testing::outcome(false, "exit " + std::to_string(done.status) + ": " + done.err);
  return contains(done.err, cause);
}

// Gives what the shell needs to find only this gnuplot. It passes the trial before the work.
std::string with_gnuplot(const std::string& commands) {
  fs::create_directory(scratch_path("bin"));
  fs::permissions(
      scratch_file(
          "bin/gnuplot",
          "#!/bin/sh\nwhile read -r line; do [ \"$line\" = 'print 1' ] && echo 1 && exit; done\n" +
              commands),
      fs::perms::owner_all);
  return "PATH=../bin";
}

BOOST_FIXTURE_TEST_CASE(a_full_disk_leaves_what_was_there, Folder) {
  for (const std::string& command : making) {
    BOOST_TEST_INFO_SCOPE(command);
    BOOST_TEST(says_only(program(command + "a", "ulimit -f 0"), 2, "cannot be written"));
    BOOST_TEST(listing() == "");
  }
  const std::string old = scratch_file("here/a.gp", "old");
  for (const auto* commands : {&replacing, &drawing}) {
    for (const std::string& command : *commands) {
      BOOST_TEST_INFO_SCOPE(command);
      const Run done = program(command + "a.gp", "ulimit -f 0");
      BOOST_TEST(done.status == 2);
      BOOST_TEST(contains(done.err, "a.gp: cannot be written"));
      BOOST_TEST(listing() == "a.gp ");
      BOOST_TEST(read_text_file(old) == "old");
    }
  }
  BOOST_TEST(says_only(program("list > /dev/full"), 2,
                       "standard output: cannot be written: the disk is full"));
}

BOOST_FIXTURE_TEST_CASE(an_output_that_fails_loses_no_other, Folder) {
  const Run whole = program(fit);
  const Run full = program(fit + "-o /dev/full --plot a.gp");
  BOOST_TEST(says_only(full, 2, "/dev/full: cannot be written: the disk is full"));
  BOOST_TEST(full.out == whole.out);
  BOOST_TEST(listing() == "a.gp ");
  for (const std::string& command : drawing) {
    BOOST_TEST_INFO_SCOPE(command);
    const Run done = program(command + "a.png", with_gnuplot("echo half; kill -9 $$"));
    BOOST_TEST(done.status == 2);
    BOOST_TEST(contains(done.err, "a.png: gnuplot failed: it was ended by signal 9"));
    BOOST_TEST(!done.out.empty());
    BOOST_TEST(listing() == "a.gp ");
  }
}

BOOST_FIXTURE_TEST_CASE(an_output_replaces_no_stream_of_the_command, Folder) {
  const std::string on_input = "fit ../model.yaml --data - ";
  BOOST_TEST(says_only(program(on_input + "-o ../data.csv < ../data.csv"), 2, "is an input"));
  BOOST_TEST(says_only(program(on_input + "--mc - < ../data.csv"), 2, "only one file may be -"));
  for (const char* output : {"-", "/dev/stdout", "/dev/fd/1", "a.yaml > a.yaml"})
    BOOST_TEST(says_only(program(fit + "-o " + output), 2, "standard output takes the results"));
  BOOST_TEST(says_only(program(fit + "-o a.gp --plot link/a.gp", "ln -s . link"), 2, "twice"));
  BOOST_TEST(says_only(program(replacing.front() + "a.csv.gz"), 2, "writes plain text"));
}

// gnuplot does not notice a failed write, so its picture may not pass through a file.
BOOST_FIXTURE_TEST_CASE(a_picture_is_not_cut_at_the_limit, Folder) {
  BOOST_TEST(says_only(program(average + "--plot a.png", "ulimit -f 8"), 2, "a.png: cannot be"));
  BOOST_TEST(listing() == "");
}

BOOST_FIXTURE_TEST_CASE(no_gnuplot_is_found_before_the_work, Folder) {
  for (const std::string& command : drawing) {
    BOOST_TEST_INFO_SCOPE(command);
    const Run done = program(command + "a.svg", "PATH=.");
    BOOST_TEST(says_only(done, 2, "a.svg: gnuplot was not found"));
    BOOST_TEST(done.out == "");
  }
}

BOOST_FIXTURE_TEST_CASE(an_unwritable_folder_is_found_before_the_work, Folder) {
  const auto as_any_user = [] { prctl(PR_CAPBSET_DROP, CAP_DAC_OVERRIDE); };
  fs::permissions(folder, fs::perms::owner_read | fs::perms::owner_exec);
  if (program("", ": > trial || exit; exit 0", as_any_user).status == 0) {
    BOOST_TEST_WARN(false, "this root cannot give up its rights, so no folder is unwritable");
    return;
  }
  for (const auto* commands : {&replacing, &drawing, &making}) {
    for (const std::string& command : *commands) {
      BOOST_TEST_INFO_SCOPE(command);
      const Run done = program(command + "a.gp", "", as_any_user);
      BOOST_TEST(says_only(done, 2, "a.gp: cannot be written: no permission"));
      BOOST_TEST(done.out == "");
    }
  }
}

BOOST_FIXTURE_TEST_CASE(a_closed_pipe_is_silent_and_loses_no_file, Folder) {
  const auto with_no_reader = [] {
    std::array<int, 2> ends{};
    if (pipe2(ends.data(), O_CLOEXEC) == 0) dup2(ends[1], STDOUT_FILENO);
  };
  for (const char* before : {"", "trap '' PIPE"}) {
    for (const std::string& command :
         {std::string("list"), replacing.front() + "/dev/stdout", fit + "-o a.yaml"}) {
      BOOST_TEST_INFO_SCOPE(command);
      const Run done = program(command, before, with_no_reader);
      BOOST_TEST(done.status == -SIGPIPE);
      BOOST_TEST(done.err == "");
    }
  }
  BOOST_TEST(listing() == "a.yaml ");
}

BOOST_FIXTURE_TEST_CASE(a_signal_gives_one_line_and_ends_the_program, Folder) {
  const auto stopped = [&](const std::string& signal) {
    return program(fit + "-o a.yaml --plot a.png",
                   with_gnuplot("kill -" + signal + " $PPID; while kill -0 $PPID; do :; done"));
  };
  BOOST_TEST(says_only(stopped("INT"), -SIGINT, "recharm: interrupted"));
  BOOST_TEST(says_only(stopped("TERM"), -SIGTERM, "recharm: terminated"));
  BOOST_TEST(listing() == "a.yaml ");
  const std::string as_nohup = "trap '' HUP; " + with_gnuplot("kill -HUP $PPID; echo picture");
  BOOST_TEST(program(average + "--plot a.png", as_nohup).status == 0);
}

// No command can be stopped at a fixed point within a write, so this is the library in a child.
BOOST_FIXTURE_TEST_CASE(a_signal_within_a_write_leaves_what_was_there, Folder) {
  const std::string old = scratch_file("here/old", "old");
  for (const int signal : {SIGINT, SIGTERM, SIGHUP, SIGPIPE}) {
    const Run done = in_child([signal] {
      prepare_for_faults();
      const Journal empty("empty");
      Journal begun("begun");
      begun.append("a toy\n");
      write_new_folder("new/folder", [signal] {
        write_file("old", [signal](std::ostream& out) {
          out << "half" << std::flush;
          raise(signal);
        });
        return NamedTexts();
      });
    });
    BOOST_TEST(done.status == -signal);
    BOOST_TEST(listing() == "begun old ");
    BOOST_TEST(read_text_file(old) == "old");
  }
}

BOOST_FIXTURE_TEST_CASE(a_lack_of_memory_gives_one_line, Folder) {
  const std::string limit = "ulimit -v 300000";
  if (program("--version", limit).status != 0) {
    BOOST_TEST_WARN(false,
                    "this build, as one with AddressSanitizer, cannot start under the limit");
    return;
  }
  BOOST_TEST(says_only(program("generate ../model.yaml --flat -n 1e7 --threads 1 -o a.csv", limit),
                       2, "out of memory"));
  // So many points that the work cannot end before the threads start.
  BOOST_TEST(
      says_only(program("fractions ../model.yaml -n 3e7 --threads 1000", limit), 2, "--threads"));
  BOOST_TEST(listing() == "");
}

}  // namespace
}  // namespace recharm::cli
