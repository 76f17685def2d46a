/// \file
/// The amplitude of one decay chain: its spin factor, barriers and line shapes.
#pragma once

#include <map>
#include <memory>
#include <string>
#include <vector>

#include "lib/amplitudes/codegen/product.h"
#include "lib/amplitudes/codegen/table.h"
#include "lib/amplitudes/hadronic/spin_tensor.h"
#include "lib/amplitudes/hadronic/vertex.h"
#include "lib/amplitudes/kinematics/phase_space.h"
#include "lib/amplitudes/model/parameters.h"

namespace recharm {

/// A chain with one assignment of the event's particles to its ends.
struct ChainFormula {
  SpinTensor spin;
  Product dynamics;
  Channel channel;
  Subset daughters = 0;
};

/// \f$\sum_\lambda A_\lambda B_\lambda^*\f$ over the spin states of the top, for two sums of
/// chains. It is 0 for different spins, as its mean over all orientations is.
Complex spin_summed_product(const std::vector<ChainFormula>& a, const std::vector<ChainFormula>& b);

/// Turns the chains of one model into formulas, and adds the parameters that those need.
class ChainFormulas {
 public:
  ChainFormulas(const HadronicDefinition& definition, SpeciesTable& table, Parameters& parameters)
      : definition_(&definition), table_(&table), parameters_(&parameters) {}

  /// One formula for each way to assign identical particles. The top of the chain has a line shape
  /// only if it is a resonance.
  /// \throws InputError if the chain does not end in `final_state`, or if the channels or
  ///   the three-body width of a resonance do not suit it
  std::vector<ChainFormula> of(const Vertex& top, const std::vector<const Species*>& final_state,
                               const Momenta& event);

  /// The parameter for the `mass`, `width` or `radius` that any particle has.
  Real constant(const Vertex& vertex, const std::string& key);

 private:
  using Assignment = std::vector<std::size_t>::const_iterator;

  ChainFormula build(const Vertex& vertex, Assignment& next, const Momenta& event);
  SpinTensor two_body_spin(const Vertex& vertex, const ChainFormula& a, const ChainFormula& b,
                           const Momenta& event) const;
  void set_dalitz_term(const Vertex& top, const std::vector<std::size_t>& order,
                       const Momenta& event, ChainFormula& made);
  Real barrier(const Vertex& vertex, const TwoBodyDecay& decay);
  Real dalitz_barrier(const Vertex& top, TwoBodyDecay decay);
  Interval reach_of(const Vertex& resonance) const;
  Real parameter(const Vertex& vertex, const std::string& key, const LineShapeConstant& kind);
  CoupledChannel channel(const Vertex& vertex, const ListElement& element,
                         const LineShapeConstant& kind);
  LineShapeConstants constants_of(const Vertex& vertex);
  std::shared_ptr<const Table> tabulate_rate(const Species& species);

  const HadronicDefinition* definition_;
  SpeciesTable* table_;
  Parameters* parameters_;
  std::map<std::string, std::shared_ptr<const Table>> rate_tables_;
};

}  // namespace recharm
