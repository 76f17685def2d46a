#include <ostream>
#include <vector>

#include <fmt/compile.h>

#include "lib/amplitudes/events/event_file.h"
#include "lib/amplitudes/events/momentum_columns.h"
#include "lib/base/io/file.h"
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

std::vector<std::string> written_names(const Events& events) {
  std::vector<std::string> names = momentum_names(events.particles());
  if (!events.weights.empty()) names.emplace_back("weight");
  if (!events.charges.empty()) names.emplace_back("charge");
  if (!events.backgrounds.empty()) names.emplace_back("background");
  return names;
}

}  // namespace

OrderedColumns columns_of(const Events& events) {
  OrderedColumns columns;
  for (const std::string& name : written_names(events)) {
    const std::size_t place = columns.size();
    std::vector<double>& numbers = columns.emplace_back(name, 0).second;
    const auto take = [&](const auto& from) { numbers.assign(from.begin(), from.end()); };
    if (name == "weight") take(events.weights);
    if (name == "charge") take(events.charges);
    if (name == "background") take(events.backgrounds);
    if (place >= events.momenta.width()) continue;
    take(events.momenta[place]);
    for (std::size_t i = 0; i < events.charges.size() && place % 4 != 0; ++i)
      numbers[i] *= events.charges[i];
  }
  return columns;
}

void write_events(const std::string& path, const Events& events) {
  const TableFile file(path);
  if (file.format == TableFile::Format::text)
    return write_file(path, [&](std::ostream& out) { write_events(out, events); });
  const TableFormats& formats = formats_for(file);
  write_file_by_path(
      file.path, [&](const std::string& into) { formats.write(file, into, columns_of(events)); });
}

void write_events(std::ostream& out, const Events& events) {
  out << join(written_names(events), ",") << '\n';

  constexpr std::size_t task_size = 256;
  for_each_in_order(events.size(), task_size, std::bind_front(rows_as_text, std::cref(events)),
                    [&](const std::string& text) { out << text; });
}

}  // namespace recharm
