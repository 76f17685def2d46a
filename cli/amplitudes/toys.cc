#include <algorithm>
#include <optional>

#include "cli/amplitudes/fit_options.h"
#include "cli/amplitudes/toy_results.h"
#include "cli/base/outputs.h"
#include "lib/amplitudes/studies/toy_journal.h"

namespace recharm::cli {
namespace {

struct ToysArguments {
  FitRequest fit;
  std::vector<std::uint64_t> events;
  std::size_t toys = 100;
  std::string output;
  std::optional<Slice> slice;
  bool resumes = false;
};

int run_toys(const Ledger& ledger, const Request& request, const ToysArguments& own,
             std::ostream& out) {
  expect_one_each(own.fit, own.events.size(), "-n");
  if (own.output.empty() && (own.slice || own.resumes))
    throw InputError({own.slice ? "--slice" : "--resume"}, "it needs -o FILE, for the toys");
  const bool writes = !own.output.empty() && !request.team.is_helper;
  if (writes) check_output(own.output, own.fit.files());
  if (own.toys > 0) request.team.call_helpers(own.fit.files());

  // The file keeps them, for `merge` to repeat.
  std::vector<std::string> warnings;
  Request noting = request;
  noting.warn = [&](const std::string& warning) {
    if (std::ranges::count(warnings, warning) == 0) warnings.push_back(warning);
    request.warn(warning);
  };
  const std::vector<Source> sources = requested_sources(ledger, noting, own.fit);
  std::vector<Experiment> experiments(sources.size());
  for (std::size_t i = 0; i < sources.size(); ++i)
    experiments[i] = {sources[i].sample, own.events[i]};
  ToyOptions options{.toys = own.toys,
                     .seed = request.seed,
                     .starts = own.fit.starts,
                     .points = request.points,
                     .progress = request.progress,
                     .slice = own.slice.value_or(Slice()),
                     .runner = request.team.runner,
                     .warnings = warnings};
  options.fingerprint = toy_fingerprint(sources, own.events, options);
  std::optional<ToyJournal> journal;
  if (writes) {
    options.store = &journal.emplace(ToyJournal::Options{
        own.output, options.fingerprint, options.slice, own.resumes, request.note, request.warn});
  }
  const int status =
      report_toys(run_toys(experiments, options), request.is_what_if(), request, out);
  // A batch system would take a slice of failed toys for a job to repeat. `merge` judges them all.
  return own.slice ? exit_done : status;
}

}  // namespace

Command toys_command(Options& options) {
  auto& own = options.own<ToysArguments>();
  options.read_each(
      {"-n,--events", "Events in each toy, with the background; once for each model", "N", true},
      [&own](const std::string& text) { own.events.push_back(whole_number(text, {1, 1e8})); });
  options.whole({"--toys", "How many toys; 100 by default. 0 gives the expected errors alone"},
                {0, 1e6}, own.toys);
  options.text({"-o,--output", "A CSV file that keeps each toy as it finishes", "FILE"},
               own.output);
  options.flag({"--resume", "Go on with the toys that this file has, if it exists"}, own.resumes);
  options.read({"--slice", "Make only share I of N, for 'merge'. I counts from 1", "I/N"},
               [&own](const std::string& text) { own.slice = parse_slice(text); });
  options.texts({"--background", "Events to pick the background from, and to subtract", "FILE"},
                own.fit.backgrounds);
  declare_models(options, own.fit);
  return with_own(own, run_toys);
}

}  // namespace recharm::cli
