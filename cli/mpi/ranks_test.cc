// Real ranks on this machine, held against the bytes of the plain program.
#include <algorithm>
#include <cstdlib>
#include <filesystem>

#include <fmt/core.h>
#include <sys/wait.h>

#include "lib/base/io/file.h"
#include "lib/base/io/text.h"
#include "lib/testing/checks.h"
#include "lib/testing/fit_models.h"
#include "lib/testing/scratch.h"

namespace recharm {
namespace {

namespace fs = std::filesystem;
using testing::contains;
using testing::scratch_file;
using testing::scratch_path;

// For any user and any number of cores, and with no network.
constexpr std::string_view mpirun =
    "mpirun -q --allow-run-as-root --oversubscribe --bind-to none --mca plm isolated --mca pml ob1 "
    "--mca btl self,tcp --mca btl_tcp_if_include lo --mca oob_tcp_if_include lo";

struct Run {
  int status = 0;
  std::string out;
  std::string err;
};

Run shell(const std::string& command) {
  // Open MPI does not free all that it takes, which AddressSanitizer would report.
  const std::string script = fmt::format(
      "export ASAN_OPTIONS=detect_leaks=0; "
      R"(export PATH="$PWD:$PWD/cli/mpi:$PATH" HOME='{0}'; cd '{0}' && ({1}) </dev/null >out 2>err)",
      scratch_path(""), replaced(command, "mpirun", mpirun));
  const int status = std::system(script.c_str());  // NOLINT(bugprone-command-processor)
  return {WEXITSTATUS(status), read_text_file(scratch_path("out")),
          read_text_file(scratch_path("err"))};
}

struct Inputs {
  Inputs() {
    scratch_file("model.yaml", testing::dalitz_text());
    scratch_file("variations.yaml", R"(format: 1
variations:
  radius: {vary: {radius: 1}}
  mass: {vary: {K*(892)0.mass: 2 MeV}}
  efficiency: {mc: few.csv}
)");
    shell(
        "recharm generate model.yaml -n 500 -o data.csv && "
        "recharm generate model.yaml -n 3000 --flat -o few.csv");
  }
};
BOOST_TEST_GLOBAL_FIXTURE(Inputs);

// OUTPUT stands for a file that is compared too.
Run check_same_on_three_ranks(const std::string& arguments, int status = 0) {
  BOOST_TEST_INFO_SCOPE(arguments);
  shell("rm -f one three");
  const Run one = shell("recharm " + replaced(arguments, "OUTPUT", "one"));
  Run three = shell("mpirun -np 3 recharm_mpi " + replaced(arguments, "OUTPUT", "three"));
  BOOST_TEST(one.status == status);
  BOOST_TEST(three.status == status);
  BOOST_TEST(three.out == one.out);
  BOOST_TEST(three.err == one.err);
  if (arguments.find("OUTPUT") != std::string::npos) BOOST_TEST(shell("cmp one three").status == 0);
  return three;
}

void check_one_line(const std::string& command, int status, std::string_view cause) {
  BOOST_TEST_INFO_SCOPE(command);
  const Run done = shell(command);
  BOOST_TEST(done.status == status);
  BOOST_TEST(done.out == "");
  BOOST_TEST(std::ranges::count(done.err, '\n') == 1);
  BOOST_TEST(contains(done.err, cause));
}

const std::string toys = "toys model.yaml -n 300 --points 16384 ";
const std::string on_data = " model.yaml --data data.csv --points 16384 --format json ";

BOOST_AUTO_TEST_CASE(each_rank_gets_a_job_and_a_share_of_the_cores) {
  const int cores = std::stoi(shell("nproc").out);
  BOOST_TEST(contains(shell("mpirun -np 3 probe").out,
                      fmt::format("with {} threads, on ranks 0 1 2\n", std::max(1, cores / 3))));
  BOOST_TEST(contains(shell("mpirun -np 1 probe").out,
                      fmt::format("with {} threads, on ranks 0 0 0\n", cores)));
}

BOOST_AUTO_TEST_CASE(toys_are_those_of_one_process) {
  check_same_on_three_ranks(toys + "--toys 20 --starts 2 --threads 2 -o OUTPUT");
  check_same_on_three_ranks(toys + "--toys 2 --format json -o OUTPUT");
  check_same_on_three_ranks(toys + "--toys 20 --slice 2/3 -o OUTPUT");
}

BOOST_AUTO_TEST_CASE(ranks_go_on_with_a_file_that_is_cut_short_or_finished) {
  const Run whole = shell("recharm " + toys + "--toys 11 -o whole.csv");
  shell("head -c -1000 whole.csv > cut.csv");
  const std::string resume = "mpirun -np 3 recharm_mpi " + toys + "--toys 11 -o cut.csv --resume";
  for (int pass = 0; pass < 2; ++pass) {
    BOOST_TEST(shell(resume).out == whole.out);
    BOOST_TEST(shell("cmp cut.csv whole.csv").status == 0);
  }
}

BOOST_AUTO_TEST_CASE(starts_and_variations_are_those_of_one_process) {
  const Run warned =
      check_same_on_three_ranks("fit" + on_data + "--starts 7 --mc few.csv -o OUTPUT");
  BOOST_TEST(contains(warned.err, "too few Monte Carlo events"));
  check_same_on_three_ranks("significance" + on_data + "--starts 4");
  check_same_on_three_ranks("limit" + on_data + "--starts 4 --component flat");
  check_same_on_three_ranks("systematics" + on_data + "--starts 4 --variations variations.yaml");
  check_same_on_three_ranks("fit" + on_data + "--starts 4 --free 'rho.*'", 1);
}

// So many that the data, the accepted events and the table are all shared out.
BOOST_AUTO_TEST_CASE(one_large_fit_is_that_of_one_process) {
  shell(
      "recharm generate model.yaml -n 66000 -o large.csv && "
      "recharm generate model.yaml -n 280000 --flat -o many.csv");
  const std::string fit = "fit model.yaml --data large.csv --format json -o OUTPUT ";
  check_same_on_three_ranks(fit + "--mc many.csv --free 'K*(892)0.mass'");
  check_same_on_three_ranks(fit + "--points 300000 --starts 1 --threads 2 --profile kstar.phase");

  // A fault in the share of one rank is told as one process tells it.
  shell(
      "awk 'NR == 1 {print $0 \",weight\"; next} {print $0 (NR == 9000 ? \",-1\" : \",1\")}' "
      "many.csv > negative.csv");
  BOOST_TEST(contains(check_same_on_three_ranks("fit" + on_data + "--mc negative.csv", 2).err,
                      "negative.csv:9000"));
}

BOOST_AUTO_TEST_CASE(each_rank_makes_its_part_of_a_long_sum) {
  BOOST_TEST(contains(shell("mpirun -np 3 probe").out, "summed on ranks 0 1 2 0 1 2 0"));
}

BOOST_AUTO_TEST_CASE(other_commands_run_once) {
  check_same_on_three_ranks("generate model.yaml -n 10 -o -");
  check_same_on_three_ranks("--version");
  check_same_on_three_ranks("toys --no-such-option", 2);
  check_same_on_three_ranks("toys absent.yaml -n 300", 2);
  BOOST_TEST(shell("recharm_mpi --version").out == shell("recharm --version").out);
}

BOOST_AUTO_TEST_CASE(standard_input_serves_unless_work_is_spread) {
  const std::string fit = " fit model.yaml --points 16384 --data - < data.csv";
  BOOST_TEST(shell("mpirun -np 2 recharm_mpi" + fit).out == shell("recharm" + fit).out);
  check_one_line("mpirun -np 2 recharm_mpi" + fit + " --starts 3", 2,
                 "standard input: each rank reads the inputs itself");
}

BOOST_AUTO_TEST_CASE(a_rank_that_sees_other_files_ends_all) {
  const auto with_one_elsewhere = [](const std::string& arguments) {
    return fmt::format("mpirun -np 2 recharm_mpi {0} : -np 1 -wdir '{1}' recharm_mpi {0}",
                       arguments, scratch_path("elsewhere"));
  };
  fs::create_directory(scratch_path("elsewhere"));
  check_one_line(with_one_elsewhere(toys), 2, "model.yaml: there is no such file");
  scratch_file("elsewhere/model.yaml", replaced(testing::dalitz_text(), "phase: 1", "phase: 2"));
  check_one_line(with_one_elsewhere(toys), 2, "it differs from rank 0 in: model;");

  shell(
      "cp model.yaml few.csv variations.yaml elsewhere; head -n 400 data.csv > elsewhere/data.csv");
  check_one_line(with_one_elsewhere("fit" + on_data + "--starts 3"), 2, "recharm: rank 2 on ");
  check_one_line(with_one_elsewhere("fit" + on_data), 2, "it differs from rank 0 in: data;");
  shell("cp data.csv elsewhere; head -n 2000 few.csv > elsewhere/few.csv");
  check_one_line(with_one_elsewhere("systematics" + on_data + "--variations variations.yaml"), 2,
                 "it differs from rank 0 in: variations;");
  // Only rank 0 needs the folder of the output.
  BOOST_TEST(shell("mkdir to; " + with_one_elsewhere(toys + "--toys 4 -o to/toys.csv")).status ==
             0);
}

BOOST_AUTO_TEST_CASE(an_exception_in_a_job_ends_all) {
  check_one_line("mpirun -np 3 probe throw", 1, "job 1 has failed");
}

BOOST_AUTO_TEST_CASE(a_write_that_fails_ends_all) {
  // Blocks of 512 bytes, and for rank 0 alone.
  const std::string command = "recharm_mpi " + toys + "--toys 50 -o full.csv";
  check_one_line(
      fmt::format("PMIX_MCA_gds=hash mpirun -np 1 sh -c 'ulimit -f 8; exec {0}' : -np 2 {0}",
                  command),
      2, "full.csv: cannot be written: File too large");
}

BOOST_AUTO_TEST_CASE(another_instruction_set_is_refused) {
  const Run mixed = shell("mpirun -np 1 probe : -np 1 probe scalar");
  const bool has_one_set = shell("probe scalar").out == shell("probe").out;
  BOOST_TEST(mixed.status == (has_one_set ? 0 : 1));
  if (!has_one_set) BOOST_TEST(contains(mixed.err, "its instruction set is"));
}

}  // namespace
}  // namespace recharm
