/// \file
/// Turns a user's formula into a recipe. add_manuscript() is the way in.
#pragma once

#include <string>
#include <vector>

#include "lib/verdicts/formulas/scope.h"

namespace recharm::manuscript {

/// Counts terms. A pattern or a recomputed entry can stand for many, so a short file can hold any
/// number, and time and memory follow that number.
class Workload {
 public:
  /// \throws InputError past the limit
  void add(std::size_t terms) {
    terms_ += terms;
    if (!is_too_large()) return;
    throw InputError("the formulas pass the limit of " + std::to_string(most_terms) +
                     " terms in a file, with patterns and recomputed entries written out; give a "
                     "sum that many rows share an entry of its own, with its printed value");
  }

  bool is_too_large() const { return terms_ > most_terms; }

 private:
  static constexpr std::size_t most_terms = 500'000;
  std::size_t terms_ = 0;
};

/// One field that a formula names.
struct Use {
  const Entry* entry = nullptr;
  std::string label;
  bool is_recomputed = false;
};

/// \throws InputError for a name that Scope::resolve() refuses, and as `work` does
std::vector<Use> uses_of(const Syntax& formula, const Entry& user, const Scope& scope,
                         Workload& work);

/// The masses and widths that a formula takes from the particle table, as entries of `paper`.
/// \throws InputError for a particle that is unknown, or has no such number
std::vector<Entry> particle_entries(const Syntax& formula, const std::string& paper);

struct Translation {
  /// It throws an InputError that quotes any part of the formula which has no finite value.
  Recipe recipe;
  Dimension dimension;  ///< An angle counts as a plain number.
};

/// \param with_errors whether the errors of the inputs are to propagate
/// \throws InputError for units or columns that do not fit together, or a function's wrong use
Translation translate(const Syntax& formula, const Entry& user, const Scope& scope,
                      bool with_errors);

}  // namespace recharm::manuscript
