#include "lib/formula/program.h"

#include <algorithm>
#include <stdexcept>

#include <hwy/aligned_allocator.h>

#include "lib/formula/steps.h"
#include "lib/numerics/parallel.h"

namespace recharm {

// Gives each step a block of memory, and reuses the block as soon as its last reader has run, so
// that few blocks are needed and they stay in the cache.
class Program::Planner {
 public:
  Planner(Program& program, const Steps& list)
      : program_(&program), list_(&list), last_use_(list.steps.size()), places_(list.steps.size()) {
    std::size_t constants = 1 + list.results.size();
    for (std::size_t i = 0; i < list.steps.size(); ++i) {
      const Step& step = list.steps[i];
      for (std::size_t k = 0; k < argument_count(step.operation); ++k) {
        const Operand& operand = step.operands.at(k);
        if (operand.is_constant()) {
          ++constants;
        } else {
          last_use_[operand.step] = i;
        }
      }
      if (step.table != nullptr) constants += 3 + 4 * step.table->pieces().size();
    }
    for (const Operand& result : list.results) {
      if (!result.is_constant()) last_use_[result.step] = list.steps.size();
    }
    program.memory_size_ = (constants / block_size + 1) * block_size;
    program.constants_ = {0};  // For the arguments that an operation does not have.
  }

  void plan() {
    const std::vector<Step>& steps = list_->steps;
    for (std::size_t i = 0; i < steps.size(); ++i) {
      if (steps[i].operation != Operation::input) continue;
      places_[i] = take_block();
      program_->loads_.push_back({steps[i].index, places_[i]});
    }
    for (std::size_t i = 0; i < steps.size(); ++i) {
      if (steps[i].operation != Operation::input) add_instruction(i);
    }
    for (const Operand& result : list_->results) {
      program_->stores_.push_back(
          {program_->stores_.size(), place_of(result), result.is_constant()});
    }
  }

 private:
  void add_instruction(std::size_t index) {
    const Step& step = list_->steps[index];
    Instruction instruction;
    unsigned constants = 0;
    for (std::size_t k = 0; k < argument_count(step.operation); ++k) {
      const Operand& operand = step.operands.at(k);
      instruction.arguments.at(k) = place_of(operand);
      if (operand.is_constant()) {
        constants |= 1U << k;
      } else if (last_use_[operand.step] == index) {
        free_.push_back(places_[operand.step]);
        last_use_[operand.step] = list_->steps.size();  // Not twice, for x times x.
      }
    }
    if (step.table != nullptr) instruction.arguments[1] = place_of(*step.table);
    instruction.kernel = kernel_for(step.operation, constants);
    instruction.result = places_[index] = take_block();
    program_->instructions_.push_back(instruction);
  }

  std::uint32_t place_of(const Operand& operand) {
    if (!operand.is_constant()) return places_[operand.step];
    program_->constants_.push_back(operand.constant);
    return program_->constants_.size() - 1;
  }

  std::uint32_t place_of(const Spline& table) {
    std::vector<double>& constants = program_->constants_;
    const std::size_t place = constants.size();
    constants.insert(constants.end(), {table.low(), 1 / table.step(),
                                       static_cast<double>(table.pieces().size() - 1)});
    for (const auto& piece : table.pieces()) {
      constants.insert(constants.end(), piece.begin(), piece.end());
    }
    return place;
  }

  std::uint32_t take_block() {
    if (free_.empty()) {
      free_.push_back(program_->memory_size_);
      program_->memory_size_ += block_size;
    }
    const std::uint32_t place = free_.back();
    free_.pop_back();
    return place;
  }

  Program* program_;
  const Steps* list_;
  std::vector<std::size_t> last_use_;
  std::vector<std::uint32_t> places_;
  std::vector<std::uint32_t> free_;
};

Program::Program(const std::vector<Real>& formulas, std::span<const double> parameters) {
  const Steps list = to_steps(formulas, parameters);
  Planner(*this, list).plan();
}

void Program::run(const Columns& inputs, std::size_t first, Columns& results) const {
  if (first + results.size() > inputs.size() || results.width() < stores_.size() ||
      std::ranges::any_of(loads_,
                          [&](const auto& load) { return load.column >= inputs.width(); })) {
    throw std::logic_error("a table is too small for this program");
  }
  const auto owner = hwy::AllocateAligned<double>(memory_size_);
  if (!owner) throw std::bad_alloc();
  double* const memory = owner.get();
  std::ranges::copy(constants_, memory);

  for (std::size_t row = 0; row < results.size(); row += block_size) {
    const std::size_t count = std::min(block_size, results.size() - row);
    for (const Transfer& load : loads_) {
      double* block = memory + load.place;
      std::copy_n(&inputs[load.column][first + row], count, block);
      std::fill(block + count, block + block_size, block[0]);
    }
    for (const auto& [kernel, result, arguments] : instructions_) {
      kernel(memory + result, memory + arguments[0], memory + arguments[1], memory + arguments[2]);
    }
    for (const Transfer& store : stores_) {
      double* column = &results[store.column][row];
      if (store.is_constant) {
        std::fill_n(column, count, memory[store.place]);
      } else {
        std::copy_n(memory + store.place, count, column);
      }
    }
  }
}

Columns Program::operator()(const Columns& inputs) const {
  constexpr std::size_t task_size = 4 * block_size;
  Columns results(stores_.size(), inputs.size());
  for_each_in_parallel((inputs.size() + task_size - 1) / task_size, [&](std::size_t task) {
    const std::size_t first = task * task_size;
    Columns part(results.width(), std::min(task_size, inputs.size() - first));
    run(inputs, first, part);
    for (std::size_t column = 0; column < part.width(); ++column) {
      std::ranges::copy(part[column], &results[column][first]);
    }
  });
  return results;
}

std::vector<double> values_of(const std::vector<Real>& formulas,
                              std::span<const double> parameters) {
  std::vector<double> values;
  values.reserve(formulas.size());
  for (const Operand& result : to_steps(formulas, parameters).results) {
    if (!result.is_constant()) throw std::logic_error("this formula depends on the event");
    values.push_back(result.constant);
  }
  return values;
}

}  // namespace recharm
