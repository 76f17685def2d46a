/// \file
/// Puts a model together from its definition, for hadronic and semileptonic decays alike.
#pragma once

#include <functional>
#include <set>
#include <string>
#include <vector>

#include "lib/amplitudes/hadronic/cascades.h"
#include "lib/amplitudes/hadronic/chain_formulas.h"
#include "lib/amplitudes/model/model.h"

namespace recharm {

/// The steps that all models made of chains share. What a chain contributes is left to the caller.
class ModelAssembly {
 public:
  /// Adds the terms of one chain to the amplitude with this index, and returns the chain's top.
  using AddTerms = std::function<Vertex(const WeightedChain&, std::size_t amplitude)>;

  /// Starts a model with its decay, its invariant masses and its couplings.
  /// \throws InputError with the place and the cause, as do the later steps
  explicit ModelAssembly(const HadronicDefinition& definition);
  ModelAssembly(const ModelAssembly&) = delete;
  ModelAssembly& operator=(const ModelAssembly&) = delete;

  void add_chains(const AddTerms& add_terms);
  /// Adds the groups, the conventions and the warnings, and gives the model away.
  Model finish();

  Model& model() { return model_; }
  SpeciesTable& table() { return table_; }
  ChainFormulas& formulas() { return formulas_; }
  const Species& parent() const { return *parent_; }
  const std::vector<const Species*>& final_state() const { return final_state_; }
  /// What the chains are evaluated on: the mirror image, if the parent is an antiparticle.
  Momenta event() const;

  /// Each cause is given once.
  void warn(const Location& location, const std::string& cause);

 private:
  void add_decay();
  void add_coupling(const AmplitudeDefinition& amplitude);
  void add_chain(const CompletedChain& completed, std::size_t index, const AddTerms& add_terms);
  void add_group(const GroupDefinition& definition);

  const HadronicDefinition* definition_;
  Model model_;
  SpeciesTable table_;
  ChainFormulas formulas_;
  const Species* parent_ = nullptr;
  std::vector<const Species*> final_state_;
  std::vector<std::string> warned_;
  std::vector<Complex> inner_couplings_;  // Of HadronicDefinition::decays.
  std::set<std::size_t> used_decays_;
};

/// The isobar model of a spinless parent into spinless mesons.
///
/// A chain is the product of a covariant spin factor, a barrier at each vertex, and a line shape
/// for each resonance. An amplitude is the plain sum of its chains over all assignments of
/// identical particles. The chains of an antiparticle (D-, Dbar0) are evaluated on the mirrored
/// event, so that the same couplings give the CP conjugate.
///
/// A model that is given by fit fractions has the root of each as its magnitude, until
/// set_magnitudes() is called. A definition with no amplitude describes a phase space, of any
/// particles.
///
/// The rate is \f$|\sum_n c_n A_n|^2\,d\Phi\f$, as in the model below Eq. (3) of `dp_to_k3pi`.
///
/// \throws InputError with the place and the cause, for anything that is not such a model
Model build_model(const HadronicDefinition& definition);

}  // namespace recharm
