#include "lib/angular/angular_table.h"

#include <algorithm>
#include <cmath>
#include <map>

#include <fmt/core.h>

#include "lib/base/columns/weight_column.h"
#include "lib/base/io/text.h"

namespace recharm {
namespace {

constexpr std::size_t most_bins_on_axis = 1000;

// In bin widths. It leaves room for centres such as 0.67.
constexpr double centre_tolerance = 0.1;

const std::vector<std::string> cosine_names{"cos_theta_l", "cos_theta_k"};

bool is_centre(double cosine, std::size_t bins) {
  const double position = (cosine + 1) * static_cast<double>(bins) / 2;
  return std::abs(position - std::floor(position) - 0.5) <= centre_tolerance;
}

// The coarsest axis that has most rows on its centres, so that a mistyped or missing row is named
// as such and does not change the grid. 0 if there is none.
std::size_t bins_on_axis(const std::vector<double>& cosines) {
  std::map<double, std::size_t> rows_at;
  for (const double cosine : cosines) ++rows_at[cosine];
  for (std::size_t bins = 1; bins <= most_bins_on_axis; ++bins) {
    std::size_t centred = 0;
    for (const auto& [cosine, rows] : rows_at) centred += is_centre(cosine, bins) ? rows : 0;
    if (4 * centred >= 3 * cosines.size()) return bins;
  }
  return 0;
}

// The two cosines, and then `others`.
TableRows read_rows(TableReader& csv, const std::vector<std::string>& others) {
  std::vector<std::string> names = cosine_names;
  names.insert(names.end(), others.begin(), others.end());
  TableRows rows = csv.read(names);
  if (rows.lines.empty()) throw InputError(csv.header_location(), "no events follow the header");
  for (std::size_t row = 0; row < rows.lines.size(); ++row) {
    at({csv.file(), rows.lines[row]},
       [&] { require_cosines(rows.numbers[0][row], rows.numbers[1][row]); });
  }
  return rows;
}

AngularGrid grid_of(const TableRows& rows, const std::string& file) {
  const auto bins_of = [&](std::size_t axis) {
    const std::string& name = cosine_names[axis];
    const std::vector<double>& cosines = rows.numbers[axis];
    const std::size_t bins = bins_on_axis(cosines);
    if (bins == 0) {
      throw InputError({file}, name + " does not hold the centres of equal bins from -1 to 1");
    }
    for (std::size_t row = 0; row < cosines.size(); ++row) {
      if (is_centre(cosines[row], bins)) continue;
      throw InputError({file, rows.lines[row]},
                       fmt::format("{} is {}, which is no centre of {} equal bins from -1 to 1",
                                   name, cosines[row], bins));
    }
    return bins;
  };
  return {bins_of(0), bins_of(1)};
}

// The optional column that `name` suggests, if any.
std::string meant_by(const std::string& name) {
  std::string spaced = name;
  std::ranges::replace_if(spaced, [](char c) { return !is_letter(c); }, ' ');
  for (const std::string_view word : split(spaced, ' ')) {
    for (const std::string_view part : {"bkg", "backg", "bckg", "bgd"}) {
      if (word.find(part) != std::string_view::npos) return "background";
    }
    if (word == "bg" || word == "nbg") return "background";
    if (word.starts_with("eff") || word.starts_with("eps") || word.starts_with("acc"))
      return "efficiency";
  }
  return "";
}

AngularMode read_bins(TableReader& csv, std::vector<std::string>& warnings) {
  const std::string& file = csv.file();
  const std::map<std::string, double AngularBin::*> members{
      {"data", &AngularBin::data},
      {"background", &AngularBin::background},
      {"efficiency", &AngularBin::efficiency}};
  std::vector<std::string> given;
  for (const auto& [name, member] : members) {
    if (csv.has(name)) given.push_back(name);
  }
  const TableRows rows = read_rows(csv, given);
  const AngularGrid grid = grid_of(rows, file);

  AngularMode mode(file, grid);
  std::vector<int> line_of(grid.size());
  for (std::size_t row = 0; row < rows.lines.size(); ++row) {
    const Location place{file, rows.lines[row]};
    const std::size_t index = grid.bin_at(rows.numbers[0][row], rows.numbers[1][row]);
    if (line_of[index] != 0) {
      throw InputError(place, fmt::format("the bin at {} is given on line {} already",
                                          grid.name({index}), line_of[index]));
    }
    line_of[index] = place.line;
    AngularBin& bin = mode.bin(index);
    for (std::size_t i = 0; i < given.size(); ++i) {
      bin.*members.at(given[i]) = rows.numbers[2 + i][row];
    }
    at(place, [&] { require_valid(bin); });
  }

  std::vector<std::size_t> missing;
  for (std::size_t index = 0; index < grid.size(); ++index) {
    if (line_of[index] == 0) missing.push_back(index);
  }
  if (!missing.empty()) {
    throw InputError({file}, fmt::format("of {} bins, no row gives {}; an empty bin needs one too",
                                         to_string(grid), grid.name(missing)));
  }

  // While an optional column is absent, any other may be that one under another name.
  for (const std::string& name : csv.names()) {
    const bool is_read = members.contains(name) || std::ranges::count(cosine_names, name) > 0;
    if (is_read || name.empty() || given.size() == members.size()) continue;
    if (const std::string meant = meant_by(name); !meant.empty() && !csv.has(meant)) {
      throw InputError(csv.header_location(),
                       fmt::format("the column '{}' could be the {}; give {} if so, and {} if not",
                                   excerpt(name), meant,
                                   option("rename", shell_word(excerpt(name) + "=" + meant)),
                                   option("rename", shell_word(excerpt(name) + "="))));
    }
    warnings.push_back(
        fmt::format("{}: the column '{}' is not read; a bin has data, background and efficiency",
                    file, excerpt(name)));
  }
  return mode;
}

// A table of bins whose counts have another name would pass for a flat sample of events.
bool forms_a_grid(const TableRows& rows) {
  const auto distinct = [](std::vector<double> cosines) {
    std::ranges::sort(cosines);
    return cosines.size() - std::ranges::unique(cosines).size();
  };
  const std::size_t l_values = distinct(rows.numbers[0]);
  const std::size_t k_values = distinct(rows.numbers[1]);
  return l_values > 1 && k_values > 1 && l_values * k_values == rows.lines.size();
}

void require_equal_weights(const TableRows& rows, const std::string& file) {
  const std::vector<double>& weights = rows.numbers.back();
  for (std::size_t row = 0; row < weights.size(); ++row) {
    if (weights[row] == weights.front()) continue;
    throw InputError({file, rows.lines[row]},
                     "the events have unequal weights, and the fit needs counts; " +
                         option("weight", "none") + " ignores them");
  }
}

AngularMode read_events(TableReader& csv, const AngularGrid& grid, const std::string& choice) {
  const std::string& file = csv.file();
  std::vector<std::string> weight;
  if (const auto column = choose_weight(csv, choice, cosine_names)) weight.push_back(*column);
  const TableRows rows = read_rows(csv, weight);
  if (forms_a_grid(rows)) {
    throw InputError(csv.header_location(),
                     "the rows form a grid of bins, but the column 'data' is missing");
  }
  if (!weight.empty()) require_equal_weights(rows, file);

  AngularMode mode(file, grid);
  for (std::size_t row = 0; row < rows.lines.size(); ++row) {
    mode.add_event(rows.numbers[0][row], rows.numbers[1][row]);
  }
  for (const std::string name : {"background", "efficiency"}) {
    if (!csv.has(name)) continue;
    throw InputError(csv.header_location(),
                     fmt::format("with no column 'data' each row is an event, and only bins can "
                                 "have the column '{}'; {} ignores it",
                                 name, option("rename", name + "=")));
  }
  return mode;
}

}  // namespace

AngularMode read_angular_mode(const TableInput& input, const AngularFitOptions& options,
                              std::vector<std::string>& warnings) {
  const AngularGrid grid = options.bins ? AngularGrid(*options.bins, *options.bins) : AngularGrid();
  TableReader csv(input, any_of_names(cosine_names), options.rename, options.cut);
  if (!csv.has("data")) return read_events(csv, grid, options.weight);
  AngularMode mode = read_bins(csv, warnings);
  if (!options.bins || grid == mode.grid()) return mode;
  throw InputError({csv.file()}, fmt::format("the table has {} bins, but {} are asked for",
                                             to_string(mode.grid()), to_string(grid)));
}

}  // namespace recharm
