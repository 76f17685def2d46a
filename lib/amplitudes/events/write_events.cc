#include <ostream>
#include <vector>

#include <fmt/compile.h>

#include "lib/amplitudes/events/event_file.h"
#include "lib/amplitudes/events/momentum_columns.h"
#include "lib/base/io/text.h"
#include "lib/base/numerics/parallel.h"

namespace recharm {
namespace {

std::string rows_as_text(const Events& events, std::size_t first, std::size_t last) {
  constexpr std::size_t longest_number = std::string_view("-2.2250738585072014e-308").size();
  std::string text((last - first) * (events.momenta.width() + 3) * (longest_number + 1), ' ');
  char* end = text.data();
  const auto add = [&](double number) {
    end = fmt::format_to(end, FMT_COMPILE("{}"), number);
    *end++ = ',';
  };
  for (std::size_t event = first; event < last; ++event) {
    for (std::size_t i = 0; i < events.particles(); ++i) {
      const FourVector<double> stored = events.momentum(event, i);
      const FourVector<double> p = events.is_conjugate(event) ? mirrored(stored) : stored;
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

void write_events(std::ostream& out, const Events& events) {
  std::vector<std::string> names = momentum_names(events.particles());
  if (!events.weights.empty()) names.emplace_back("weight");
  if (!events.charges.empty()) names.emplace_back("charge");
  if (!events.backgrounds.empty()) names.emplace_back("background");
  out << join(names, ",") << '\n';

  constexpr std::size_t task_size = 256;
  for_each_in_order(events.size(), task_size, std::bind_front(rows_as_text, std::cref(events)),
                    [&](const std::string& text) { out << text; });
}

}  // namespace recharm
