#include "lib/amplitudes/semileptonic/currents.h"

namespace recharm {
namespace {

using Vector = FourVector<Real>;

// A unit vector at right angles to the lepton and the neutrino. Any such vector gives the same
// rate, and one made from the hadrons also gives the same phases in every frame.
Vector across_leptons(const Vector& hadrons, const Vector& q, const Vector& neutrino,
                      const Real& product) {
  const auto across = [&](const Vector& v) { return (1 / product) * cross(q, neutrino, v); };
  const auto if_clear = [](const Vector& v, const Vector& spare) -> Vector {
    const Real is_clear = -mass_squared(v) - 1e-16;
    return {if_positive(is_clear, v.e, spare.e), if_positive(is_clear, v.x, spare.x),
            if_positive(is_clear, v.y, spare.y), if_positive(is_clear, v.z, spare.z)};
  };
  // The plane of the leptons can hold one of two fixed directions, but never both.
  const Vector v =
      if_clear(across(hadrons), if_clear(across({0, 0.36, 0.48, 0.8}), across({0, 1, 0, 0})));
  return (1 / sqrt(max(-mass_squared(v), 1e-30))) * v;
}

}  // namespace

Currents::Currents(double lepton_mass, const Vector& hadrons, const Vector& lepton,
                   const Vector& neutrino)
    : hadrons_(hadrons), q_(lepton + neutrino) {
  const Real product = max(dot(lepton, neutrino), 1e-30);
  const Real q2 = lepton_mass * lepton_mass + 2 * product;
  const Real s = mass_squared(hadrons);
  // The mass of the event, so that the axes are exact for one that is a little off the nominal.
  recoil_ = {sqrt(s + q2 + 2 * dot(hadrons, q_)), s, q2};
  hadron_axis_ = (sqrt(s) / recoil_.x()) * ((recoil_.overlap() / s) * hadrons - q_);
  w_axis_ = (sqrt(q2) / recoil_.x()) * ((recoil_.overlap() / q2) * q_ - hadrons);

  // The lepton's momentum is a light-like one plus a multiple of the neutrino's. The first gives a
  // circular polarisation, and the second the flipped helicity.
  const Vector first = across_leptons(hadrons, q_, neutrino, product);
  const Vector second = (1 / product) * cross(q_, neutrino, first);
  const Real root = sqrt(product);
  currents_ = {{{root * first, -root * second}, {(lepton_mass / root) * neutrino, {}}}};
}

Complex Currents::spin_factor(const SpinTensor& state, Polarisation polarisation,
                              std::size_t helicity) const {
  const auto contracted = [&](const Vector& v) -> Complex {
    return {dot(currents_.at(helicity).re, v), dot(currents_.at(helicity).im, v)};
  };
  Vector v = hadron_axis_;
  Real along_axis = state.components.front();
  if (state.rank > 0) {
    // For spin 2, one index is taken along the axis.
    const SpinTensor axis{1, {-v.e, -v.x, -v.y, -v.z}};
    const std::vector<Real> c = (state.rank == 2 ? couple(state, axis, 1, {}) : state).components;
    v = {c[0], c[1], c[2], c[3]};
    along_axis = -dot(v, hadron_axis_);
  }
  if (polarisation == Polarisation::parallel) return contracted(v - along_axis * hadron_axis_);
  if (polarisation == Polarisation::perpendicular) {
    return Complex(0, -1 / recoil_.x()) * contracted(cross(hadrons_, q_, v));
  }
  if (polarisation == Polarisation::longitudinal) return -along_axis * contracted(w_axis_);
  return along_axis / sqrt(recoil_.q2) * contracted(q_);
}

}  // namespace recharm
