#include "lib/verdicts/ledger/rounding_reach.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <map>
#include <tuple>
#include <utility>

#include "lib/base/numerics/random.h"

namespace recharm {
namespace {

// Up to this many groups, all corners are tried. Beyond, as many are picked by chance.
constexpr std::size_t most_in_all_corners = 6;
// Up to this many inputs, points between the corners are tried too.
constexpr std::size_t most_inputs_explored = 24;
// What one search may read, so that its time does not grow with the square of a long sum.
constexpr std::size_t most_reads = 2'000'000;
constexpr std::size_t most_alone_in_a_row = 32;
constexpr std::size_t most_moved_alone = 200;

// Groups are filled by chance, since in any regular order the terms of a difference could cancel.
std::size_t group_among(std::size_t count, std::size_t input) {
  std::array<double, 1> chance{};
  RandomStream(1, Purpose::rounding_groups).draw(input, chance);
  return static_cast<std::size_t>(chance[0] * static_cast<double>(count));
}

// A place within the rounding of each group of inputs, from -1 at the low end to 1 at the high one.
// At 0 the inputs are as printed.
using RoundingPoint = std::vector<double>;

// The point that lies `share` of the way from one to the other.
RoundingPoint point_between(const RoundingPoint& from, const RoundingPoint& to, double share) {
  RoundingPoint point(from.size());
  for (std::size_t i = 0; i < point.size(); ++i) point[i] = std::lerp(from[i], to[i], share);
  return point;
}

// A calculation as a function of the digits that its inputs hide.
// Each input is a group of its own, unless that would take too long:
//
// - A cell that reads its own row and over 32 inputs in all moves the other rows together, by
//   column and sign. Each row of its table does the same, as in `x / sum(t.*.x)`.
// - Over 200 inputs move in 64 mixed groups.
//
// Both are exact if the inputs of a group pull one way, as they do in a sum.
class RoundedInputs {
 public:
  // `subject` is the entry that the calculation is held against.
  RoundedInputs(const Ledger& ledger, const Entry& subject, const Calculation& calculation,
                const Trace& trace)
      : ledger_(&ledger), calculation_(&calculation), cost_(trace.fields.size()) {
    for (const Field& field : trace.fields) {
      const InputRange range = input_range(ledger, field);
      if (range.unrounded.low != range.unrounded.high) groups_.push_back({{field, range}});
    }
    if (groups_.size() > most_alone_in_a_row && !subject.cell.column.empty())
      group_by_column(subject);
    if (groups_.size() > most_moved_alone) group_by_chance();
  }

  std::size_t size() const { return groups_.size(); }
  // How many inputs a run reads.
  std::size_t cost() const { return cost_; }
  bool is_cheap() const { return cost_ <= most_inputs_explored; }
  // The only input of a group, or nullptr.
  const Field* lone_field(std::size_t group) const {
    return groups_[group].size() == 1 ? &groups_[group].front().first : nullptr;
  }

  // NaN outside the formula's domain.
  Quantity at(const RoundingPoint& point) const {
    Replacements replacements;
    for (std::size_t i = 0; i < point.size(); ++i) {
      if (point[i] == 0) continue;
      for (const auto& [field, range] : groups_[i]) {
        const double end = point[i] < 0 ? range.unrounded.low : range.unrounded.high;
        replacements[field] = std::lerp(range.value, end, std::abs(point[i]));
      }
    }
    try {
      return Evaluation(*ledger_, std::move(replacements)).run_untraced(*calculation_);
    } catch (const InputError&) {
      return NAN;
    }
  }

  // The same, but a point outside the domain is drawn back to its edge.
  Quantity towards(RoundingPoint& point) const {
    Quantity result = at(point);
    if (std::isfinite(result.value())) return result;
    const RoundingPoint printed(point.size());
    Interval edge{0, 1};
    for (int step = 0; step < 40; ++step) {
      const double middle = edge.anchor();
      (std::isfinite(at(point_between(printed, point, middle)).value()) ? edge.low : edge.high) =
          middle;
    }
    point = point_between(printed, point, edge.low);
    return at(point);
  }

 private:
  using Group = std::vector<std::pair<Field, InputRange>>;

  void group_by_column(const Entry& subject) {
    constexpr std::size_t groups_in_a_column = 4;
    std::vector<Group> groups;
    std::map<std::tuple<std::string, std::string, std::string, bool, std::size_t>, Group> columns;
    std::set<std::string> own_columns;
    std::set<std::string> other_columns;
    for (std::size_t i = 0; i < groups_.size(); ++i) {
      const auto& [field, range] = groups_[i].front();
      const TableCell& cell = ledger_->entry(field.entry).cell;
      const bool is_own_table = cell.table == subject.cell.table;
      const bool is_own_row = is_own_table && cell.row == subject.cell.row;
      if (is_own_table) (is_own_row ? own_columns : other_columns).insert(cell.column);
      if (cell.table.empty() || is_own_row) {
        groups.push_back(groups_[i]);
      } else {
        columns[{cell.table, cell.column, field.label, range.value < 0,
                 group_among(groups_in_a_column, i)}]
            .push_back(groups_[i].front());
      }
    }
    // A total, which reads no column both in its own row and in others, stands only once.
    if (std::ranges::none_of(own_columns,
                             [&](const auto& own) { return other_columns.contains(own); }))
      return;
    for (auto& [kind, group] : columns) groups.push_back(std::move(group));
    groups_ = std::move(groups);
  }

  void group_by_chance() {
    std::vector<Group> mixed(64);
    for (std::size_t i = 0; i < groups_.size(); ++i)
      std::ranges::move(groups_[i], std::back_inserter(mixed[group_among(mixed.size(), i)]));
    std::erase_if(mixed, [](const Group& group) { return group.empty(); });
    groups_ = std::move(mixed);
  }

  const Ledger* ledger_;
  const Calculation* calculation_;
  std::vector<Group> groups_;
  std::size_t cost_;
};

struct Outcome {
  RoundingPoint point;
  Quantity quantity;
};

Outcome outcome_at(const RoundedInputs& inputs, RoundingPoint point, bool searches) {
  Quantity quantity = searches ? inputs.towards(point) : inputs.at(point);
  return {std::move(point), std::move(quantity)};
}

// Corners, and if a run is cheap also points between them.
std::vector<Outcome> scattered_points(const RoundedInputs& inputs) {
  const RandomStream for_corners(2, Purpose::rounding_groups);
  const std::size_t count = std::size_t{1} << std::min(inputs.size(), most_in_all_corners);
  std::vector<Outcome> outcomes;
  for (std::size_t corner = 0; corner < count; ++corner) {
    RoundingPoint point(inputs.size());
    for_corners.draw(corner, point);
    for (std::size_t i = 0; i < point.size(); ++i) {
      const bool is_high = i < most_in_all_corners ? ((corner >> i) & 1U) != 0 : point[i] > 0.5;
      point[i] = is_high ? 1 : -1;
    }
    outcomes.push_back(outcome_at(inputs, std::move(point), /*searches=*/true));
  }
  const RandomStream random(3, Purpose::rounding_groups);
  for (std::size_t i = 0; inputs.is_cheap() && i < 256; ++i) {
    RoundingPoint point(inputs.size());
    random.draw(i, point);
    for (double& place : point) place = 2 * place - 1;
    outcomes.push_back(outcome_at(inputs, std::move(point), /*searches=*/false));
  }
  return outcomes;
}

// The search for how far one projection can go in one direction.
class Search {
 public:
  Search(const RoundedInputs& inputs, const Projection& project, double nominal, double direction)
      : inputs_(&inputs),
        project_(&project),
        nominal_(nominal),
        direction_(direction),
        best_(inputs.size()),
        corner_(inputs.size()) {}

  double reach() const { return reach_; }
  const RoundingPoint& best() const { return best_; }
  bool is_linear() const { return bend_ <= 0.01; }
  // It may turn round, jump or leave its domain.
  bool is_wild() const { return bend_ > 0.4; }

  // Returns the effect of this group alone.
  double record_ends(std::size_t group, const Outcome& low, const Outcome& high) {
    const double by_low = offer(low);
    const double by_high = offer(high);
    const double effect = std::max({0.0, by_low, by_high});
    if (std::max(by_low, by_high) >= 0 && (by_low != 0 || by_high != 0))
      corner_[group] = by_low > by_high ? -1 : 1;
    sum_of_effects_ += effect;
    note_bend(by_low, -by_high);
    return effect;
  }

  void try_corner(bool searches) {
    if (std::ranges::count_if(corner_, [](double place) { return place != 0; }) < 2) return;
    note_bend(offer(outcome_at(*inputs_, corner_, searches)), sum_of_effects_);
  }

  // Goes on where the result is not linear. A wild one also starts afresh from `scattered`.
  void pursue(bool is_grouped, bool is_wild, const std::vector<Outcome>& scattered) {
    if (is_wild || (!is_linear() && (!is_grouped || turns_before_best()))) follow_turns();
    if (!is_wild) return;
    const double before = reach_;
    for (const Outcome& outcome : scattered) offer(outcome);
    if (inputs_->is_cheap()) wander();
    if (reach_ > before) follow_turns();
  }

 private:
  // Returns its gain.
  double offer(const Outcome& outcome) {
    const double found = gain(outcome.quantity);
    if (found > reach_) {
      reach_ = found;
      best_ = outcome.point;
    }
    return found;
  }

  // Moves one group after another from the best point so far, while that gains.
  void follow_turns() {
    for (int sweep = 0; sweep < 4; ++sweep) {
      const double before = reach_;
      for (std::size_t group = 0; group < best_.size() && reads_ < most_reads; ++group)
        improve(group);
      if (reach_ <= before * (1 + 1e-6)) return;
    }
  }

  // Moves all groups at once by chance, which gets along a ridge that no single one can follow.
  void wander() {
    const RandomStream random(4, Purpose::rounding_groups);
    RoundingPoint point(best_.size());
    double step = 1;
    for (std::size_t trial = 0; trial < 150; ++trial) {
      random.draw(trial, point);
      for (std::size_t i = 0; i < point.size(); ++i)
        point[i] = std::clamp(best_[i] + step * (2 * point[i] - 1), -1.0, 1.0);
      const double before = reach_;
      step *= try_point(point) > before ? 1.5 : 0.95;
    }
  }

  // Whether the result turns round on the way to the best point.
  bool turns_before_best() {
    const double before = reach_;
    return try_point(point_between(RoundingPoint(best_.size()), best_, 0.999)) > before;
  }

  void note_bend(double found, double if_linear) {
    const double larger = std::max(std::abs(found), std::abs(if_linear));
    if (larger > 0) bend_ = std::max(bend_, std::abs(found - if_linear) / larger);
  }

  double gain(const Quantity& moved) const {
    if (!std::isfinite(moved.value())) return 0;
    const double change = (*project_)(moved)-nominal_;
    const bool counts =
        std::isfinite(change) && std::abs(change) > floating_point_noise * std::abs(nominal_);
    return counts ? direction_ * change : 0;
  }

  double try_point(const RoundingPoint& point) {
    reads_ += inputs_->cost();
    return offer({point, inputs_->at(point)});
  }

  void improve(std::size_t group) {
    RoundingPoint point = best_;
    const auto try_place = [&](double place) {
      point[group] = std::clamp(place, -1.0, 1.0);
      return point == best_ ? reach_ : try_point(point);
    };
    try_place(-1);
    try_place(1);
    const double before = reach_;
    const double start = best_[group];
    try_place(start - 1e-3);
    try_place(start + 1e-3);
    if (reach_ == before) return;
    // The extreme lies between the ends. Steps that grow while they gain find it at a kink or a pole too.
    double step = best_[group] - start;
    for (int trial = 0; trial < 120 && std::abs(step) > 1e-11; ++trial) {
      const double so_far = reach_;
      step *= try_place(best_[group] + step) > so_far ? 2 : -0.5;
    }
  }

  const RoundedInputs* inputs_;
  const Projection* project_;
  double nominal_;
  double direction_;
  double reach_ = 0;
  RoundingPoint best_;
  RoundingPoint corner_;
  double sum_of_effects_ = 0;
  double bend_ = 0;
  std::size_t reads_ = 0;
};

struct Sample {
  RoundingPoint point;
  double value = 0;
};

// Whether the result takes an accepted value between two points, and does not jump over them all.
bool passes_through(const RoundedInputs& inputs, const Aim& aim, Sample below, Sample above) {
  for (int step = 0; step < 60; ++step) {
    RoundingPoint middle = point_between(below.point, above.point, 0.5);
    const Quantity result = inputs.at(middle);
    if (!std::isfinite(result.value())) return false;
    const double value = aim.project(result);
    if (aim.accepted.contains(value)) return true;
    (value < aim.accepted.low ? below : above) = {std::move(middle), value};
  }
  // An exact number is never hit.
  return above.value - below.value <= 1e-9 * std::abs(above.value);
}

// Where the accepted values lie in a gap between those that are taken, the reach stops before it.
void stop_before_gap(const RoundedInputs& inputs, const Aim& aim, double nominal,
                     const std::array<Search, 2>& searches, const std::vector<Outcome>& scattered,
                     Reach& reach) {
  constexpr std::ptrdiff_t most_tried = 4;
  // With corners left out, a gap might be one of the search and not of the formula.
  if (inputs.size() > most_in_all_corners) return;
  std::vector<Sample> samples{{RoundingPoint(inputs.size()), nominal},
                              {searches[0].best(), nominal - reach.down},
                              {searches[1].best(), nominal + reach.up}};
  for (const auto& [point, quantity] : scattered) {
    if (std::isfinite(quantity.value())) samples.push_back({point, aim.project(quantity)});
  }
  std::erase_if(samples, [](const Sample& sample) { return !std::isfinite(sample.value); });
  std::ranges::sort(samples, {}, &Sample::value);
  const auto first = std::ranges::lower_bound(samples, aim.accepted.low, {}, &Sample::value);
  if (first == samples.begin() || first == samples.end() || first->value <= aim.accepted.high)
    return;
  for (std::ptrdiff_t up = 0; up < std::min(most_tried, samples.end() - first); ++up) {
    for (std::ptrdiff_t down = 1; down <= std::min(most_tried, first - samples.begin()); ++down) {
      if (passes_through(inputs, aim, first[-down], first[up])) return;
    }
  }
  if (nominal < aim.accepted.low) {
    reach.up = first[-1].value - nominal;
  } else {
    reach.down = nominal - first->value;
  }
}

}  // namespace

std::vector<Reach> rounding_reach(const Ledger& ledger, const Entry& subject,
                                  const Calculation& calculation, const Traced& nominal,
                                  const std::vector<Aim>& aims, bool searches) {
  const RoundedInputs inputs(ledger, subject, calculation, nominal.trace);
  auto both_ways = transformed(aims, [&](const Aim& aim) {
    const double value = aim.project(nominal.quantity);
    return std::array{Search(inputs, aim.project, value, -1),
                      Search(inputs, aim.project, value, 1)};
  });

  std::vector<Reach> reaches(aims.size());
  bool is_grouped = false;
  bool has_idle_input = false;  // It may act together with another, as in a product of zeros.
  for (std::size_t group = 0; group < inputs.size(); ++group) {
    RoundingPoint point(inputs.size());
    point[group] = -1;
    const Outcome low = outcome_at(inputs, point, searches);
    point[group] = 1;
    const Outcome high = outcome_at(inputs, point, searches);
    const Field* field = inputs.lone_field(group);
    is_grouped = is_grouped || field == nullptr;
    has_idle_input = has_idle_input || (field != nullptr && field->label.empty() &&
                                        low.quantity.value() == nominal.quantity.value() &&
                                        high.quantity.value() == nominal.quantity.value());
    for (std::size_t i = 0; i < aims.size(); ++i) {
      const double down = both_ways[i][0].record_ends(group, low, high);
      const double up = both_ways[i][1].record_ends(group, low, high);
      if (field != nullptr && (down > 0 || up > 0))
        reaches[i].effects.push_back({*field, down, up});
    }
  }

  std::vector<Outcome> scattered;
  for (std::size_t i = 0; i < aims.size(); ++i) {
    for (Search& search : both_ways[i]) search.try_corner(searches);
    const bool is_wild =
        searches && (has_idle_input || both_ways[i][0].is_wild() || both_ways[i][1].is_wild());
    if (is_wild && scattered.empty()) scattered = scattered_points(inputs);
    for (Search& search : both_ways[i]) {
      if (searches) search.pursue(is_grouped, is_wild, scattered);
    }
    reaches[i].down = both_ways[i][0].reach();
    reaches[i].up = both_ways[i][1].reach();
    if (is_wild)
      stop_before_gap(inputs, aims[i], aims[i].project(nominal.quantity), both_ways[i], scattered,
                      reaches[i]);
  }
  return reaches;
}

}  // namespace recharm
