/// \file
/// The normalisation and the fit fractions of a model, as functions of the unknowns of a fit.
#pragma once

#include <memory>
#include <string>
#include <utility>
#include <vector>

#include "lib/likelihood/recent.h"
#include "lib/likelihood/waves.h"

namespace recharm {

/// The rate of some amplitudes together over that of others, as a fit fraction is.
struct Share {
  std::string name;
  std::vector<std::size_t> part;
  std::vector<std::size_t> whole;  ///< None means all.
};

/// The fit fractions of the amplitudes, then those of the groups.
std::vector<Share> shares_of(const Model& model);

/// The weighted mean of a model's intensity over some events, as a function of the unknowns of a
/// fit. The events are visited again only when a shape parameter moves.
class MeanRate {
 public:
  MeanRate(std::shared_ptr<const Waves> waves, SharedEvents events)
      : waves_(std::move(waves)), events_(std::move(events)) {}
  /// Over all of phase space.
  MeanRate(const Model& model, const Binding& binding, const IntegrationOptions& options);

  const Waves& waves() const { return *waves_; }
  const SharedEvents& events() const { return events_; }

  /// \param amplitudes those that count; none means all
  Sloped at(const Vector& point, const std::vector<std::size_t>& amplitudes = {});
  Sloped share(const Vector& point, const Share& share);

 private:
  std::shared_ptr<const Waves> waves_;
  SharedEvents events_;
  Recent<Overlaps> overlaps_;
};

}  // namespace recharm
