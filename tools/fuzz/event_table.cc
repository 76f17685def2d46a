// The events of a table are finite, on their mass shells, at rest in sum, and in the order of their
// lines. Written out, they are read as the same events. A refusal is one line that names the file.
#include <algorithm>
#include <cmath>
#include <functional>
#include <sstream>

#include "lib/amplitudes/events/event_file.h"
#include "tools/fuzz/harness.h"

namespace recharm::fuzzing {
namespace {

// Small whole numbers make an event of this decay: 13,12,0,0, 15,-12,0,0 and 1,0,0,0.
Decay decay() { return {{"X", 29}, {{"a", 5}, {"b", 9}, {"c", 1}}}; }

void check_momenta(const Events& events, const Events& again) {
  for (std::size_t event = 0; event < events.size(); ++event) {
    FourVector<double> sum;
    for (std::size_t i = 0; i < events.particles(); ++i) {
      const FourVector<double> p = events.momentum(event, i);
      const FourVector<double> moved = again.momentum(event, i) - p;
      require(std::abs(std::sqrt(mass_squared(p)) - decay().daughters[i].mass) < 1e-3,
              "a daughter is off its shell");
      require(std::hypot(moved.x, moved.y, moved.z) < 1e-3, "it is read as another event");
      sum = sum + p;
    }
    require(std::hypot(sum.x, sum.y, sum.z) < 1e-3, "an event is not at rest");
  }
}

void try_table(std::string_view input, const EventFileOptions& options) {
  Events events;
  try {
    events = read_events(TableInput::of_text(std::string(input), "f.csv"), decay(), options);
  } catch (const InputError& error) {
    const std::string_view message = error.what();
    require(message.starts_with("f.csv") && message.find('\n') == std::string_view::npos,
            "a refusal does not name the file on one line");
    return;
  }
  require(events.size() > 0 && events.lines.size() == events.size(), "events lack their lines");
  require(std::ranges::adjacent_find(events.lines, std::greater_equal()) == events.lines.end(),
          "the lines are out of order");
  std::ostringstream text;
  write_events(text, events);
  const Events again = read_events(TableInput::of_text(text.str(), "again.csv"), decay());
  require(again.size() == events.size() && again.weights == events.weights &&
              again.charges == events.charges && again.backgrounds == events.backgrounds,
          "it is read as another table");
  check_momenta(events, again);
}

}  // namespace

void fuzz(std::string_view input) {
  try_table(input, {});
  try_table(input, {{"a", "b", "c"}, MomentumUnit::mev, {{"sw", "weight"}}});
}

}  // namespace recharm::fuzzing
