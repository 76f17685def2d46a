/// \file
/// The limit on all the formulas of a file together. add_manuscript() is the way in.
#pragma once

#include <cstddef>
#include <string>

#include "lib/base/io/error.h"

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

}  // namespace recharm::manuscript
