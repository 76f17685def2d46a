/// \file
/// What a yield fit is given, and how that becomes its sample and its model.
#pragma once

#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "lib/base/minimise/parameter_rule.h"
#include "lib/yields/shapes/sample.h"

namespace recharm {

/// Numbers are in the unit of the columns. The manual's page on yields lists the shapes.
struct YieldOptions {
  TableInput data;                  ///< A row for each event.
  std::vector<std::string> column;  ///< The variable, or two.
  std::vector<Interval> range;      ///< One for all columns, or one for each.
  std::string signal;               ///< Its shape, as `gaussian` or `smeared:mc.csv`.
  /// Each `SHAPE` or `NAME=SHAPE`. Those with no name are `background`, `background2` and so on.
  std::vector<std::string> background;
  /// They free, fix or bound parameters. Bounds are applied first, and free their parameter.
  std::vector<ParameterRule> rules;
  std::optional<std::size_t> bins;  ///< On each axis. Without them the fit is unbinned.
  /// How many starts are tried. By default that follows from the peaks and the free shapes.
  std::optional<std::size_t> starts;
  std::vector<Interval> window;  ///< A part of `range`, in which the yields are also given.
  /// On each axis of a template that is not smeared; by default `bins`, or else up to 50.
  std::optional<std::size_t> template_bins;
  bool plot = false;                     ///< Whether the result gets a figure.
  std::optional<std::size_t> plot_bins;  ///< Of that and of χ²; by default `bins`, or else 50.
  Renames rename;                        ///< Of the data's columns.
  /// The column that weights the data, or `none`. One that ends in `@mc` is for the templates, and
  /// one in `@NAME` for those of a component. By default it is `weight`.
  std::vector<std::string> weight;
  /// Tables that a shape may name in place of a file.
  std::map<std::string, TableInput> tables;
  /// Each a RowCut, for the data and the templates. It may end in `@data`, `@mc` or `@NAME`.
  std::vector<std::string> cut;
};

namespace yields {

class Mixture;

// Each throws InputError for a bad option or table.

/// It also checks the options that need no table.
Axes axes_of(const YieldOptions& options);
std::optional<Cell> window_of(const YieldOptions& options, const Axes& axes);
Sample read_data(const YieldOptions& options, const Axes& axes);
/// \param[out] files gets those of the templates
Mixture read_mixture(const YieldOptions& options, const Axes& axes, std::size_t template_bins,
                     std::set<std::string>& files);

}  // namespace yields
}  // namespace recharm
