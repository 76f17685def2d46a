/// \file
/// Builds the model of a yield fit from the names of its shapes.
#pragma once

#include <cstddef>
#include <map>
#include <set>
#include <string>
#include <vector>

#include "lib/yields/shapes/mixture.h"

namespace recharm::tagging {

/// Builds a mixture from the words that the manual's page on yields lists, such as `gaussian`,
/// `smeared:mc.csv` or `peaking=signal,argus`.
class MixtureReader {
 public:
  /// \param template_bins on each axis of a template that is not smeared
  /// \param weights the choice of choose_weight() for the templates of a component by its name, and
  ///   for all others under `mc`
  MixtureReader(Axes axes, std::size_t template_bins,
                std::map<std::string, std::string> weights = {})
      : axes_(std::move(axes)), template_bins_(template_bins), weights_(std::move(weights)) {}

  /// Comes first. Its parameters have no prefix.
  /// \throws InputError for a shape that is unknown or does not suit the axes, or a bad template
  void add_signal(const std::string& shapes);
  /// `SHAPES` or `NAME=SHAPES`. Those with no name are `background`, `background2` and so on.
  /// \throws InputError for a name that is empty or taken, and as add_signal() does
  void add_background(const std::string& text);

  /// The files of the templates.
  const std::vector<std::string>& files() const { return files_; }
  /// \throws InputError if a choice of weights is for no template
  Mixture finish() &&;

 private:
  void add(const std::string& name, const std::string& shapes);
  Mixture::Factor factor_of(const std::string& word, std::optional<std::size_t> axis,
                            const std::string& owner);
  std::unique_ptr<Shape> shape_of(const std::string& word, std::optional<std::size_t> axis,
                                  const std::string& owner);
  std::unique_ptr<Shape> template_of(const std::string& kind, const std::string& path,
                                     std::optional<std::size_t> axis, const std::string& owner);
  TableReading reading_for(const std::string& owner);

  Axes axes_;
  std::size_t template_bins_;
  std::map<std::string, std::string> weights_;
  std::set<std::string> used_weights_;
  std::size_t unnamed_ = 0;
  std::vector<std::string> files_;
  std::vector<Mixture::NamedShape> shapes_;
  std::vector<Mixture::Component> components_;
};

}  // namespace recharm::tagging
