/// \file
/// The options that `fit` and the studies have in common.
#pragma once

#include <string>
#include <vector>

#include "cli/base/commands.h"
#include "recharm/studies.h"

namespace recharm::cli {

/// A list has an element for each model, in their order, or none.
struct FitRequest {
  std::vector<std::string> models;
  std::vector<std::string> additions;
  std::vector<std::string> data;
  std::vector<std::string> accepted;
  std::vector<std::string> backgrounds;
  std::vector<std::string> efficiencies;
  std::vector<std::string> background_shapes;
  std::vector<std::string> mc_models;
  std::vector<Estimate> purities;  ///< One may serve all.
  FitInputs inputs;                ///< What holds for all models.

  /// The models, their parameters, and how their events are selected.
  void declare_models(Options& options, bool are_required = true);
  void declare_data(Options& options);

  /// All that no output may replace.
  std::vector<std::string> files() const;
  /// \throws InputError unless a list of this size has an element for each model, or none
  void expect_one_each(std::size_t size, const std::string& flag) const;
  /// Opens the model files.
  /// \param has_jobs whether there will be work for a team even with one start
  FitInputs open(const std::vector<Paper>& papers, const Request& request,
                 bool has_jobs = false) const;
};

}  // namespace recharm::cli
