#include "lib/report/listing.h"

#include <set>

#include <fmt/core.h>

#include "lib/particles/particle.h"
#include "lib/report/layout.h"

namespace recharm {

Listing list_entries(const Selection& selection) {
  Listing listing{"entries", {"id", "printed", "what"}};
  for (const Entry* entry : selection.entries) {
    listing.rows.push_back({entry->id, entry->printed, entry->what});
  }
  return listing;
}

Listing list_findings(const Selection& selection) {
  Listing listing{"findings", {"id", "kind", "title"}};
  for (const Finding* finding : selection.findings) {
    listing.rows.push_back({finding->id, std::string(to_string(finding->kind)), finding->title});
  }
  return listing;
}

Listing list_results(const Ledger& ledger, const Selection& selection) {
  std::set<std::string> ids;
  for (const Entry* entry : selection.entries) ids.insert(entry->id);
  for (const Finding* finding : selection.findings) ids.insert(finding->id);
  std::set<std::string> targets;
  for (const auto& [field, definition] : ledger.definitions().fields) {
    if (ids.contains(field.entry)) targets.insert(definition.calculation.target);
  }
  for (const auto& [finding, evidence] : ledger.definitions().evidence) {
    if (ids.contains(finding)) targets.insert(evidence.calculation.target);
  }
  Listing listing{"results", {"target"}};
  for (const std::string& target : ledger.targets()) {
    if (targets.contains(target)) listing.rows.push_back({target});
  }
  return listing;
}

Listing list_particles() {
  Listing listing{"particles", {"name", "antiparticle", "spin_parity", "mass", "width"}};
  const auto in_gev = [](double value) { return value > 0 ? fmt::format("{} GeV", value) : ""; };
  const auto sign = [](int number) { return number == 0 ? "" : number > 0 ? "+" : "-"; };
  for (const std::string& name : particle_names()) {
    const Particle& one = particle(name);
    listing.rows.push_back(
        {name, one.antiparticle,
         fmt::format("{}{}{}", one.twice_spin / 2.0, sign(one.parity), sign(one.c_parity)),
         in_gev(one.mass), in_gev(one.width)});
  }
  return listing;
}

void write_listing(std::ostream& out, const Listing& listing) {
  Table table(listing.columns);
  for (const std::vector<std::string>& row : listing.rows) table.add(row);
  if (table.empty()) {
    out << "The selection has no " << listing.subject << ".\n";
  } else {
    table.write(out);
  }
}

}  // namespace recharm
