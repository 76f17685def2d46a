// Tables 6 and 7: the coefficient of eta in each relation, and the two captions.
#include <algorithm>
#include <string>
#include <vector>

#include "recharm/analysis.h"

namespace recharm::k1_in_d_decays {

namespace {

// The isospin share of what follows the weak decay. The K1 is the first daughter of the D.
double share_of_k1(const std::string& chain) {
  return isospin_share(parse_decay_chain(chain).daughters.at(0));
}

std::string describe(const std::string& through_kstar, const std::string& through_rho) {
  return "the isospin share of the K1 in " + through_kstar + " over that in " + through_rho;
}

Recipe count_relations(const Analysis& analysis, const std::string& table, int suppression) {
  std::vector<DecayChain> chains;
  for (const std::string& relation : analysis.names(table + ".*")) {
    chains.push_back(parse_decay_chain(analysis.decays(relation).at(0)));
  }
  return [=](const Inputs&) {
    return static_cast<double>(std::ranges::count(chains, suppression, cabibbo_suppression));
  };
}

}  // namespace

void relations(Analysis& analysis) {
  for (const std::string& relation : analysis.names("table[67].*")) {
    const std::string through_kstar = analysis.decays(relation).at(0);
    const std::string through_rho = analysis.decays(relation).at(1);
    analysis.define(relation, describe(through_kstar, through_rho), [=](const Inputs&) {
      return share_of_k1(through_kstar) / share_of_k1(through_rho);
    });
  }

  for (const std::string table : {"6", "7"}) {
    const int claimed = table == "6" ? 0 : 1;
    const std::string rows = "table" + table;
    analysis
        .evidence("tables_exchanged",
                  "relations of Table " + table + " that are as its caption says",
                  count_relations(analysis, rows, claimed))
        .equals(0);
    analysis
        .evidence("tables_exchanged", "those that are as the other caption says",
                  count_relations(analysis, rows, 1 - claimed))
        .equals(static_cast<int>(analysis.names(rows + ".*").size()));
  }
}

}  // namespace recharm::k1_in_d_decays
