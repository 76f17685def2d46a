/// \file
/// What a model file says, as plain data, and what it may refer to by name.
#pragma once

#include <functional>
#include <map>
#include <optional>
#include <ostream>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "lib/amplitudes/hadronic/definition.h"
#include "lib/amplitudes/model/model.h"
#include "lib/amplitudes/semileptonic/settings.h"
#include "lib/base/minimise/parameter_rule.h"
#include "lib/base/numbers/quantity.h"

namespace recharm {

/// The events that a fit was made on, and how it took them.
struct StoredSample {
  /// The files by their option: `data`, and perhaps `mc`, `background`, `efficiency`, `background_shape` and `mc_model`.
  std::map<std::string, std::string> files;
  /// For those that had weights, the column.
  std::map<std::string, std::string> weights;
  double probe = 0;  ///< The sum of the first daughter's energies, which tells other data.
  double purity = 1;
  double purity_error = 0;
  std::vector<Cut> vetoes;
};

/// What a fit leaves in a model file, beside the values.
struct StoredResult {
  Location location;
  bool converged = false;
  double nll = 0;
  double probe = 0;  ///< The intensity at one fixed event, which shows a later change.
  /// The parameters that have an error, as the fit left them.
  std::vector<std::string> names;
  std::vector<double> values;
  std::vector<std::vector<double>> covariance;
  /// Why it left no values that could be used, if so.
  std::string failure;
  std::optional<StoredSample> sample;  ///< The first release stored none.
};

struct ModelFile {
  HadronicDefinition definition;
  std::optional<SemileptonicSettings> semileptonic;
  std::vector<ParameterRule> rules;
  std::optional<StoredResult> result;
  std::vector<std::string> warnings;
  std::string name;         ///< By which it was opened, for messages.
  bool is_what_if = false;  ///< Whether it was opened from the Catalogue of a what-if.
};

/// Gives the number of the entry with this ID, which should be in this unit.
using EntrySource = std::function<Quantity(const std::string& id, std::string_view unit)>;

/// An empty one serves every model that stands alone. catalogue_of() gives that of the papers.
struct Catalogue {
  struct Model {
    std::string_view name;
    std::string_view path;  ///< For messages only.
    std::string_view text;
  };

  EntrySource entries;
  std::vector<Model> models;
  /// Empty unless some entries were set to other values. It then says what that means for a model
  /// that names the entries with these IDs.
  std::function<std::vector<std::string>(std::set<std::string> ids)> what_if;
};

/// A model file that reads back as the same model, to the last bit. It names no ledger entry.
void write_model_file(std::ostream& stream, const ModelFile& file);

}  // namespace recharm
