#include "lib/base/particles/isospin.h"

#include <cmath>

#include <fmt/core.h>
#include <gsl/gsl_errno.h>
#include <gsl/gsl_sf_coupling.h>

#include "lib/base/io/error.h"
#include "lib/base/numerics/gsl.h"
#include "lib/base/particles/particle.h"

namespace recharm {
namespace {

struct Vertex {
  double amplitude = 0;
  int orders = 1;  // Two members of one multiplet can be coupled in either order.
};

const std::vector<Flavour>& flavours(const DecayChain& chain) {
  const Particle& found = particle(chain.particle);
  if (found.flavours.empty()) throw InputError(fmt::format("{} has no isospin", found.name));
  return found.flavours;
}

Vertex first_vertex(const DecayChain& chain) {
  if (chain.daughters.size() != 2) {
    throw InputError(fmt::format("isospin needs a two-body decay of {}", chain.particle));
  }
  const Flavour& parent = flavours(chain).front();
  const std::vector<Flavour>& first = flavours(chain.daughters[0]);
  const std::vector<Flavour>& second = flavours(chain.daughters[1]);
  const auto refusal = [&](std::string_view cause) {
    return InputError(fmt::format("{} -> {} {} {}", chain.particle, chain.daughters[0].particle,
                                  chain.daughters[1].particle, cause));
  };
  // The two ways of sharing out the strangeness interfere, with a sign that C fixes.
  if (first.size() > 1 && second.size() > 1) {
    throw refusal("does not follow from isospin alone; write K0 and Kbar0");
  }
  if (first.front().beauty + second.front().beauty != parent.beauty) throw refusal("breaks beauty");
  for (const Flavour& a : first) {
    for (const Flavour& b : second) {
      if (a.strangeness + b.strangeness != parent.strangeness ||
          a.charm + b.charm != parent.charm || a.charge() + b.charge() != parent.charge()) {
        continue;
      }
      const double coefficient = clebsch_gordan(a.twice_isospin, a.twice_isospin_z, b.twice_isospin,
                                                b.twice_isospin_z, parent.twice_isospin);
      return {coefficient / std::sqrt(first.size() * second.size()),
              a.multiplet == b.multiplet && a.twice_isospin_z != b.twice_isospin_z ? 2 : 1};
    }
  }
  throw refusal("breaks charge, strangeness or charm");
}

Vertex all_vertices(const DecayChain& chain) {
  if (chain.daughters.empty()) return {1};
  Vertex product = first_vertex(chain);
  for (const DecayChain& daughter : chain.daughters) {
    const Vertex below = all_vertices(daughter);
    product.amplitude *= below.amplitude;
    product.orders *= below.orders;
  }
  return product;
}

}  // namespace

double clebsch_gordan(int twice_j1, int twice_m1, int twice_j2, int twice_m2, int twice_j) {
  const QuietGsl quiet;
  const int twice_m = twice_m1 + twice_m2;
  gsl_sf_result symbol;
  const int status =
      gsl_sf_coupling_3j_e(twice_j1, twice_j2, twice_j, twice_m1, twice_m2, -twice_m, &symbol);
  if (status != GSL_SUCCESS) {
    throw NumericalError(fmt::format("no Clebsch-Gordan coefficient: {}", gsl_strerror(status)));
  }
  const int sign = (twice_j1 - twice_j2 + twice_m) / 2 % 2 == 0 ? 1 : -1;
  return sign * std::sqrt(twice_j + 1) * symbol.val;
}

double isospin_amplitude(const DecayChain& chain) { return all_vertices(chain).amplitude; }

double isospin_share(const DecayChain& chain) {
  const Vertex product = all_vertices(chain);
  return product.orders * product.amplitude * product.amplitude;
}

double isospin_share(std::string_view chain) { return isospin_share(parse_decay_chain(chain)); }

}  // namespace recharm
