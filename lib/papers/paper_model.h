/// \file
/// The model of a paper, for the analyses that recompute its results.
#pragma once

#include <complex>
#include <functional>
#include <memory>
#include <string_view>
#include <vector>

#include "lib/amplitudes/files/model_file.h"
#include "lib/amplitudes/model/integrals.h"
#include "lib/amplitudes/semileptonic/window_rates.h"
#include "lib/verdicts/ledger/analysis.h"
#include "lib/verdicts/ledger/paper.h"

namespace recharm {

/// A paper's model as an analysis sees it: every entry that the file names is read through Inputs.
///
/// A recipe is run many times, mostly with couplings moved. So the shapes and the couplings are
/// read apart, and the integrals are kept for each set of the masses, widths and form factors. A
/// result then has among its inputs the couplings that it asks for, and the numbers of every
/// particle and every inner decay in the model. Copies share what is kept, and so do
/// all that are made of one file with the same options and no changes.
///
/// Each accessor throws an InputError if the file is not valid with the numbers that it reads, and
/// those that integrate throw a NumericalError as Integrals and WindowRates do.
class PaperModel {
 public:
  /// How a result departs from the file. Either may be empty.
  struct Changes {
    std::function<void(ModelFile&)> to_file;
    /// After the chains have become formulas, and before those are integrated.
    std::function<void(Model&)> to_formulas;
  };

  /// Nothing is read or computed until it is asked for.
  explicit PaperModel(ModelText text, IntegrationOptions options = {}, Changes changes = {});

  /// The model with every coupling at 1.
  const Model& shapes(const Inputs& in) const;
  const Integrals& integrals(const Inputs& in) const;
  /// For a semileptonic model, to which `to_formulas` does not apply.
  const SemileptonicModel& semileptonic(const Inputs& in) const;
  const WindowRates& rates(const Inputs& in, const Window& window = {}) const;
  /// What the shapes are built from. Its couplings and its absolute scale are not read.
  const ModelFile& file(const Inputs& in) const;
  /// The same with these couplings, or else with those that the file gives.
  ModelFile with_couplings(const Inputs& in,
                           std::vector<std::complex<double>> couplings = {}) const;

  /// The magnitude of an amplitude, with its phase. In a model that is given by fit fractions it
  /// is the root of the fraction, as printed, and multiplies the amplitude of unit norm.
  std::complex<double> coupling(const Inputs& in, std::string_view amplitude) const;

 private:
  class Store;
  std::shared_ptr<Store> store_;
};

}  // namespace recharm
