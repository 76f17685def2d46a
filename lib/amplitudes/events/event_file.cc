#include "lib/amplitudes/events/event_file.h"

#include <algorithm>
#include <functional>
#include <optional>
#include <utility>

#include <fmt/core.h>

#include "lib/amplitudes/events/event_advice.h"
#include "lib/amplitudes/events/event_check.h"
#include "lib/amplitudes/events/event_rows.h"
#include "lib/amplitudes/events/event_spool.h"
#include "lib/amplitudes/events/momentum_columns.h"
#include "lib/base/columns/weight_column.h"
#include "lib/base/io/text.h"

namespace recharm {
namespace {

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

std::vector<std::string> required_columns(TableReader& table, const Decay& decay,
                                          const std::vector<std::string>& particles) {
  const std::size_t count = decay.daughters.size();
  try {
    if (!particles.empty() && particles.size() != count) {
      throw InputError(fmt::format("{} names {}, but {} has {} daughters", option("particles"),
                                   particles.size(), to_string(decay), count));
    }
    return particles.empty() ? numbered_columns(table, decay)
                             : columns_of(particles, particles_in(table));
  } catch (const InputError& error) {
    std::string advice = advice_on_header(table, decay);
    if (advice.empty()) {
      advice = fmt::format(
          "{0} needs E1,px1,py1,pz1 to E{1},px{1},py{1},pz{1}, or other names by {2} or {3}",
          to_string(decay), count, option("particles"), option("rename"));
    }
    throw InputError(table.header_location(), fmt::format("{}; {}", error.what(), advice));
  }
}

// The momenta, and then the optional columns that the table has.
std::vector<std::string> event_columns(TableReader& table, const Decay& decay,
                                       const EventFileOptions& options) {
  std::vector<std::string> names = required_columns(table, decay, options.particles);
  for (const char* name : {"charge", "background"}) {
    if (table.has(name)) names.emplace_back(name);
  }
  if (const std::optional<std::string> weight = choose_weight(table, options.weight, names)) {
    if (std::ranges::count(names, folded_name(*weight), folded_name) > 0) {
      throw InputError(
          table.header_location(),
          fmt::format("the column '{}' has a meaning of its own, and cannot be the {} too",
                      excerpt(*weight), option("weight")));
    }
    names.push_back(*weight);
  }
  return names;
}

// Moves weights, charges and backgrounds from the table to the events.
void take_optional_columns(const std::vector<std::string>& names, TableRows& table,
                           const std::string& file, Events& events) {
  for (std::size_t column = events.momenta.width(); column < names.size(); ++column) {
    const std::string& name = names[column];
    std::vector<double>& numbers = table.numbers[column];
    const auto require = [&](const auto& is_valid, std::string_view rule) {
      for (std::size_t row = 0; row < numbers.size(); ++row) {
        if (is_valid(numbers[row])) continue;
        throw InputError({file, table.lines[row]},
                         fmt::format("column '{}': found {}, but {}", name, numbers[row], rule));
      }
    };
    if (name == "charge") {
      require([](double charge) { return charge == 1 || charge == -1; },
              "it must be 1 for the decay or -1 for its conjugate");
      for (const double charge : numbers) events.charges.push_back(charge < 0 ? -1 : 1);
    } else if (name == "background") {
      require([](double density) { return density >= 0; }, "a density cannot be negative");
      events.backgrounds = std::move(numbers);
    } else {
      events.weights = std::move(numbers);
    }
  }
}

Events events_of(TableRows table, const std::vector<std::string>& names, const std::string& file,
                 const Decay& decay, const EventFileOptions& options) {
  const std::size_t particles = decay.daughters.size();
  Events events(particles, table.lines.size());
  take_optional_columns(names, table, file, events);
  events.lines = std::move(table.lines);

  Daughters momenta(particles);
  for (std::size_t event = 0; event < events.size(); ++event) {
    take_momenta(table, event, options.unit, momenta);
    if (const std::optional<std::string> fault = find_fault(momenta, decay)) {
      throw InputError({file, events.lines[event]},
                       *fault + "; " + likely_cause(momenta, decay, options));
    }
    const FourVector<double> sum = put_on_shell(momenta, decay);
    for (std::size_t i = 0; i < particles; ++i) {
      const FourVector<double> p = in_rest_frame(momenta[i], sum);
      events.set_momentum(event, i, events.is_conjugate(event) ? mirrored(p) : p);
    }
  }
  return events;
}

// Checks the chunks side by side, and hands their events to `take` in order.
void read_parts(const TableInput& input, const Decay& decay, const EventFileOptions& options,
                const std::function<void(Events)>& take) {
  TableReader table(input, momentum_clue(decay.daughters.size()), options.renames);
  const std::vector<std::string> names = event_columns(table, decay, options);
  std::size_t count = 0;
  table.read(names, [&](TableRows rows) -> Finish {
    return [&, events = events_of(std::move(rows), names, table.file(), decay, options)]() mutable {
      count += events.size();
      if (events.size() > 0) take(std::move(events));
    };
  });
  if (count == 0) throw InputError(table.header_location(), "no events follow the header");
}

// Of the events from `first` on, and before `last`.
}  // namespace

bool EventFileOptions::chooses_weight() const {
  return !weight.empty() || std::ranges::any_of(renames, [](const auto& rename) {
    return folded_name(rename.first) == "weight" || folded_name(rename.second) == "weight";
  });
}

std::string weight_column(const EventFileOptions& options, const Events& events) {
  if (events.weights.empty()) return std::string(no_weight);
  std::string name = options.weight.empty() ? "weight" : options.weight;
  for (const auto& [old_name, new_name] : options.renames) {
    if (folded_name(new_name) == folded_name(name)) return old_name;
  }
  return name;
}

Events read_events(const TableInput& table, const Decay& decay, const EventFileOptions& options) {
  std::vector<Events> parts;
  read_parts(table, decay, options, [&](Events part) { parts.push_back(std::move(part)); });
  return joined(std::move(parts));
}

SharedStream stream_events(const TableInput& table, const Decay& decay,
                           const EventFileOptions& options) {
  const auto spool = std::make_shared<EventSpool>(table.name());
  read_parts(table, decay, options, [&](const Events& part) { spool->append(part); });
  return spool;
}

}  // namespace recharm
