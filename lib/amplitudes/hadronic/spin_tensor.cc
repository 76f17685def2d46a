#include "lib/amplitudes/hadronic/spin_tensor.h"

#include <array>

namespace recharm {
namespace {

using Vector = FourVector<Real>;

std::array<Real, 4> components_of(const Vector& v) { return {v.e, v.x, v.y, v.z}; }

// How many values `indices` indices can take together.
std::size_t span_of(int indices) { return std::size_t{1} << (2 * indices); }

// The product of the metric's diagonal elements for `indices` indices with the values `values`.
double metric_sign(std::size_t values, int indices) {
  double sign = 1;
  for (int i = 0; i < indices; ++i, values /= 4) sign *= values % 4 == 0 ? 1 : -1;
  return sign;
}

// The vector in the first index, for given values of the others.
Vector fibre(const SpinTensor& tensor, std::size_t others) {
  const Real* first = &tensor.components.at(4 * others);
  return {first[0], first[1], first[2], first[3]};
}

SpinTensor from_vector(const Vector& v) { return {1, {v.e, v.x, v.y, v.z}}; }

// A tensor of rank 2 from its elements with mu <= nu, less a third of `trace` times the
// transverse metric.
template <typename Element>
SpinTensor without_trace(const Element& element, const Real& trace, const Vector& total) {
  const std::array<Real, 4> p = components_of(total);
  const Real third = trace / 3;
  const Real along = third / mass_squared(total);
  SpinTensor result{2, std::vector<Real>(16)};
  for (std::size_t mu = 0; mu < 4; ++mu) {
    for (std::size_t nu = mu; nu < 4; ++nu) {
      const double metric = mu == nu ? metric_sign(mu, 1) : 0;
      result.components[mu + 4 * nu] = result.components[nu + 4 * mu] =
          element(mu, nu) + along * p.at(mu) * p.at(nu) - metric * third;
    }
  }
  return result;
}

// Makes the first index transverse, and exchanges it with the second.
SpinTensor transverse_and_transposed(const SpinTensor& tensor, const Vector& total) {
  SpinTensor result = tensor;
  for (std::size_t nu = 0; nu < 4; ++nu) {
    const std::array<Real, 4> column = components_of(transverse(fibre(tensor, nu), total));
    for (std::size_t mu = 0; mu < 4; ++mu) result.components[nu + 4 * mu] = column.at(mu);
  }
  return result;
}

}  // namespace

SpinTensor orbital_tensor(int orbital, const Vector& t, const Vector& total) {
  if (orbital == 0) return {};
  if (orbital == 1) return from_vector(t);
  const std::array<Real, 4> c = components_of(t);
  return without_trace([&](std::size_t mu, std::size_t nu) { return c.at(mu) * c.at(nu); },
                       mass_squared(t), total);
}

SpinTensor couple(const SpinTensor& a, const SpinTensor& b, int rank, const Vector& total) {
  const int crossed = (a.rank + b.rank + rank) % 2;
  const int pairs = (a.rank + b.rank - rank) / 2;
  const std::size_t summed = span_of(pairs);
  const std::size_t free_a = span_of(a.rank - pairs - crossed);
  const std::size_t free_b = span_of(b.rank - pairs - crossed);

  SpinTensor result{rank, std::vector<Real>(span_of(rank))};
  for (std::size_t free = 0; free < free_a * free_b; ++free) {
    for (std::size_t sum = 0; sum < summed; ++sum) {
      const std::size_t in_a = sum + summed * (free % free_a);
      const std::size_t in_b = sum + summed * (free / free_a);
      const double sign = metric_sign(sum, pairs);
      if (crossed == 0) {
        result.components[free] += sign * (a.components.at(in_a) * b.components.at(in_b));
        continue;
      }
      const std::array<Real, 4> w = components_of(cross(total, fibre(a, in_a), fibre(b, in_b)));
      for (std::size_t mu = 0; mu < 4; ++mu) result.components[mu + 4 * free] += sign * w.at(mu);
    }
  }
  return result;
}

SpinTensor project(const SpinTensor& tensor, const Vector& total) {
  if (tensor.rank == 0) return tensor;
  if (tensor.rank == 1) return from_vector(transverse(fibre(tensor, 0), total));
  const std::vector<Real> c =
      transverse_and_transposed(transverse_and_transposed(tensor, total), total).components;
  return without_trace(
      [&](std::size_t mu, std::size_t nu) {
        return mu == nu ? c[5 * mu] : (c[mu + 4 * nu] + c[nu + 4 * mu]) / 2;
      },
      c[0] - c[5] - c[10] - c[15], total);
}

}  // namespace recharm
