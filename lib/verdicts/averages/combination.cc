#include "lib/verdicts/averages/combination.h"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <utility>

#include <fmt/format.h>

#include "lib/base/io/error.h"
#include "lib/base/io/text.h"
#include "lib/base/minimise/vectors.h"
#include "lib/verdicts/averages/correlation_file.h"

namespace recharm {
namespace {

void check_items(const std::vector<Measurement>& items) {
  std::size_t lowest = 0;
  std::size_t highest = 0;
  for (std::size_t i = 0; i < items.size(); ++i) {
    const PrintedNumber& number = items[i].number;
    const Dimension& first = items.front().number.scale.unit.dimension;
    const Location place{fmt::format("item {}", i + 1)};
    if (number.relation != Relation::equal) {
      throw InputError(place,
                       fmt::format("a limit cannot be averaged, and '{}' is one", items[i].name));
    }
    if (number.errors.empty()) {
      throw InputError(place,
                       fmt::format("'{}' has no error; a number and its error go in one pair "
                                   "of quotes, as '1.27 +- 0.06'",
                                   items[i].name));
    }
    if (number.scale.unit.dimension != first) {
      throw InputError(place, fmt::format("it is {}, and item 1 is {}",
                                          in_words(number.scale.unit.dimension), in_words(first)));
    }
    if (number.central.value < items[lowest].number.central.value) lowest = i;
    if (number.central.value > items[highest].number.central.value) highest = i;
    const double apart = items[highest].number.central.value - items[lowest].number.central.value;
    if (first == Dimension{.angle = 1} && apart > std::numbers::pi) {
      throw InputError(
          place, fmt::format("it is over half a turn from item {}; shift one of the two by 360 deg",
                             std::min(lowest, highest) + 1));
    }
  }
}

// Makes each error of an item symmetric.
using Symmetrisation = double (*)(const Uncertainty& error, const Uncertainty& total);

// With no symmetrisation, the errors keep their sides.
std::vector<Quantity> as_they_enter(const std::vector<Measurement>& items,
                                    Symmetrisation symmetrise) {
  std::vector<Quantity> quantities;
  quantities.reserve(items.size());
  for (const Measurement& item : items) {
    Uncertainty total;
    for (const PrintedError& error : item.number.errors)
      total = {std::hypot(total.plus, error.plus.value),
               std::hypot(total.minus, error.minus.value)};
    Quantity quantity = item.number.central.value;
    for (const PrintedError& error : item.number.errors) {
      Uncertainty size{error.plus.value, error.minus.value};
      if (symmetrise != nullptr) size.plus = size.minus = symmetrise(size, total);
      if (error.reversed) size = {-size.minus, -size.plus};
      quantity =
          quantity.with_error(fmt::format("item {}", quantities.size() + 1), error.label, size);
    }
    quantities.push_back(std::move(quantity));
  }
  return quantities;
}

double mean_side(const Uncertainty& error, const Uncertainty& /*total*/) { return error.mean(); }
double larger_side(const Uncertainty& error, const Uncertainty& /*total*/) {
  return error.larger();
}
// An item with only one side has that for both.
double upper_side(const Uncertainty& error, const Uncertainty& total) {
  return total.plus > 0 ? error.plus : error.minus;
}
double lower_side(const Uncertainty& error, const Uncertainty& total) {
  return total.minus > 0 ? error.minus : error.plus;
}

// For each label, the signed share of each item's error. An item's squares add up to 1.
using Shares = std::map<std::string, Vector>;

Shares shares_of(const std::vector<Quantity>& items) {
  Shares shares;
  for (std::size_t i = 0; i < items.size(); ++i) {
    double total = 0;
    for (const ErrorTerm& term : items[i].terms()) total = std::hypot(total, term.up - term.down);
    for (const ErrorTerm& term : items[i].terms()) {
      shares.try_emplace(term.label, items.size()).first->second[i] =
          total == 0 ? 0 : (term.up - term.down) / total;
    }
  }
  return shares;
}

void check_rules(const CombinationRules& rules, const std::vector<Quantity>& items) {
  if (!rules.correlations.empty()) check_correlations(rules.correlations, items.size());
  if (!rules.correlations.empty() && !rules.correlation_by_label.empty()) {
    throw InputError("correlations are given by label or as a matrix, not in both ways");
  }
  const Shares shares = shares_of(items);
  for (const auto& [label, rho] : rules.correlation_by_label) {
    check_correlation(rho);
    const auto found = shares.find(label);
    if (found == shares.end()) {
      std::vector<std::string> labels;
      labels.reserve(shares.size());
      for (const auto& known : shares) labels.push_back(known.first);
      throw InputError(not_among("error label", label, labels));
    }
    const Vector& share = found->second;
    if (std::ranges::count_if(share, [](double part) { return part != 0; }) < 2) {
      throw InputError(fmt::format("no two items have an error '{}' to correlate", label));
    }
  }
}

Matrix correlations_by_rules(const std::vector<Quantity>& items, const CombinationRules& rules) {
  if (rules.correlation_by_label.empty() && rules.declared.empty()) return rules.correlations;
  Matrix matrix(items.size(), Vector(items.size()));
  for (const auto& [label, share] : shares_of(items)) {
    if (const auto declared = rules.declared.find(label); declared != rules.declared.end()) {
      for (std::size_t i = 0; i < items.size(); ++i) {
        for (std::size_t j = 0; j < items.size(); ++j)
          matrix[i][j] += declared->second[i][j] * share[i] * share[j];
      }
    }
    const auto rho = rules.correlation_by_label.find(label);
    if (rho == rules.correlation_by_label.end()) continue;
    for (std::size_t i = 0; i < items.size(); ++i)
      matrix[i] = fitting::add(matrix[i], rho->second * share[i], share);
  }
  for (std::size_t i = 0; i < items.size(); ++i) matrix[i][i] = 1;
  return matrix;
}

// An average, with the part of its error that has each label.
struct LabelledAverage {
  Shares shares;
  Average average;

  double part(const std::string& label, const CombinationRules& rules) const {
    const auto share = shares.find(label);
    if (share == shares.end()) return 0;
    Vector shifts;
    double linear = 0;
    double squares = 0;
    for (std::size_t i = 0; i < average.items.size(); ++i) {
      const double shift = average.items[i].weight * average.items[i].error * share->second[i];
      shifts.push_back(shift);
      linear += shift;
      squares += shift * shift;
    }
    if (const auto declared = rules.declared.find(label); declared != rules.declared.end()) {
      for (std::size_t i = 0; i < shifts.size(); ++i) {
        for (std::size_t j = 0; j < i; ++j)
          squares += 2 * declared->second[i][j] * shifts[i] * shifts[j];
      }
    }
    const auto given = rules.correlation_by_label.find(label);
    const double rho = given == rules.correlation_by_label.end() ? 0 : given->second;
    return std::sqrt(std::max(0.0, std::lerp(squares, linear * linear, rho)));
  }
};

void set_errors(Combination& combination, const std::vector<Quantity>& quantities) {
  const CombinationRules& rules = combination.rules;
  const auto side = [&](Symmetrisation symmetrise) -> LabelledAverage {
    if (rules.asymmetry != Asymmetry::pdg || !combination.average.has_asymmetric_errors)
      return {shares_of(quantities), combination.average};
    const std::vector<Quantity> items = as_they_enter(combination.items, symmetrise);
    return {shares_of(items), average(items, correlations_by_rules(items, rules))};
  };
  const LabelledAverage upper = side(upper_side);
  const LabelledAverage lower = side(lower_side);
  combination.error = {upper.average.error, lower.average.error};
  if (!rules.correlations.empty() || upper.shares.contains(std::string(total_label))) return;
  // The mean has the labels in their usual order.
  for (const auto& [label, ignored] : errors_by_label(combination.average.mean))
    combination.errors.push_back({label, {upper.part(label, rules), lower.part(label, rules)}});
}

std::vector<std::string> overlaps_of(const Combination& combination) {
  std::map<std::string, std::vector<std::size_t>> by_sample;
  for (std::size_t i = 0; i < combination.items.size(); ++i) {
    if (!combination.items[i].sample.empty())
      by_sample[combination.items[i].sample].push_back(i + 1);
  }
  const CombinationRules& rules = combination.rules;
  std::vector<std::string> sentences;
  if (!rules.correlations.empty() || rules.correlation_by_label.contains("stat") ||
      rules.correlation_by_label.contains(std::string(total_label))) {
    return sentences;
  }
  for (const auto& [sample, places] : by_sample) {
    const auto is_declared = [&, first = places.front() - 1](std::size_t place) {
      return std::ranges::any_of(rules.declared, [&](const auto& by_label) {
        return (by_label.first == "stat" || by_label.first == total_label) &&
               by_label.second[first][place - 1] != 0;
      });
    };
    if (std::all_of(places.begin() + 1, places.end(), is_declared)) continue;
    sentences.push_back(
        fmt::format("Items {} come from one sample ({}), so they may share events. If they do, "
                    "keep only one of them, or give their correlation.",
                    fmt::join(places, ", "), sample));
  }
  return sentences;
}

}  // namespace

const std::vector<std::string>& asymmetry_names() {
  static const std::vector<std::string> names{"pdg", "facing", "mean", "larger"};
  return names;
}

Uncertainty Combination::final_sides() const {
  if (std::abs(error.plus - error.minus) < error.mean() / 10) return {final_error(), final_error()};
  return {scaling() * error.plus, scaling() * error.minus};
}

Combination combine(std::vector<Measurement> items, CombinationRules rules) {
  check_items(items);
  const std::vector<Quantity> quantities =
      as_they_enter(items, rules.asymmetry == Asymmetry::mean     ? mean_side
                           : rules.asymmetry == Asymmetry::larger ? larger_side
                                                                  : nullptr);
  check_rules(rules, quantities);
  std::erase_if(rules.declared, [&](const auto& by_label) {
    return !rules.correlations.empty() || rules.correlation_by_label.contains(by_label.first);
  });
  Combination result{.items = std::move(items), .rules = std::move(rules)};
  result.correlations = correlations_by_rules(quantities, result.rules);
  result.average = result.rules.asymmetry == Asymmetry::pdg
                       ? pdg_average(quantities, result.correlations)
                       : average(quantities, result.correlations);
  set_errors(result, quantities);
  result.warnings = overlaps_of(result);
  for (std::size_t i = 0; i < result.items.size(); ++i) {
    for (const std::string& finding : result.items[i].findings) {
      result.warnings.push_back(fmt::format(
          "Item {} enters as printed, though the finding {} puts it in doubt.", i + 1, finding));
    }
  }
  return result;
}

}  // namespace recharm
