#include "lib/amplitudes/events/charge_columns.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include <fmt/core.h>

#include "lib/amplitudes/events/particle_names.h"
#include "lib/base/io/text.h"

namespace recharm {
namespace {

// The PDG's numbers of the D, D*, Ds, B and Lambda_c.
constexpr std::array<double, 9> heavy_hadrons{411, 421, 413, 423, 431, 511, 521, 531, 4122};

int charge_of_body(const Body& body) {
  return body.name.ends_with('+') ? 1 : body.name.ends_with('-') ? -1 : 0;
}

bool is_among(const std::string& column, const std::vector<std::string>& all) {
  return std::ranges::count(all, folded_name(column), folded_name) > 0;
}

// A column of particle numbers that is a parent's, or has both signs in the first rows.
std::string likely_charge_column(TableReader& table, const EventLayout& layout) {
  constexpr std::size_t most_columns = 300;
  std::vector<std::string> names;
  for (std::size_t i = 0; i < table.names().size(); ++i) {
    if (table.names()[i].ends_with("_id") && names.size() < most_columns)
      names.push_back(table.spelling(i));
  }
  if (names.empty() || table.is_stream()) return "";
  // The parent's first.
  std::ranges::sort(names, {}, [&](const std::string& name) {
    return std::pair(std::ranges::count(layout.particles, name.substr(0, name.size() - 3)), name);
  });
  try {
    const TableRows first = table.first_rows(names, rows_looked_at);
    for (std::size_t i = 0; i < names.size() && first.size() > 0; ++i) {
      const auto [least, most] = std::ranges::minmax(first.numbers[i]);
      if (least < 0 && most == -least) return names[i];
      if (least == most && std::ranges::count(heavy_hadrons, std::abs(most)) > 0) return names[i];
    }
  } catch (const InputError&) {
    return "";  // They hold something else than numbers.
  }
  return "";
}

}  // namespace

void ChargeColumns::Tally::add(const Tally& other) {
  conjugates += other.conjugates;
  exchanged += other.exchanged;
  has_positive = has_positive || other.has_positive;
  has_negative = has_negative || other.has_negative;
}

ChargeColumns::ChargeColumns(TableReader& table, const EventLayout& layout, const Decay& decay,
                             const EventFileOptions& options, const std::vector<std::string>& taken)
    : file_(table.file()),
      decay_(decay),
      particles_(layout.particles),
      first_column_(taken.size()),
      pairs_(pairs_in(decay)) {
  if (!options.charge_from.empty() || table.has("charge")) {
    if (!particles_.empty()) find_witnesses(table, taken);
    return;
  }
  // The mirror image of three daughters is only a rotation.
  if (decay.daughters.size() == 3 && pairs_.empty()) return;
  const std::string column = likely_charge_column(table, layout);
  is_watching_ = !column.empty() && !is_among(column, taken);
  if (is_watching_) names_.push_back(column);
}

std::vector<ChargeColumns::Pair> ChargeColumns::pairs_in(const Decay& decay) {
  std::vector<std::string> left = transformed(decay.daughters, &Body::name);
  std::vector<Pair> pairs;
  for (std::size_t i = 0; i < left.size(); ++i) {
    const int charge = charge_of_body({left[i]});
    if (charge == 0) continue;
    left[i].back() = charge > 0 ? '-' : '+';
    const auto partner = std::ranges::find(left, std::exchange(left[i], ""));
    if (partner == left.end()) return {};
    partner->clear();
    pairs.push_back({i, static_cast<std::size_t>(partner - left.begin())});
  }
  return pairs;
}

void ChargeColumns::find_witnesses(const TableReader& table,
                                   const std::vector<std::string>& taken) {
  for (Pair& pair : pairs_) {
    for (const std::size_t daughter : {pair.first, pair.second}) {
      const Body& body = decay_.daughters[daughter];
      for (const std::string ending : {"_ID", "_charge", "_Q"}) {
        const std::string column = particles_[daughter] + ending;
        if (!table.has(column) || !table.fault_of(column).empty()) continue;
        if (is_among(column, taken)) {
          // It gives the charge of the event, and so its daughter follows that.
          pairs_.clear();
          names_.clear();
          return;
        }
        // A lepton with a positive number has a negative charge.
        const bool is_reversed =
            ending == "_ID" && (body.name.starts_with("mu") || body.name.starts_with('e'));
        pair.witnesses.push_back(
            {first_column_ + names_.size(), (is_reversed ? -1 : 1) * charge_of_body(body)});
        names_.push_back(column);
        break;
      }
    }
  }
  // A tuple treats all its pairs alike.
  const auto seen =
      std::ranges::find_if(pairs_, [](const Pair& one) { return !one.witnesses.empty(); });
  for (Pair& pair : pairs_) {
    if (pair.witnesses.empty() && seen != pairs_.end()) pair.witnesses = seen->witnesses;
  }
}

void ChargeColumns::arrange(const TableRows& rows, std::size_t row, bool is_conjugate,
                            Daughters& momenta, Tally& tally) const {
  if (is_watching_)
    (rows.numbers[first_column_][row] < 0 ? tally.has_negative : tally.has_positive) = true;
  if (is_conjugate) ++tally.conjugates;
  bool is_exchanged = false;
  for (const Pair& pair : pairs_) {
    if (pair.witnesses.empty()) continue;
    const auto order_by = [&](const Witness& one) {
      return one.sign * rows.numbers[one.column][row];
    };
    const double order = order_by(pair.witnesses.front());
    if (!(order * order_by(pair.witnesses.back()) > 0)) {
      throw InputError(
          {rows.file, rows.lines[row]},
          fmt::format("by {}, {} and {} do not have opposite charges", join(names_, ","),
                      particles_[pair.first], particles_[pair.second]));
    }
    if ((order < 0) == is_conjugate) continue;
    std::swap(momenta[pair.first], momenta[pair.second]);
    is_exchanged = true;
  }
  if (is_exchanged) ++tally.exchanged;
}

std::string ChargeColumns::note(const Tally& tally) const {
  if (is_watching_) {
    const bool is_antiparticle =
        decay_.parent.name.ends_with('-') || decay_.parent.name.find("bar") != std::string::npos;
    if (!tally.has_negative || (!tally.has_positive && is_antiparticle)) return "";
    return fmt::format(
        "warning: {}: '{}' {}, but no event is taken as a conjugate decay; if it is positive for "
        "{}, give {}",
        file_, names_.front(), tally.has_positive ? "has both signs" : "is negative",
        to_string(decay_), option("charge_from", shell_word(names_.front())));
  }
  if (pairs_.empty() || particles_.empty()) return "";
  const std::string& first = particles_[pairs_.front().first];
  const std::string& second = particles_[pairs_.front().second];
  if (tally.exchanged > 0) {
    return fmt::format(
        "{}: by {}, the daughters of opposite charge are exchanged in {} rows, so that {} is the "
        "{} of a decay and the {} of its conjugate",
        file_, join(names_, ","), tally.exchanged, first,
        decay_.daughters[pairs_.front().first].name, decay_.daughters[pairs_.front().second].name);
  }
  if (!names_.empty() || tally.conjugates == 0 || (charge_in(first) == 0 && charge_in(second) == 0))
    return "";
  return fmt::format(
      "warning: {0}: in a conjugate decay, {1} is taken as the {2}. If it keeps its charge "
      "instead, "
      "add a column {1}_charge or {1}_ID",
      file_, first, decay_.daughters[pairs_.front().second].name);
}

}  // namespace recharm
