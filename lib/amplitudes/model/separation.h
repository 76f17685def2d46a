/// \file
/// Separates what a fit moves in a model from what stays as it is.
#pragma once

#include <cstddef>
#include <map>
#include <optional>
#include <set>
#include <vector>

#include "lib/amplitudes/codegen/dependence.h"
#include "lib/amplitudes/model/model.h"

namespace recharm {

/// Each amplitude as a sum of parts \f$a(\theta)\,f_1(s_1;\theta)\,f_2(s_2;\theta)\cdots G_h(x)\f$.
/// The *piece* G has no free parameter. Each *curve* f sees one quantity of the event, its *axis*,
/// which for a line shape is the squared mass.
struct Separation {
  struct Axis {
    Real variable;
    std::vector<Complex> curves;  ///< In input 0, which stands for the variable.
  };
  struct Part {
    std::size_t amplitude = 0;
    Complex scale;
    std::map<std::size_t, std::size_t> curves;  ///< By axis.
  };
  struct Piece {
    std::vector<Complex> by_helicity;
    std::set<std::size_t> axes;
    std::vector<Part> parts;  ///< An amplitude and its derivatives share a piece.
  };

  std::vector<Axis> axes;
  std::vector<Piece> pieces;
};

/// Nothing if a factor with a free parameter sees several quantities of the event, as a width does
/// that runs with the mass of a daughter too.
std::optional<Separation> separated(const Model& model, const std::set<std::size_t>& free);

/// The dynamics and the ratio of a term, with those real factors split further that move and see
/// several quantities of the event, or that only scale.
Product finest_factors(const Term& term, Dependence& dependence);

struct HeldKinks {
  Model model;
  std::set<std::size_t> parameters;  ///< Those that would move a kink. With none, nothing changed.
};

/// The same model at `values`, with no kink that moves with a `free` parameter. See KinkHolder.
HeldKinks with_held_kinks(Model model, const std::set<std::size_t>& free,
                          const std::vector<double>& values);

}  // namespace recharm
