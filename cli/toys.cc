#include <algorithm>

#include "cli/fit_options.h"
#include "lib/io/file.h"
#include "lib/report/fit_json.h"

namespace recharm::cli {
namespace {

struct Own {
  FitRequest fit;
  std::vector<std::uint64_t> events;
  std::size_t toys = 100;
  std::string output;
};

int run(const Ledger& ledger, const Request& request, const Own& own, std::ostream& out) {
  expect_one_each(own.fit, own.events.size(), "-n");
  if (!own.output.empty()) check_output(own.output, own.fit.files());
  std::vector<Experiment> experiments;
  for (const Source& source : requested_sources(ledger, request, own.fit)) {
    experiments.push_back({source.sample, own.events[experiments.size()]});
  }
  const ToyStudy study = run_toys(
      experiments, {own.toys, request.seed, own.fit.starts, request.points, request.progress});

  std::ranges::for_each(study.warnings, request.warn);
  for (const Problem& problem : study.expected_problems)
    request.warn("even with no fluctuation, " + problem.message);
  if (!own.output.empty())
    write_file(own.output, [&](std::ostream& to) { write_each_toy(to, study); });
  if (request.wants_json()) {
    write_json(out, study);
  } else {
    write_toys(out, study);
  }
  // Single failures are what a study is there to count.
  const bool is_lost =
      own.toys == 0 ? !study.expected_problems.empty() : study.failed() == own.toys;
  return is_lost ? exit_failed : exit_done;
}

}  // namespace

Command toys_command(Options& options) {
  Own& own = options.own<Own>();
  options.read_each(
      {"-n,--events", "In each toy, with the background; once for each model", "N", true},
      [&own](const std::string& text) { own.events.push_back(whole_number(text, {1, 1e8})); });
  options.whole({"--toys", "100 by default; 0 gives the expected errors alone"}, {0, 1e6},
                own.toys);
  options.text({"-o,--output", "A CSV file with the result of each toy", "FILE"}, own.output);
  declare_models(options, own.fit);
  return with_own(own, run);
}

}  // namespace recharm::cli
