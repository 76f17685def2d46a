/// \file
/// What a semileptonic model has beyond the chains of its hadrons.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "lib/amplitudes/hadronic/definition.h"
#include "lib/amplitudes/model/parameters.h"

namespace recharm {

/// How a form factor falls from 1 at \f$q^2 = 0\f$, with \f$x = q^2/m_{pole}^2\f$.
/// The single pole is that of arXiv:2403.10877 and arXiv:2503.02196; the latter names the other two
/// as alternatives. With \f$t_\pm = (m_D \pm m)^2\f$, the variable of the series is
/// \f[ z = \frac{\sqrt{t_+ - q^2} - r}{\sqrt{t_+ - q^2} + r}, \qquad r^4 = t_+(t_+ - t_-). \f]
enum class FormFactorShape : std::uint8_t {
  pole,           ///< \f$1/(1 - x)\f$
  modified_pole,  ///< \f$1/[(1 - x)(1 - {\rm slope}\,x)]\f$
  series,         ///< \f$[1 + {\rm slope}\,(z(q^2) - z(0))]/(1 - x)\f$
};

/// The part of the hadronic current along q, which only a massive lepton sees.
enum class Timelike : std::uint8_t {
  minimal,           ///< No term in q is added: \f$A_0 = A_3\f$ and \f$f_0 = f_+\f$.
  pole,              ///< The same at \f$q^2 = 0\f$, but with a pole of its own.
  along_hadrons,     ///< The terms in \f$p_D + p\f$ are taken as \f$2p\f$.
  none,              ///< It is left out.
  none_for_scalars,  ///< It is left out for spinless hadrons, and otherwise minimal.
};

/// The words of a model file for each, in their order.
inline const std::vector<std::string> form_factor_shape_words{"pole", "modified-pole", "series"};
inline const std::vector<std::string> timelike_words{"minimal", "pole", "along-hadrons", "none",
                                                     "none-for-scalars"};

struct FormFactorKey {
  const char* unit = "";
  Parameter::Role role = Parameter::Role::form_factor;
};

/// The numbers that the form factors can have.
inline const std::map<std::string, FormFactorKey> form_factor_keys{
    {"r_v", {"", Parameter::Role::ratio}},
    {"r_2", {"", Parameter::Role::ratio}},
    {"r_a", {"", Parameter::Role::ratio}},
    {"vector_pole", {"GeV"}},
    {"axial_pole", {"GeV"}},
    {"timelike_pole", {"GeV"}},
    {"slope", {}}};

struct FormFactorSettings {
  Location location;
  FormFactorShape shape = FormFactorShape::pole;
  Timelike timelike = Timelike::minimal;
  std::map<std::string, Setting, std::less<>> numbers;
  std::set<std::string> fixed;  ///< Of the ratios, which are otherwise free.
};

/// What turns the model's rate into GeV, and into a branching fraction.
struct AbsoluteScale {
  Location location;
  Setting fermi_constant;  ///< In 1/GeV^2.
  Setting ckm;
  Setting form_factor{1};  ///< \f$A_1(0)\f$, or \f$V_1(0)\f$ for an axial meson.
  Setting lifetime;        ///< In seconds.
  Setting hbar;            ///< In GeV s.
  /// For three hadrons: the branching fraction of the first amplitude's resonance into them.
  std::optional<Setting> share;
};

struct SemileptonicSettings {
  FormFactorSettings form_factors;
  std::optional<AbsoluteScale> absolute;
};

}  // namespace recharm
