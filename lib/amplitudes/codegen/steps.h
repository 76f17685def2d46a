/// \file
/// Formulas as a list of steps in which nothing is computed twice. Program is the way in.
#pragma once

#include <array>
#include <set>
#include <span>
#include <vector>

#include "lib/amplitudes/codegen/node.h"

namespace recharm {

/// The result of an earlier step, or a constant.
struct Operand {
  int step = -1;
  double constant = 0;

  bool is_constant() const { return step < 0; }
};

struct Step {
  Operation operation = Operation::input;
  std::array<Operand, 3> operands;
  std::size_t index = 0;  ///< Of an input or a parameter.
  const Table* table = nullptr;
  bool is_uniform = false;  ///< It depends on varying parameters alone.
};

struct Steps {
  /// Each comes after those that it uses.
  std::vector<Step> steps;
  std::vector<Operand> results;
};

/// Puts in the parameters that are not `varying`, works out all that is then constant, merges equal
/// sub-expressions (also those that differ by a sign), and fuses products with the sums that use
/// them. The steps point into the formulas' tables.
/// \throws std::logic_error if a formula uses a parameter beyond those given
Steps to_steps(const std::vector<Real>& formulas, std::span<const double> parameters,
               const std::set<std::size_t>& varying);

/// Their values at one event, with no Program to make first.
/// \throws std::logic_error if a formula uses an input or a parameter beyond those given
std::vector<double> values_at_event(const std::vector<Real>& formulas,
                                    std::span<const double> parameters,
                                    std::span<const double> event);

}  // namespace recharm
