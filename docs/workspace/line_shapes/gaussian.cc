#include "recharm/line_shape.h"

namespace {

using namespace recharm;

// Its square is a Gaussian in the mass, of width sigma.
Complex gaussian(const TwoBodyDecay& decay, const LineShapeConstants& constant) {
  const Real pull = (sqrt(decay.s) - constant("mass")) / constant("sigma");
  return exp(-square(pull) / 4);
}

const AddedLineShape added({
    .name = "my_group/gaussian",
    .meaning = "exp(-(m - m0)^2 / (4 sigma^2)), with no phase",
    .constants = {{"mass", "GeV"}, {"sigma", "GeV"}},
    .formula = gaussian,
});

}  // namespace
