#include "lib/amplitudes/codegen/plan.h"

#include <algorithm>
#include <bit>
#include <limits>
#include <unordered_map>
#include <utility>

#include "lib/amplitudes/codegen/schedule.h"
#include "lib/amplitudes/codegen/table.h"

namespace recharm {
namespace {

constexpr std::size_t cache_line = 8;
constexpr std::size_t to_the_end = std::numeric_limits<std::size_t>::max();

// Gives a block to each value that outlives its run, and reuses the block as soon as its last
// reader has run, so that few blocks are needed and they stay in the cache.
class Planner {
 public:
  Planner(const Steps& list, bool has_loops)
      : list_(list), last_use_(list.steps.size()), homes_(list.steps.size()) {
    const std::vector<Run> runs = has_loops ? long_runs(list) : single_runs(list);
    for (std::size_t r = 0; r < runs.size(); ++r) {
      for (const int index : runs[r]) for_each_block(index, [&](int k) { last_use_[k] = r; });
    }
    add_shared();
    add_columns();
    for (std::size_t r = 0; r < runs.size(); ++r) {
      if (has_loops && MachineCode::can_do(list.steps[runs[r].front()].operation)) {
        add_loop(runs[r], r);
      } else {
        add_kernel(runs[r].front(), r);
      }
    }
    for (const Operand& result : list.results) plan.results.push_back(home_of(result));
    plan.scratch = plan.memory_size;
  }

  Plan plan;
  std::vector<Loop> loops;  // One for each instruction that has no kernel.

 private:
  bool is_block(const Operand& operand) const {
    return !operand.is_constant() && !list_.steps[operand.step].is_uniform;
  }

  template <typename Visit>
  void for_each_block(int index, const Visit& visit) const {
    for (const Operand& operand : list_.steps[index].operands) {
      if (is_block(operand)) visit(operand.step);
    }
  }

  Home home_of(const Operand& operand) const {
    if (!operand.is_constant()) return homes_[operand.step];
    return {constants_.at(std::bit_cast<std::uint64_t>(operand.constant))};
  }

  Plan::Instruction instruction_of(int index) const {
    Plan::Instruction made{list_.steps[index], homes_[index]};
    std::ranges::transform(made.step.operands, made.arguments.begin(),
                           [&](const Operand& operand) { return home_of(operand); });
    return made;
  }

  std::uint32_t share(double number) {
    plan.shared.insert(plan.shared.end(), MachineCode::copies, number);
    return plan.shared.size() - MachineCode::copies;
  }

  void share(const Operand& operand) {
    const auto bits = std::bit_cast<std::uint64_t>(operand.constant);
    if (!constants_.contains(bits)) constants_[bits] = share(operand.constant);
  }

  void share(const Table& table) {
    if (!tables_.emplace(&table, plan.shared.size()).second) return;
    plan.tables.emplace_back(&table, plan.shared.size());
    plan.shared.resize(plan.shared.size() + 4 * (1 + table.grid().knots));
  }

  void add_shared() {
    for (int i = 0; std::cmp_less(i, list_.steps.size()); ++i) {
      const Step& step = list_.steps[i];
      for (const Operand& operand : step.operands) share(operand);
      if (step.is_uniform) {
        homes_[i] = {share(0.0)};
        plan.uniform.push_back(instruction_of(i));
      } else if (step.table != nullptr) {
        share(*step.table);
      }
    }
    for (const Operand& result : list_.results) share(result);
    plan.memory_size = (plan.shared.size() / cache_line + 1) * cache_line;
  }

  void add_columns() {
    const auto put = [&](std::size_t step, std::size_t column, Area area) {
      homes_[step] = {static_cast<std::uint32_t>(column * Plan::block_stride), true, area};
      last_use_[step] = to_the_end;
    };
    for (std::size_t i = 0; i < list_.steps.size(); ++i) {
      if (list_.steps[i].operation != Operation::input) continue;
      put(i, plan.loads.emplace_back(list_.steps[i].index), Area::inputs);
    }
    for (std::size_t column = 0; column < list_.results.size(); ++column) {
      const Operand& result = list_.results[column];
      if (is_block(result) && !homes_[result.step].is_block)
        put(result.step, column, Area::results);
    }
  }

  void add_kernel(int index, std::size_t run) {
    release_arguments(index, run);
    give_block(index);
    Plan::Instruction& made = plan.instructions.emplace_back(instruction_of(index));
    unsigned constants = 0;
    for (std::size_t k = 0; k < argument_count(made.step.operation); ++k)
      constants |= is_block(made.step.operands.at(k)) ? 0 : 1U << k;
    if (made.step.table != nullptr) made.arguments[1] = {tables_.at(made.step.table)};
    made.kernel = kernel_for(made.step.operation, constants);
  }

  void add_loop(const Run& steps, std::size_t run) {
    Loop& loop = loops.emplace_back();
    std::unordered_map<int, int> made_by_step;
    std::unordered_map<std::uint64_t, int> given_at_place;
    const auto value_of = [&](const Operand& operand) {
      if (const auto made = made_by_step.find(operand.step); made != made_by_step.end())
        return made->second;
      const Home home = home_of(operand);
      const auto [given, is_new] = given_at_place.emplace(
          std::uint64_t{home.place} << 2U | static_cast<std::uint64_t>(home.area),
          loop.homes.size());
      if (is_new) loop.homes.emplace_back(home);
      return given->second;
    };
    for (const int index : steps) {
      const Step& step = list_.steps[index];
      Loop::Step& own = loop.steps.emplace_back(Loop::Step{step.operation});
      for (std::size_t k = 0; k < argument_count(step.operation); ++k)
        own.arguments.at(k) = value_of(step.operands.at(k));
      own.result = made_by_step[index] = static_cast<int>(loop.homes.size());
      loop.homes.emplace_back();
      if (last_use_[index] == run) {
        last_use_[index] = to_the_end;  // It has no block to release.
      } else {
        loop.homes.back() = give_block(index);
      }
    }
    for (const int index : steps) release_arguments(index, run);
    plan.instructions.emplace_back();
  }

  void release_arguments(int index, std::size_t run) {
    for_each_block(index, [&](int argument) {
      if (last_use_[argument] != run) return;
      free_.push_back(homes_[argument].place);
      last_use_[argument] = to_the_end;  // Not twice, for x times x.
    });
  }

  // A result has one already.
  Home give_block(int index) {
    Home& home = homes_[index];
    if (home.is_block) return home;
    if (free_.empty())
      free_.push_back(std::exchange(plan.memory_size, plan.memory_size + Plan::block_stride));
    home = {free_.back(), true};
    free_.pop_back();
    return home;
  }

  const Steps& list_;
  std::vector<std::size_t> last_use_;  // The run, for each step.
  std::vector<Home> homes_;
  std::vector<std::uint32_t> free_;
  std::unordered_map<std::uint64_t, std::uint32_t> constants_;
  std::unordered_map<const Table*, std::uint32_t> tables_;
};

}  // namespace

Plan plan_of(const Steps& list, bool wants_machine_code) {
  Planner planner(list, wants_machine_code && MachineCode::is_supported());
  Plan plan = std::move(planner.plan);
  if (planner.loops.empty()) return plan;
  plan.code = MachineCode::of(planner.loops);
  if (!plan.code) return plan_of(list, false);
  plan.memory_size += (plan.code->scratch_size / cache_line + 1) * cache_line;
  auto next = plan.code->functions.begin();
  for (Plan::Instruction& instruction : plan.instructions) {
    if (instruction.kernel == nullptr) instruction.loop = *next++;
  }
  return plan;
}

}  // namespace recharm
