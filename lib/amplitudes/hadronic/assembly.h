/// \file
/// Puts a model together from its definition, for hadronic and semileptonic decays alike.
#pragma once

#include <functional>
#include <string>
#include <vector>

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

  /// Each cause is given once.
  void warn(const Location& location, const std::string& cause);

 private:
  void add_decay();
  void add_coupling(const AmplitudeDefinition& amplitude);
  void add_group(const GroupDefinition& definition);

  const HadronicDefinition* definition_;
  Model model_;
  SpeciesTable table_;
  ChainFormulas formulas_;
  const Species* parent_ = nullptr;
  std::vector<const Species*> final_state_;
  std::vector<std::string> warned_;
};

}  // namespace recharm
