// Table III: the interference fractions, from Table I by Eq. (10).
#include <algorithm>
#include <cmath>
#include <string>
#include <vector>

#include "analyses/dp_to_k3pi/predictions.h"
#include "recharm/analysis.h"

namespace recharm::dp_to_k3pi {

void interference(Analysis& analysis) {
  const PaperModel model(analysis.model(), integration);
  const std::vector<std::string> cells = analysis.names("interference.*");
  for (const std::string& cell : cells) {
    const std::size_t row = cell.find('.') + 1;
    const std::size_t column = cell.rfind('.') + 1;
    analysis
        .define(cell, "Eq. (10), with the fit fractions and phases of Table I",
                interference_of(model, cell.substr(row, column - 1 - row), cell.substr(column)))
        .from_model();
  }

  const auto miss = [](const Inputs& in, const std::string& cell) {
    return std::abs(in.miss(cell));
  };
  analysis.define("table_iii.within_rounding", "the cells missed by at most half a printed unit",
                  [=](const Inputs& in) {
                    return static_cast<double>(std::ranges::count_if(cells, [&](const auto& cell) {
                      return miss(in, cell) <= in.rounding(cell);
                    }));
                  });
  analysis.define("table_iii.largest_miss", "the largest of the 105 misses", [=](const Inputs& in) {
    double largest = 0;
    for (const std::string& cell : cells) largest = std::max(largest, miss(in, cell));
    return largest;
  });

  const std::vector<std::string> fractions = analysis.names("amplitudes.[IVX]*.fraction");
  analysis.define("table_iii.model_sum",
                  "the fit fractions of Table I plus the predicted Table III",
                  [=](const Inputs& in) {
                    double total = 0;
                    for (const std::string& row : fractions) total += in.printed_value(row);
                    for (const std::string& cell : cells) total += in.recomputed_value(cell);
                    return total;
                  });
  analysis
      .evidence("fractions_do_not_add_up", "the sum with the predicted Table III",
                [](const Inputs& in) { return in.recomputed("table_iii.model_sum"); })
      .lies_between(0, 99, "%");
}

}  // namespace recharm::dp_to_k3pi
