#include "lib/kinematics/event_file.h"

#include <charconv>
#include <optional>
#include <ostream>
#include <utility>
#include <vector>

#include <fmt/core.h>

#include "lib/io/csv.h"
#include "lib/io/file.h"
#include "lib/io/text.h"
#include "lib/kinematics/event_check.h"

namespace recharm {
namespace {

std::vector<std::string> momentum_names(std::size_t particles) {
  std::vector<std::string> names;
  for (std::size_t particle = 1; particle <= particles; ++particle) {
    for (const char* part : {"E", "px", "py", "pz"})
      names.push_back(part + std::to_string(particle));
  }
  return names;
}

// By px, since a name such as E9 may well mean something else.
std::size_t highest_particle(const CsvTable& table) {
  std::size_t highest = 0;
  for (const std::string& name : table.names()) {
    if (!name.starts_with("px")) continue;
    std::size_t number = 0;
    const char* const end = name.data() + name.size();
    if (std::from_chars(name.data() + 2, end, number).ptr == end && number > highest) {
      highest = number;
    }
  }
  return highest;
}

void check_header(const CsvTable& table, const Decay& decay) {
  const std::size_t particles = decay.daughters.size();
  const std::size_t highest = highest_particle(table);
  const std::string counts =
      fmt::format("the file has momenta up to particle {}, but {} has {} daughters", highest,
                  to_string(decay), particles);
  if (highest > particles) {
    throw InputError(table.header_location(), counts + "; is it the decay of the model?");
  }
  for (const std::string& name : momentum_names(particles)) {
    if (table.has(name)) continue;
    std::string hint = fmt::format("{} needs E1,px1,py1,pz1 to E{n},px{n},py{n},pz{n}",
                                   to_string(decay), fmt::arg("n", particles));
    if (highest > 0 && highest < particles && !table.has(fmt::format("E{}", particles))) {
      hint = table.has("px0") ? "number the daughters from 1, not from 0" : counts;
    }
    throw InputError(table.header_location(),
                     fmt::format("the column '{}' is missing; {}", name, hint));
  }
}

// Moves weights, charges and backgrounds from the table to the events.
void take_optional_columns(const std::vector<std::string>& names, CsvColumns& table,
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

bool is_conjugate(const Events& events, std::size_t event) {
  return !events.charges.empty() && events.charges[event] < 0;
}

}  // namespace

Events read_events(const std::string& path, const Decay& decay) {
  return parse_events(read_text_file(path), input_name(path), decay);
}

Events parse_events(std::string_view text, const std::string& file, const Decay& decay) {
  const std::size_t particles = decay.daughters.size();
  std::vector<std::string> names = momentum_names(particles);
  const CsvTable csv(text, file, names);
  check_header(csv, decay);
  for (const char* name : {"weight", "charge", "background"}) {
    if (csv.has(name)) names.emplace_back(name);
  }
  CsvColumns table = csv.read(names);
  if (table.lines.empty()) throw InputError(csv.header_location(), "no events follow the header");

  Events events(particles, table.lines.size());
  take_optional_columns(names, table, file, events);
  events.lines = std::move(table.lines);

  Daughters momenta(particles);
  for (std::size_t event = 0; event < events.size(); ++event) {
    for (std::size_t i = 0; i < particles; ++i) {
      const auto part = [&](std::size_t k) { return table.numbers[4 * i + k][event]; };
      momenta[i] = {part(0), part(1), part(2), part(3)};
    }
    if (const std::optional<std::string> fault = find_fault(momenta, decay)) {
      throw InputError({file, events.lines[event]}, *fault + "; " + likely_cause(momenta, decay));
    }
    const FourVector<double> sum = put_on_shell(momenta, decay);
    for (std::size_t i = 0; i < particles; ++i) {
      const FourVector<double> p = in_rest_frame(momenta[i], sum);
      events.set_momentum(event, i, is_conjugate(events, event) ? mirrored(p) : p);
    }
  }
  return events;
}

void write_events(std::ostream& out, const Events& events) {
  std::vector<std::string> names = momentum_names(events.particles());
  if (!events.weights.empty()) names.emplace_back("weight");
  if (!events.charges.empty()) names.emplace_back("charge");
  if (!events.backgrounds.empty()) names.emplace_back("background");
  out << join(names, ",") << '\n';

  constexpr std::size_t longest_number = std::string_view("-2.2250738585072014e-308").size();
  std::vector<char> row(names.size() * (longest_number + 1));
  for (std::size_t event = 0; event < events.size(); ++event) {
    char* end = row.data();
    const auto add = [&](double number) {
      end = std::to_chars(end, end + longest_number, number).ptr;
      *end++ = ',';
    };
    for (std::size_t i = 0; i < events.particles(); ++i) {
      const FourVector<double> stored = events.momentum(event, i);
      const FourVector<double> p = is_conjugate(events, event) ? mirrored(stored) : stored;
      for (const double part : {p.e, p.x, p.y, p.z}) add(part);
    }
    if (!events.weights.empty()) add(events.weights[event]);
    if (!events.charges.empty()) add(events.charges[event]);
    if (!events.backgrounds.empty()) add(events.backgrounds[event]);
    end[-1] = '\n';
    out.write(row.data(), end - row.data());
  }
}

}  // namespace recharm
