#include "lib/amplitudes/events/assignments.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "lib/amplitudes/events/mass_survey.h"
#include "lib/base/io/error.h"
#include "lib/base/io/text.h"

namespace recharm {
namespace {

// How rows are judged.
struct Standard {
  Leeway leeway;
  std::size_t bad_rows;  // So many may fail.
  bool is_sideband;
};

bool could_have_mass(const std::vector<Daughters>& rows, std::size_t particle, double mass,
                     Standard standard) {
  MassScatter scatter;
  for (const Daughters& row : rows) {
    if (daughter_offset(row[particle], mass, standard.leeway).distance() <= 1) {
      scatter.add(daughter_offset(row[particle], mass, Leeway::constrained));
    } else if (standard.bad_rows-- == 0) {
      return false;
    }
  }
  return !scatter.is_displaced();
}

bool are_instances(const std::vector<Daughters>& rows, const Assignment& trial, const Decay& decay,
                   Standard standard) {
  MassSurvey survey(decay);
  for (const Daughters& row : rows) {
    const Daughters momenta = assigned(row, trial);
    if (!find_fault(momenta, decay, standard.leeway)) {
      survey.add(momenta, sum_on_shell(momenta, decay));
    } else if (standard.bad_rows-- == 0) {
      return false;
    }
  }
  return !survey.is_displaced(standard.is_sideband);
}

// With no energies a wrong order only widens the parent's peak.
void keep_narrowest(std::vector<Assignment>& trials, const std::vector<Daughters>& rows,
                    const Decay& decay) {
  const auto count = static_cast<double>(rows.size());
  const auto miss = [&](const Assignment& trial) {
    std::vector<double> distances = transformed(rows, [&](const Daughters& row) {
      const FourVector<double> parent = sum_on_shell(assigned(row, trial), decay);
      const double own = parent_offset(parent, decay.parent.mass, Leeway::constrained).distance();
      return std::isnan(own) ? HUGE_VAL : own;
    });
    const auto median = distances.begin() + std::ssize(distances) / 2;
    std::ranges::nth_element(distances, median);
    return *median;
  };
  if (trials.empty()) return;
  const double least = std::ranges::min(transformed(trials, miss));
  const double most = 0.1 + least * (1.3 + 3 / std::sqrt(count) + 20 / (count * count));
  std::erase_if(trials, [&](const Assignment& trial) { return miss(trial) > most; });
}

std::vector<Assignment> assignments_within(const Standard& standard,
                                           const std::vector<Daughters>& rows, const Decay& decay) {
  constexpr std::size_t most_trials = 20'000;
  std::vector<Assignment> trials{{}};
  for (const Body& daughter : decay.daughters) {
    std::vector<std::size_t> candidates;
    for (std::size_t i = 0; i < rows.front().size(); ++i) {
      if (could_have_mass(rows, i, daughter.mass, standard)) candidates.push_back(i);
    }
    for (const Assignment& start : std::exchange(trials, {})) {
      for (const std::size_t next : candidates) {
        if (trials.size() == most_trials) return {};  // A part of them might seem to decide.
        if (std::ranges::count(start, next) == 0) trials.emplace_back(start).push_back(next);
      }
    }
  }
  std::erase_if(trials, [&](const Assignment& trial) {
    return !are_instances(rows, trial, decay, standard);
  });
  if (!std::ranges::all_of(rows.front(), has_energy)) keep_narrowest(trials, rows, decay);
  return trials;
}

}  // namespace

std::vector<Assignment> assignments_in(const std::vector<Daughters>& rows, const Decay& decay,
                                       bool is_sideband) {
  for (const Standard& standard : {Standard{Leeway::constrained, 0, is_sideband},
                                   {Leeway::measured, 0, is_sideband},
                                   {Leeway::measured, rows.size() / 4, is_sideband}}) {
    if (auto all = assignments_within(standard, rows, decay); !all.empty()) return all;
  }
  return {};
}

std::string particles_option(const std::vector<std::string>& particles) {
  return option("particles", shell_word(join(particles, ",")));
}

}  // namespace recharm
