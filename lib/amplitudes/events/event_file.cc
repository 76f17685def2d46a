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

// The momenta, and then the optional columns that the table has.
std::vector<std::string> event_columns(TableReader& table, std::vector<std::string> names,
                                       const EventFileOptions& options) {
  if (!options.charge_from.empty()) {
    if (!table.has(options.charge_from)) {
      throw InputError(table.header_location(),
                       fmt::format("there is no column '{}' for {}; the nearest is '{}'",
                                   excerpt(options.charge_from), option("charge_from"),
                                   excerpt(nearest(options.charge_from, table.spellings()))));
    }
    if (std::ranges::count(names, folded_name(options.charge_from), folded_name) > 0)
      throw InputError({option("charge_from")}, "a momentum gives no charge");
    names.push_back(options.charge_from);
  } else if (table.has("charge")) {
    names.emplace_back("charge");
  }
  if (table.has("background")) names.emplace_back("background");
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
                           const EventFileOptions& options, Events& events) {
  for (std::size_t column = events.momenta.width(); column < names.size(); ++column) {
    const std::string& name = names[column];
    std::vector<double>& numbers = table.numbers[column];
    const auto require = [&](const auto& is_valid, std::string_view rule) {
      for (std::size_t row = 0; row < numbers.size(); ++row) {
        if (is_valid(numbers[row])) continue;
        throw InputError({table.file, table.lines[row]},
                         fmt::format("column '{}': found {}, but {}", name, numbers[row], rule));
      }
    };
    if (name == options.charge_from || name == "charge") {
      if (name == options.charge_from) {
        require([](double charge) { return charge != 0; }, "its sign is to be the charge");
      } else {
        require([](double charge) { return charge == 1 || charge == -1; },
                "it must be 1 for the decay or -1 for its conjugate");
      }
      for (const double charge : numbers) events.charges.push_back(charge < 0 ? -1 : 1);
    } else if (name == "background") {
      require([](double density) { return density >= 0; }, "a density cannot be negative");
      events.backgrounds = std::move(numbers);
    } else {
      events.weights = std::move(numbers);
    }
  }
}

Events events_of(TableRows table, const std::vector<std::string>& names, const EventLayout& layout,
                 const Decay& decay, const EventFileOptions& options) {
  const std::size_t particles = decay.daughters.size();
  Events events(particles, table.lines.size());
  take_optional_columns(names, table, options, events);
  events.lines = std::move(table.lines);

  Daughters momenta(particles);
  for (std::size_t event = 0; event < events.size(); ++event) {
    take_momenta(table, event, layout.unit, momenta);
    if (const std::optional<std::string> fault = find_fault(momenta, decay)) {
      throw InputError({table.file, events.lines[event]},
                       *fault + "; " + likely_cause(momenta, decay, layout));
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
  TableReader table(input, momentum_clue(decay.daughters.size()), options.renames, options.cut);
  const EventLayout layout = find_layout(table, decay, options);
  const std::vector<std::string> names = event_columns(table, layout.columns, options);
  // The mirror image of three daughters is only a rotation.
  if (decay.daughters.size() > 3 && options.charge_from.empty() && !table.has("charge")) {
    if (const std::string column = likely_charge_column(table, layout); !column.empty()) {
      options.note(fmt::format(
          "warning: {}: '{}' has both signs, but no event is taken as a conjugate decay; if it is "
          "positive "
          "for {}, give {}",
          table.file(), column, to_string(decay), option("charge_from", shell_word(column))));
    }
  }
  std::size_t count = 0;
  table.read(names, [&](TableRows rows) -> Finish {
    return [&, events = events_of(std::move(rows), names, layout, decay, options)]() mutable {
      count += events.size();
      if (events.size() > 0) take(std::move(events));
    };
  });
  if (count == 0) throw InputError(table.header_location(), "no events follow the header");
}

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
