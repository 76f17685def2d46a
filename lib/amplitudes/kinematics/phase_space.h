/// \file
/// Lorentz-invariant phase space, sampled most densely where a model peaks.
#pragma once

#include <cstddef>
#include <cstdint>
#include <utility>
#include <vector>

#include "lib/amplitudes/kinematics/decay.h"
#include "lib/amplitudes/kinematics/momenta.h"

namespace recharm {

class Program;

/// No rate of a spinless parent depends on how the whole event is turned, so integrals can leave
/// out those three angles.
enum class Orientation : std::uint8_t { fixed, random };

/// The phase space of three to five bodies, as formulas that map the unit cube onto it.
///
/// The measure is
/// \f$d\Phi_n = (2\pi)^4\,\delta^4(P - \sum_i p_i)\prod_i d^3p_i/[(2\pi)^3\,2E_i]\f$,
/// with no factor for identical particles. A channel draws the mass of each of its isobars from a
/// Breit-Wigner, so a narrow peak is covered as well as a wide one. Every channel reaches all of
/// phase space.
class PhaseSpace {
 public:
  /// With no channel, all masses are drawn without peaks.
  /// \throws InputError if the decay is not above its threshold, or has too few or too many
  ///   daughters
  explicit PhaseSpace(const Decay& decay, std::vector<Channel> channels = {});
  /// The same for a parent whose mass varies.
  PhaseSpace(Real parent_mass, std::vector<double> masses, std::vector<Channel> channels);

  const std::vector<double>& masses() const { return masses_; }
  std::size_t channel_count() const { return channels_.size(); }
  /// How often each channel is used. They add up to 1, and are equal at first.
  const std::vector<double>& shares() const { return shares_; }
  void set_shares(std::vector<double> shares) { shares_ = std::move(shares); }
  /// How many uniform numbers make an event.
  std::size_t dimensions(Orientation orientation) const;

  /// An event in the parent's rest frame, from the first dimensions() inputs. The last three
  /// of a random orientation turn the event that the others give.
  Momenta momenta(std::size_t channel, Orientation orientation) const;
  /// For each channel, the components of momenta(), ready to run.
  std::vector<Program> maps(Orientation orientation) const;
  /// The density \f$g_c\f$ in \f$d\Phi_n\f$ with which each channel draws an event.
  std::vector<Real> densities(const Momenta& event) const;
  /// The weight of an event, whichever channel drew it. The mean of weight times f over the events
  /// of all channels is \f$\int f\,d\Phi_n\f$.
  /// With the shares \f$a_c\f$ it is \f$1/\sum_c a_c g_c\f$, in \f${\rm GeV}^{2n-4}\f$.
  Real weight(const Momenta& event) const;

 private:
  Real parent_mass_;
  std::vector<double> masses_;
  std::vector<Channel> channels_;
  std::vector<double> shares_;
};

}  // namespace recharm
