#include <algorithm>
#include <utility>

#include "cli/amplitudes/fit_options.h"
#include "lib/amplitudes/files/numbers.h"
#include "lib/amplitudes/reports/fit_json.h"

namespace recharm::cli {
namespace {

struct SignificanceArguments {
  FitRequest fit;
  std::vector<std::string> components;
  std::optional<double> gain;
  std::optional<int> ndf;
};

// Each is tested against the model without it, and with all the others.
std::vector<Significance> by_removal(const std::vector<Source>& sources,
                                     std::vector<std::string> names, const Request& request,
                                     const SignificanceArguments& own) {
  Likelihood likelihood = likelihood_of(sources, request);
  return significances_of(likelihood, std::move(names), requested_starts(request, own.fit));
}

// Each is tested alone against the model, as a candidate for it.
std::vector<Significance> by_addition(const Ledger& ledger, const std::vector<Source>& sources,
                                      const Request& request, const SignificanceArguments& own) {
  std::vector<std::string> candidates;
  for (std::size_t i = 0; i < sources.size(); ++i) {
    const std::size_t given =
        open_model_file(own.fit.models[i], ledger).definition.amplitudes.size();
    const std::vector<std::string> names = sources[i].sample.model.amplitude_names();
    std::copy_if(names.begin() + static_cast<std::ptrdiff_t>(given), names.end(),
                 std::back_inserter(candidates), [&](const std::string& name) {
                   return std::ranges::count(candidates, name) == 0;
                 });
  }
  if (candidates.empty()) throw InputError({"--add"}, "there is no amplitude to test");
  std::vector<Significance> all;
  for (const std::string& candidate : candidates) {
    std::vector<std::string> others = candidates;
    std::erase(others, candidate);
    std::vector<Source> fewer = sources;
    for (Source& source : fewer)
      source.sample.model = without_amplitudes(std::move(source.sample.model), others);
    all.push_back(by_removal(fewer, {candidate}, request, own).front());
  }
  return all;
}

std::vector<Significance> significances(const Ledger& ledger, const Request& request,
                                        const SignificanceArguments& own) {
  if (own.gain && own.ndf && own.fit.files().empty())
    return {significance_from(*own.gain, *own.ndf)};
  if (own.gain || own.ndf || own.fit.models.empty()) {
    throw InputError("expected a model with --data, or else --gain with --ndf");
  }
  require_data(own.fit);
  if (own.fit.starts > 1) request.team.call_helpers(own.fit.files());
  const std::vector<Source> sources = requested_sources(ledger, request, own.fit);
  return own.fit.additions.empty() || !own.components.empty()
             ? by_removal(sources, own.components, request, own)
             : by_addition(ledger, sources, request, own);
}

int run_significance(const Ledger& ledger, const Request& request, const SignificanceArguments& own,
                     std::ostream& out) {
  const std::vector<Significance> all = significances(ledger, request, own);
  for (const Significance& one : all) {
    std::ranges::for_each(one.warnings, request.warn);
    if (!one.failure.empty()) request.warn(one.failure);
  }
  if (request.wants_json()) {
    write_json(out, all, request.is_what_if());
  } else {
    write_significances(out, all);
  }
  return std::ranges::all_of(all, &std::string::empty, &Significance::failure) ? exit_done
                                                                               : exit_failed;
}

}  // namespace

Command significance_command(Options& options) {
  auto& own = options.own<SignificanceArguments>();
  options.texts(
      {"--component",
       "An amplitude or a group. By default each of --add alone, or else each of the model",
       "NAME"},
      own.components);
  options.read(
      {"--gain", "In place of a fit: -ln L without the component, less -ln L with it", "X"},
      [&own](const std::string& text) { own.gain = parse_number_in(text, "").value(); });
  options.whole({"--ndf", "With --gain: the free parameters of the component"}, {1, 1e6}, own.ndf);
  declare_data(options, own.fit);
  declare_models(options, own.fit, false);
  return with_own(own, run_significance);
}

}  // namespace recharm::cli
