#include "lib/kinematics/event_file.h"

#include <charconv>
#include <exception>
#include <functional>
#include <optional>
#include <ostream>
#include <utility>
#include <vector>

#include <fmt/compile.h>

#include "lib/io/csv_pieces.h"
#include "lib/io/csv_row.h"
#include "lib/io/file.h"
#include "lib/io/text.h"
#include "lib/io/text_pieces.h"
#include "lib/kinematics/event_check.h"
#include "lib/kinematics/event_rows.h"
#include "lib/kinematics/event_spool.h"
#include "lib/numerics/in_order.h"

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

Events events_of(CsvColumns table, const std::vector<std::string>& names, const std::string& file,
                 const Decay& decay) {
  const std::size_t particles = decay.daughters.size();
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

// Parses the pieces side by side, and hands their events to `take` in order.
void read_parts(TextSource source, const std::string& file, const Decay& decay,
                const std::function<void(Events)>& take) {
  std::vector<std::string> names = momentum_names(decay.daughters.size());
  CsvPieces pieces(std::move(source), file, names);
  check_header(pieces.head(), decay);
  for (const char* name : {"weight", "charge", "background"}) {
    if (pieces.head().has(name)) names.emplace_back(name);
  }

  // An event that is no decay waits for the end, since a misread number may be to blame.
  std::exception_ptr fault;
  std::size_t count = 0;
  CsvRows seen = pieces.head().rows(names);
  const auto read = [&](CsvRows rows, const CsvPieces::Piece& piece) -> Finish {
    CsvColumns table = rows.read(piece.text, piece.line);
    const auto events = std::make_shared<Events>();
    std::exception_ptr own_fault;
    try {
      *events = events_of(std::move(table), names, file, decay);
    } catch (const InputError&) {
      own_fault = std::current_exception();
    }
    return [&, rows = std::move(rows), events, own_fault] {
      seen.follow_with(rows);
      count += events->size();
      if (!fault) fault = own_fault;
      if (!fault) take(std::move(*events));
    };
  };
  read(seen, pieces.next())();
  const CsvRows after_first = seen;
  run_in_order([&]() -> Task {
    const auto piece = std::make_shared<const CsvPieces::Piece>(pieces.next());
    if (piece->text.empty()) return nullptr;
    return [&, piece] { return read(after_first, *piece); };
  });
  seen.finish();
  if (fault) std::rethrow_exception(fault);
  if (count == 0) throw InputError(pieces.head().header_location(), "no events follow the header");
}

Events all_events(TextSource source, const std::string& file, const Decay& decay) {
  std::vector<Events> parts;
  read_parts(std::move(source), file, decay,
             [&](Events part) { parts.push_back(std::move(part)); });
  return joined(std::move(parts));
}

std::string rows_as_text(const Events& events, std::size_t first, std::size_t count) {
  constexpr std::size_t longest_number = std::string_view("-2.2250738585072014e-308").size();
  std::string text(count * (events.momenta.width() + 3) * (longest_number + 1), ' ');
  char* end = text.data();
  const auto add = [&](double number) {
    end = fmt::format_to(end, FMT_COMPILE("{}"), number);
    *end++ = ',';
  };
  for (std::size_t event = first; event < first + count; ++event) {
    for (std::size_t i = 0; i < events.particles(); ++i) {
      const FourVector<double> stored = events.momentum(event, i);
      const FourVector<double> p = is_conjugate(events, event) ? mirrored(stored) : stored;
      for (const double part : {p.e, p.x, p.y, p.z}) add(part);
    }
    if (!events.weights.empty()) add(events.weights[event]);
    if (!events.charges.empty()) add(events.charges[event]);
    if (!events.backgrounds.empty()) add(events.backgrounds[event]);
    end[-1] = '\n';
  }
  text.resize(end - text.data());
  return text;
}

}  // namespace

Events read_events(const std::string& path, const Decay& decay) {
  TextPieces text(path);
  return all_events(std::bind_front(&TextPieces::next, &text), input_name(path), decay);
}

SharedStream stream_events(const std::string& path, const Decay& decay) {
  TextPieces text(path);
  const auto spool = std::make_shared<EventSpool>(input_name(path));
  read_parts(std::bind_front(&TextPieces::next, &text), spool->file, decay,
             [&](const Events& part) { spool->append(part); });
  return spool;
}

Events parse_events(std::string_view text, const std::string& file, const Decay& decay) {
  const auto next = [&](std::size_t size) {
    size = std::min(size, text.size());
    const std::string_view piece = text.substr(0, size + first_line(text.substr(size)).size());
    text.remove_prefix(piece.size());
    return std::string(piece);
  };
  return all_events(next, file, decay);
}

void write_events(std::ostream& out, const Events& events) {
  std::vector<std::string> names = momentum_names(events.particles());
  if (!events.weights.empty()) names.emplace_back("weight");
  if (!events.charges.empty()) names.emplace_back("charge");
  if (!events.backgrounds.empty()) names.emplace_back("background");
  out << join(names, ",") << '\n';

  constexpr std::size_t task_size = 256;
  for_each_in_order((events.size() + task_size - 1) / task_size,
                    [&](std::size_t task) {
                      const std::size_t first = task * task_size;
                      return rows_as_text(events, first,
                                          std::min(task_size, events.size() - first));
                    },
                    [&](const std::string& text) { out << text; });
}

}  // namespace recharm
