/// \file
/// What an analysis is written with.
#pragma once

#include <functional>
#include <map>
#include <optional>
#include <source_location>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "lib/base/io/transformed.h"
#include "lib/base/numbers/quantity.h"
#include "lib/verdicts/ledger/entry.h"
#include "lib/verdicts/ledger/paper.h"
#include "lib/verdicts/ledger/verdict.h"

namespace recharm {

struct ReferenceFile;

/// The only way for a number to reach an analysis. Every read is recorded, which is how the
/// ledger knows a result's inputs, derives its tolerance, and refuses a result that reads the
/// digits it is to reproduce.
///
/// A name without a slash belongs to the analysis's own paper. Numbers are in GeV, radians,
/// seconds and plain fractions. An unknown name throws an InputError that gives the nearest.
class Inputs {
 public:
  virtual ~Inputs() = default;

  /// An entry as printed, with its errors. A limit with a confidence level gives its bound. A
  /// table's cell `< 0.01` gives 0, and the tolerance covers all up to the bound.
  virtual Quantity printed(std::string_view name) const = 0;
  /// The printed central value alone.
  virtual double printed_value(std::string_view name) const = 0;
  /// One printed error alone.
  virtual double printed_error(std::string_view name, std::string_view label) const = 0;
  /// The recomputed central value less the printed one, which no what-if is passed on to.
  virtual double miss(std::string_view name) const = 0;
  /// Half a unit of the last printed digit.
  virtual double rounding(std::string_view name) const = 0;

  /// An entry as its own analysis computes it: unrounded, and correlated with its inputs.
  virtual Quantity recomputed(std::string_view name) const = 0;
  /// The recomputed central value alone. An entry's error may use that of the same entry.
  virtual double recomputed_value(std::string_view name) const = 0;

  std::vector<Quantity> printed(const std::vector<std::string>& names) const {
    return transformed(names, [this](std::string_view name) { return printed(name); });
  }
};

/// Computes one number. It is run many times, with its inputs moved within their rounding, so
/// it must depend on nothing else.
using Recipe = std::function<Quantity(const Inputs&)>;

/// A recipe, with what a reader is told about it.
struct Calculation {
  std::string formula;
  Recipe recipe;
  std::string paper;
  std::string target;  ///< The Bazel label of its result; empty for a user's formula.
  Location location;   ///< In the analysis's source file, or in a user's reference file.
};

/// How one field of an entry is recomputed.
struct Definition {
  Calculation calculation;
  Basis basis = Basis::arithmetic;
  std::vector<Calculation> alternatives;
  std::optional<Calculation> bound;

  /// Marks a number that comes from integrating a model.
  Definition& from_model();
  /// Marks an error that comes from fits to simulated events. It is held against closure_band, and
  /// no other result inherits it. If it differs from sample to sample, the recipe gives it an error
  /// with the label `scatter`.
  Definition& from_simulation();
  /// Gives a closure a lower bound that needs no simulation, such as the error of counting. Only a
  /// printed number below it `differs`.
  Definition& at_least(std::string name, Recipe recipe);
  /// The same number under another named convention. The span of these is the allowance that
  /// the reference file must give a reason for.
  Definition& alternative(std::string name, Recipe recipe);
};

/// A number that a finding rests on. The finding holds while each meets its expectation.
struct Evidence {
  Calculation calculation;
  std::optional<Field> field;  ///< The printed field that it is held against.
  bool should_match = false;
  std::optional<Interval> range;
  Scale scale;

  /// Expects the printed field (`name` or `name:label`) within the derived tolerance.
  void matches(std::string_view name);
  /// Expects the printed field outside the derived tolerance.
  void misses(std::string_view name);
  /// Expects a value from `low` to `high`, given and shown in `unit`.
  void lies_between(double low, double high, std::string_view unit = "");
  /// Expects a count.
  void equals(int count) { lies_between(count, count); }
};

/// All that the analyses have defined.
struct Definitions {
  std::map<Field, Definition> fields;
  std::multimap<std::string, Evidence> evidence;  ///< By the ID of its finding.
};

/// Handed to the function of each result, which says how its entries follow from others:
///
///     void branching_fraction(Analysis& analysis) {
///       analysis.define("branching_fraction", "N_DT / (N_ST eff)", [](const Inputs& in) {
///         return in.printed("dt_yield") / (in.printed("st_yield") * in.printed("efficiency"));
///       });
///     }
///
/// It shows the names in the ledger, and no number. Mistakes throw an InputError.
class Analysis {
 public:
  Analysis(const ReferenceFile& file, std::span<const ModelText> models, std::string_view target,
           Definitions& definitions)
      : file_(&file), models_(models), target_(target), definitions_(&definitions) {}

  /// Defines the entry `name`, with the errors that propagate into it. `name:label` defines one
  /// error instead, as the recipe's value; it replaces any propagated error with that label.
  Definition& define(std::string_view name, std::string formula, Recipe recipe,
                     std::source_location source = std::source_location::current());

  /// Defines `name` as the quadrature sum of the other printed entries that match `pattern`.
  void define_quadrature_total(std::string_view name, std::string_view pattern,
                               std::source_location source = std::source_location::current());

  /// Adds a number to the evidence of `finding`.
  Evidence& evidence(std::string_view finding, std::string description, Recipe recipe,
                     std::source_location source = std::source_location::current());

  /// The names that match a shell pattern, such as `tags.*.yield`, in the order of the file.
  std::vector<std::string> names(std::string_view pattern) const;
  /// The same without the part from the last dot on: the rows that have a column.
  std::vector<std::string> rows(std::string_view pattern) const;
  /// The decay chains listed with an entry.
  const std::vector<std::string>& decays(std::string_view name) const;
  /// The paper's own model file: `paper`, or `paper:variant`.
  /// \throws InputError if the paper has no such model
  ModelText model(std::string_view variant = "") const;

 private:
  Calculation calculation(std::string formula, Recipe recipe, std::source_location source) const;

  const ReferenceFile* file_;
  std::span<const ModelText> models_;
  std::string target_;
  Definitions* definitions_;
};

}  // namespace recharm
