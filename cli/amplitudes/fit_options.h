/// \file
/// The options that `fit` and the studies have in common.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "cli/base/event_options.h"
#include "cli/base/requested.h"
#include "lib/amplitudes/studies/systematics.h"

namespace recharm::cli {

/// A list has an element for each model, in their order, or none.
struct FitRequest {
  std::vector<std::string> models;
  std::vector<std::string> additions;
  std::vector<std::string> data;
  std::vector<std::string> accepted;
  std::vector<std::string> backgrounds;
  ScopedEventOptions event_options;
  std::vector<Estimate> purities;  ///< One may serve all.
  std::vector<std::string> vetoes;
  std::vector<ParameterRule> rules;
  std::size_t starts = 0;        ///< As StartOptions::count.
  bool has_later_files = false;  ///< Variations may name event files too.
  FailedFit failed_fit = FailedFit::refused;

  /// All that no output may replace.
  std::vector<std::string> files() const;
  /// Whether `--veto none` sets those of a stored fit aside.
  bool drops_vetoes() const;
};

/// Whether a list of event files has one for this model. `none` stands for no file.
bool names_file(const std::vector<std::string>& paths, std::size_t index);

/// The models, their parameters, and how their events are selected.
void declare_models(Options& options, FitRequest& fit, bool are_required = true);
void declare_data(Options& options, FitRequest& fit);

/// \throws InputError unless a list of this size has an element for each model, or none
void expect_one_each(const FitRequest& fit, std::size_t size, const std::string& option);

/// The models with their rules applied, and the events that are given.
std::vector<Source> requested_sources(const Ledger& ledger, const Request& request,
                                      const FitRequest& fit);
/// \throws InputError if there are no data
void require_data(const FitRequest& fit);
Likelihood likelihood_of(const std::vector<Source>& sources, const Request& request);
StartOptions requested_starts(const Request& request, const FitRequest& fit);

}  // namespace recharm::cli
