#include "lib/fit/combination.h"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <utility>

#include <fmt/format.h>

#include "lib/fit/vectors.h"
#include "lib/io/csv_row.h"
#include "lib/io/error.h"
#include "lib/io/text.h"

namespace recharm {
namespace {

void check_items(const std::vector<Measurement>& items) {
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
    const double apart = std::abs(number.central.value - items.front().number.central.value);
    if (first == Dimension{.angle = 1} && apart > std::numbers::pi) {
      throw InputError(place,
                       "it is over half a turn from item 1; shift one of the two by 360 deg");
    }
  }
}

void check_correlation(double rho) {
  if (std::abs(rho) <= 1) return;
  throw InputError(fmt::format("a correlation lies between -1 and 1, and {:g} does not", rho));
}

void check_row(const Matrix& matrix, std::size_t i) {
  if (matrix[i][i] != 1) {
    throw InputError(fmt::format("a correlation matrix has 1 on its diagonal, and row {} has {:g}",
                                 i + 1, matrix[i][i]));
  }
  for (std::size_t j = 0; j < i; ++j) {
    check_correlation(matrix[i][j]);
    if (matrix[i][j] == matrix[j][i]) continue;
    throw InputError(fmt::format("the correlation of items {} and {} is given as {:g} and as {:g}",
                                 j + 1, i + 1, matrix[j][i], matrix[i][j]));
  }
}

void check_matrix(const Matrix& matrix, std::size_t size) {
  const auto fits = [&](const Vector& row) { return row.size() == size; };
  if (matrix.size() != size || !std::ranges::all_of(matrix, fits)) {
    throw InputError(fmt::format("the correlation matrix must be {0} by {0}, for {0} items", size));
  }
  for (std::size_t i = 0; i < size; ++i) check_row(matrix, i);
}

Quantity as_it_enters(const Measurement& item, std::size_t index, Asymmetry asymmetry) {
  Quantity quantity = item.number.central.value;
  for (const PrintedError& error : item.number.errors) {
    Uncertainty size{error.plus.value, error.minus.value};
    if (asymmetry == Asymmetry::mean) size = {size.mean(), size.mean()};
    if (asymmetry == Asymmetry::larger) size = {size.larger(), size.larger()};
    if (error.reversed) size = {-size.minus, -size.plus};
    quantity = quantity.with_error(fmt::format("item {}", index + 1), error.label, size);
  }
  return quantity;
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

Matrix correlations_by_rules(const Shares& shares, const CombinationRules& rules,
                             std::size_t size) {
  Matrix matrix(size, Vector(size));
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
    for (std::size_t i = 0; i < size; ++i)
      matrix[i] = fitting::add(matrix[i], rho * share[i], share);
  }
  for (std::size_t i = 0; i < size; ++i) matrix[i][i] = 1;
  return matrix;
}

std::vector<LabelledError> parts_of_error(const Shares& shares, const Combination& combination) {
  std::vector<LabelledError> parts;
  // The mean has the labels in their usual order.
  for (const auto& [label, ignored] : errors_by_label(combination.average.mean)) {
    double linear = 0;
    double squares = 0;
    for (std::size_t i = 0; i < combination.items.size(); ++i) {
      const AveragedItem& item = combination.average.items[i];
      const double shift = item.weight * item.error * shares.at(label)[i];
      linear += shift;
      squares += shift * shift;
    }
    const auto given = combination.rules.correlation_by_label.find(label);
    const double rho = given == combination.rules.correlation_by_label.end() ? 0 : given->second;
    const double size = std::sqrt(std::max(0.0, std::lerp(squares, linear * linear, rho)));
    parts.push_back({label, {size, size}});
  }
  return parts;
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
    if (places.size() < 2) continue;
    sentences.push_back(
        fmt::format("Items {} come from one sample ({}), so they may share events. If they do, "
                    "keep only one of them, or give their correlation.",
                    fmt::join(places, ", "), sample));
  }
  return sentences;
}

Vector numbers_in(std::string_view line) {
  const std::size_t mark =
      line.find(';') == std::string_view::npos ? line.find(',') : line.find(';');
  Vector numbers;
  for (const std::string_view cell :
       cells_of(line, mark == std::string_view::npos ? blanks : line[mark])) {
    if (cell.empty()) continue;
    const PrintedNumber number = parse_printed_number(cell);
    if (!number.errors.empty() || number.relation != Relation::equal ||
        number.scale.unit.dimension != Dimension{}) {
      throw InputError(fmt::format("'{}' is no plain number", cell));
    }
    check_correlation(numbers.emplace_back(number.central.value));
  }
  return numbers;
}

Matrix mirrored(const Matrix& triangle, bool is_lower) {
  Matrix matrix(triangle.size(), Vector(triangle.size()));
  for (std::size_t i = 0; i < triangle.size(); ++i) {
    for (std::size_t j = 0; j <= i; ++j)
      matrix[i][j] = matrix[j][i] = is_lower ? triangle[i][j] : triangle[j][i - j];
  }
  return matrix;
}

}  // namespace

const std::vector<std::string>& asymmetry_names() {
  static const std::vector<std::string> names{"facing", "mean", "larger"};
  return names;
}

double Combination::final_error() const {
  return average.error * (rules.applies_scale_factor ? average.scale_factor : 1);
}

Combination combine(std::vector<Measurement> items, CombinationRules rules) {
  check_items(items);
  std::vector<Quantity> quantities;
  quantities.reserve(items.size());
  for (const Measurement& item : items) {
    quantities.push_back(as_it_enters(item, quantities.size(), rules.asymmetry));
  }
  const Shares shares = shares_of(quantities);
  const bool has_matrix = !rules.correlations.empty();
  if (has_matrix) check_matrix(rules.correlations, items.size());
  if (has_matrix && !rules.correlation_by_label.empty()) {
    throw InputError("correlations are given by label or as a matrix, not in both ways");
  }
  Matrix correlations =
      has_matrix ? rules.correlations : correlations_by_rules(shares, rules, items.size());
  Combination result{std::move(items), std::move(rules), average(quantities, correlations),
                     std::move(correlations)};
  if (!has_matrix && !shares.contains(std::string(total_label))) {
    result.errors = parts_of_error(shares, result);
  }
  result.overlaps = overlaps_of(result);
  return result;
}

Matrix parse_correlations(std::string_view text, const std::string& file) {
  Matrix rows;
  std::vector<int> lines;
  for (int line = 1; !text.empty(); ++line) {
    const std::string_view whole = first_line(text);
    text.remove_prefix(whole.size());
    Vector row =
        at({file, line}, [&] { return numbers_in(trim(whole.substr(0, whole.find('#')))); });
    if (row.empty()) continue;
    rows.push_back(std::move(row));
    lines.push_back(line);
  }
  const std::size_t size = rows.size();
  if (size == 0) throw InputError({file}, "it holds no number");
  const bool is_lower = rows.front().size() == 1;
  const bool is_upper = !is_lower && rows.back().size() == 1;
  for (std::size_t i = 0; i < size; ++i) {
    const std::size_t length = is_lower ? i + 1 : is_upper ? size - i : size;
    if (rows[i].size() == length) continue;
    throw InputError({file, lines[i]},
                     fmt::format("this row has {} numbers, where a matrix of {} rows needs {}",
                                 rows[i].size(), size, length));
  }
  Matrix matrix = is_lower || is_upper ? mirrored(rows, is_lower) : rows;
  for (std::size_t i = 0; i < size; ++i) at({file, lines[i]}, [&] { check_row(matrix, i); });
  return matrix;
}

}  // namespace recharm
