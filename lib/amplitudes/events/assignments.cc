#include "lib/amplitudes/events/assignments.h"

#include <algorithm>
#include <utility>

#include "lib/base/io/error.h"
#include "lib/base/io/text.h"

namespace recharm {

std::vector<Assignment> assignments_in(const std::vector<Daughters>& rows, const Decay& decay) {
  constexpr std::size_t most_trials = 20'000;
  std::vector<Assignment> trials{{}};
  for (const Body& daughter : decay.daughters) {
    std::vector<std::size_t> candidates;
    for (std::size_t i = 0; i < rows.front().size(); ++i) {
      const auto has_mass = [&](const Daughters& row) {
        return distance_from_shell(row[i], daughter.mass) <= 1;
      };
      if (std::ranges::all_of(rows, has_mass)) candidates.push_back(i);
    }
    for (const Assignment& start : std::exchange(trials, {})) {
      for (const std::size_t next : candidates) {
        if (std::ranges::count(start, next) == 0 && trials.size() < most_trials)
          trials.emplace_back(start).push_back(next);
      }
    }
  }
  std::erase_if(trials, [&](const Assignment& trial) {
    return std::ranges::any_of(rows, [&](const Daughters& row) {
      return find_fault(assigned(row, trial), decay).has_value();
    });
  });
  return trials;
}

std::string particles_option(const std::vector<std::string>& particles) {
  return option("particles", shell_word(join(particles, ",")));
}

}  // namespace recharm
