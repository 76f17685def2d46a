#include "lib/amplitudes/events/event_layout.h"

#include <algorithm>
#include <cmath>
#include <optional>
#include <string_view>

#include <fmt/core.h>

#include "lib/amplitudes/events/assignments.h"
#include "lib/amplitudes/events/momentum_columns.h"
#include "lib/base/io/text.h"

namespace recharm {
namespace {

constexpr std::size_t rows_looked_at = 100;
constexpr std::size_t most_particles = 100;

// By px, since a name such as E9 may well mean something else.
std::size_t highest_particle(const TableReader& table) {
  std::size_t highest = 0;
  for (const std::string_view name : table.names()) {
    if (name.starts_with("px"))
      highest = std::max(highest, exactly<std::size_t>(name.substr(2)).value_or(0));
  }
  return highest;
}

std::vector<std::string> numbered_columns(const TableReader& table, const Decay& decay) {
  const std::size_t particles = decay.daughters.size();
  const std::size_t highest = highest_particle(table);
  const std::string counts =
      fmt::format("the file has momenta up to particle {}, but {} has {} daughters", highest,
                  to_string(decay), particles);
  if (highest > particles) throw InputError(counts);
  std::vector<std::string> names = momentum_names(particles);
  for (const std::string& name : names) {
    if (table.has(name)) continue;
    const bool has_fewer = highest > 0 && highest < particles && !table.has("px0") &&
                           !table.has(fmt::format("E{}", particles));
    throw InputError(
        fmt::format("the column '{}' is missing{}", name, has_fewer ? "; " + counts : ""));
  }
  return names;
}

std::vector<std::string> asked_columns(const TableReader& table, const Decay& decay,
                                       const std::vector<std::string>& particles) {
  if (particles.empty()) return numbered_columns(table, decay);
  if (particles.size() != decay.daughters.size()) {
    throw InputError(fmt::format("{} names {}, but {} has {} daughters", option("particles"),
                                 particles.size(), to_string(decay), decay.daughters.size()));
  }
  return columns_of(particles, particles_in(table));
}

// An array of four numbers may have its energy first, and not last.
std::vector<std::string> with_energies_first(std::vector<std::string> columns) {
  for (auto first = columns.begin(); first != columns.end(); first += 4) {
    const bool is_array = first[0].ends_with("[3]") && first[1].ends_with("[0]");
    if (is_array) std::rotate(first, first + 1, first + 4);
  }
  return columns;
}

// The first rows of some particles, in each way in which they could be meant.
struct Glimpse {
  std::vector<std::string> columns;
  MomentumUnit unit = MomentumUnit::gev;
  std::vector<Daughters> rows;
};

std::vector<Glimpse> glimpses_of(TableReader& table, const std::vector<std::string>& columns,
                                 const EventFileOptions& options, std::size_t count) {
  const TableRows first = table.first_rows(columns, count);
  std::vector<Glimpse> glimpses;
  for (const std::vector<std::string>& order : {columns, with_energies_first(columns)}) {
    if (first.size() == 0 || (!glimpses.empty() && order == columns)) break;
    const TableRows ordered{transformed(order, [&](const std::string& name) {
      return first.numbers[std::ranges::find(columns, name) - columns.begin()];
    })};
    for (const MomentumUnit unit : {MomentumUnit::gev, MomentumUnit::mev}) {
      if (options.unit.value_or(unit) != unit) continue;
      std::vector<Daughters> rows(first.size(), Daughters(columns.size() / 4));
      for (std::size_t row = 0; row < rows.size(); ++row)
        take_momenta(ordered, row, unit, rows[row]);
      glimpses.push_back({order, unit, std::move(rows)});
    }
  }
  return glimpses;
}

// The unit and the order in which the first row lies nearest to the parent's mass. Each row is
// checked as it is read, and so is told its fault in that unit.
void settle_unit(TableReader& table, const Decay& decay, const EventFileOptions& options,
                 EventLayout& layout) {
  const bool has_arrays = with_energies_first(layout.columns) != layout.columns;
  if (table.is_stream() || (options.unit && !has_arrays)) return;
  double least = HUGE_VAL;
  for (const Glimpse& glimpse : glimpses_of(table, layout.columns, options, 1)) {
    FourVector<double> sum;
    for (const FourVector<double>& p : glimpse.rows.front()) sum = sum + p;
    const double miss = find_fault(glimpse.rows.front(), decay)
                            ? std::abs(std::log(std::sqrt(mass_squared(sum)) / decay.parent.mass))
                            : 0;
    if (!(miss < least)) continue;
    least = miss;
    layout.columns = glimpse.columns;
    layout.unit = glimpse.unit;
  }
}

// The charge that a name such as `pi+`, `pim2`, `piplus` or AmpGen's `_2_pi#` gives; 0 for none.
int charge_in(const std::string& name) {
  std::string text = lower_case(name);
  const auto after = [&](std::string_view word) { return text.rfind(word) + 1; };  // 0 for none.
  if (after("plus") != after("minus")) return after("plus") > after("minus") ? 1 : -1;
  text.erase(text.find_last_not_of("0123456789_") + 1);
  if (text.empty()) return 0;
  const char last = text.back();
  if (last == '+' || last == '#' || last == '-' || last == '~')
    return last == '+' || last == '#' ? 1 : -1;
  text.pop_back();
  if (text.ends_with('_')) text.pop_back();
  const std::string stem = text.substr(text.find_last_not_of("abcdefghijklmnopqrstuvwxyz") + 1);
  constexpr std::array stems{"pi", "pion", "k", "kaon", "mu", "e", "h"};
  if (std::ranges::count(stems, stem) == 0) return 0;
  return last == 'p' ? 1 : last == 'm' ? -1 : 0;
}

// One of those that differ only by an exchange of identical daughters. Of the rest, those that the
// charges in the names allow: for the decay, or else for its conjugate, after which many tuples are
// named.
std::vector<Assignment> distinct_readings(std::vector<Assignment> all,
                                          const std::vector<std::string>& particles,
                                          const Decay& decay) {
  std::erase_if(all, [&](const Assignment& one) {
    for (std::size_t i = 0; i < one.size(); ++i) {
      for (std::size_t j = 0; j < i; ++j) {
        if (one[j] > one[i] && decay.daughters[j].name == decay.daughters[i].name) return true;
      }
    }
    return false;
  });
  for (const int sign : {1, -1}) {
    std::vector<Assignment> named = all;
    std::erase_if(named, [&](const Assignment& one) {
      for (std::size_t i = 0; i < one.size(); ++i) {
        if (sign * charge_in(particles[one[i]]) * charge_in(decay.daughters[i].name) < 0)
          return true;
      }
      return false;
    });
    if (!named.empty()) return named;
  }
  return all;
}

// What the numbers cannot decide, and the user must.
std::string doubts_of(const std::vector<Assignment>& all, const std::vector<std::string>& particles,
                      const Decay& decay) {
  const Assignment& chosen = all.front();
  std::vector<std::string> open;
  for (std::size_t i = 0; i < chosen.size(); ++i) {
    const std::string& name = decay.daughters[i].name;
    const auto differs = [&](const Assignment& other) {
      const auto place = std::ranges::find(other, chosen[i]);
      return place == other.end() || decay.daughters[place - other.begin()].name != name;
    };
    if (std::ranges::any_of(all, differs)) open.push_back(particles[chosen[i]] + " is the " + name);
  }
  return open.empty() ? "" : "; the masses leave it open, so check that " + join(open, " and ");
}

// The one reading of a table, or else what to tell its owner.
struct Search {
  std::optional<EventLayout> layout;
  std::string advice;
};

Search search_among(const std::vector<std::string>& particles, const std::vector<Glimpse>& glimpses,
                    const Decay& decay, bool may_take) {
  for (const Glimpse& glimpse : glimpses) {
    const auto all = distinct_readings(assignments_in(glimpse.rows, decay), particles, decay);
    if (all.empty()) continue;
    EventLayout layout{.particles = assigned(particles, all.front()), .unit = glimpse.unit};
    for (const std::size_t i : all.front())
      layout.columns.insert(layout.columns.end(), &glimpse.columns[4 * i],
                            &glimpse.columns[4 * i] + 4);
    if (all.size() == 1 && may_take) return {layout};
    return {.advice = fmt::format(
                "to read it as {}, give {}{}{}", to_string(decay),
                particles_option(layout.particles),
                layout.unit == MomentumUnit::mev ? " " + option("momentum_unit", "MeV") : "",
                doubts_of(all, particles, decay))};
  }
  return {.advice =
              fmt::format("with {}, name the daughters of {} in that order, from {}",
                          option("particles"), to_string(decay), excerpt(join(particles, ",")))};
}

Search search_layout(TableReader& table, const Decay& decay, const EventFileOptions& options) {
  const std::size_t count = decay.daughters.size();
  const std::vector<ParticleColumns> all = particles_in(table);
  std::vector<std::string> particles;
  std::vector<std::string> columns;
  std::string fault;
  for (const auto& [particle, momentum, energies] : all) {
    if (energies.empty() || particles.size() == most_particles) continue;
    const std::vector<std::string> own{energies.front(), momentum[0], momentum[1], momentum[2]};
    const std::string own_fault = std::ranges::max(
        transformed(own, [&](const std::string& name) { return table.fault_of(name); }));
    if (fault.empty()) fault = own_fault;
    if (!own_fault.empty()) continue;
    particles.push_back(particle);
    columns.insert(columns.end(), own.begin(), own.end());
  }
  if (particles.size() < count) {
    if (!fault.empty()) throw InputError({table.file()}, fault);
    for (const std::string name : {"px", "p4"}) {
      if (table.has(name) && !table.fault_of(name).empty())
        throw InputError({table.file()}, table.fault_of(name));
    }
    if (all.size() >= count)
      return {.advice = "each daughter needs its energy too, by which its mass is checked"};
    return {.advice = fmt::format(
                "{0} needs E1,px1,py1,pz1 to E{1},px{1},py{1},pz{1}, or other names by {2} or {3}",
                to_string(decay), count, option("particles"), option("rename"))};
  }
  std::vector<Glimpse> glimpses;
  try {
    glimpses = glimpses_of(table, columns, options, rows_looked_at);
  } catch (const InputError&) {
    // In a text the fault may lie in a column that is not needed, and will be named if it does not.
    if (particles.size() == count || table.header_location().line == 0) throw;
  }
  return search_among(particles, glimpses, decay, options.particles.empty() && !table.is_stream());
}

}  // namespace

EventLayout find_layout(TableReader& table, const Decay& decay, const EventFileOptions& options) {
  EventLayout layout{.particles = options.particles,
                     .unit = options.unit.value_or(MomentumUnit::gev)};
  std::vector<std::string> taken;
  try {
    layout.columns = asked_columns(table, decay, options.particles);
  } catch (const InputError& error) {
    const Search found = search_layout(table, decay, options);
    if (!found.layout)
      throw InputError(table.header_location(), fmt::format("{}; {}", error.what(), found.advice));
    layout = *found.layout;
    taken.push_back(particles_option(layout.particles));
  }
  if (taken.empty()) settle_unit(table, decay, options, layout);
  if (!options.unit && layout.unit == MomentumUnit::mev)
    taken.push_back(option("momentum_unit", "MeV"));
  if (!taken.empty()) {
    options.note(
        fmt::format("{}: read as {}, with {}", table.file(), to_string(decay), join(taken, " ")));
  }
  return layout;
}

std::string likely_charge_column(TableReader& table, const EventLayout& layout) {
  std::vector<std::string> names;
  for (std::size_t i = 0; i < table.names().size(); ++i) {
    if (table.names()[i].ends_with("_id") && names.size() < most_particles)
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
    }
  } catch (const InputError&) {
    return "";  // They hold something else than numbers.
  }
  return "";
}

}  // namespace recharm
