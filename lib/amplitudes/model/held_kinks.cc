#include "lib/amplitudes/model/held_kinks.h"

#include <utility>

#include "lib/amplitudes/codegen/kinks.h"

namespace recharm {

HeldKinks with_held_kinks(Model model, const std::set<std::size_t>& free,
                          const std::vector<double>& values) {
  KinkHolder holder(free, values);
  std::vector<Amplitude> amplitudes = model.amplitudes;
  for (Amplitude& amplitude : amplitudes) {
    for (Term& term : amplitude.terms) {
      for (Complex& factor : term.dynamics.factors) factor = holder(factor);
    }
  }
  if (!holder.held().empty()) model.amplitudes = std::move(amplitudes);
  return {std::move(model), holder.held()};
}

}  // namespace recharm
