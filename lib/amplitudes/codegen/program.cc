#include "lib/amplitudes/codegen/program.h"

#include <algorithm>
#include <stdexcept>

#include "lib/amplitudes/codegen/plan.h"
#include "lib/amplitudes/codegen/table.h"
#include "lib/base/numerics/parallel.h"

namespace recharm {
namespace {

// As a Kernel takes it.
void lay_out(const Spline& spline, double* place) {
  const auto last = static_cast<double>(spline.pieces().size() - 1);
  place = std::ranges::copy(std::array{spline.low(), 1 / spline.step(), last, 0.0}, place).out;
  for (const auto& piece : spline.pieces()) place = std::ranges::copy(piece, place).out;
}

}  // namespace

struct Program::Compiled {
  std::vector<Real> formulas;  // They own the tables that the plan points to.
  Plan plan;
  std::size_t length = 0;
  std::size_t inputs = 0;
};

Program::Program(const std::vector<Real>& formulas, std::span<const double> parameters,
                 const ProgramOptions& options) {
  const Steps list = to_steps(formulas, parameters, options.varying);
  Compiled made{formulas, plan_of(list, options.machine_code)};
  made.length = list.steps.size() - made.plan.uniform.size() - made.plan.loads.size();
  for (const Plan::Load& load : made.plan.loads)
    made.inputs = std::max(made.inputs, load.column + 1);
  shared_ = made.plan.shared;
  compiled_ = std::make_shared<const Compiled>(std::move(made));
  set(parameters);
}

Program Program::at(std::span<const double> parameters) const {
  Program moved = *this;
  moved.set(parameters);
  return moved;
}

void Program::set(std::span<const double> parameters) {
  for (const auto& [table, place] : compiled_->plan.tables)
    lay_out(*table->at(parameters), &shared_[place]);
  for (const Plan::Instruction& instruction : compiled_->plan.uniform) {
    const Step& step = instruction.step;
    const auto [a, b, c] = instruction.arguments;
    const double value =
        step.operation == Operation::parameter ? parameter_among(parameters, step.index)
        : step.table != nullptr                ? (*step.table->at(parameters))(shared_[a])
                                : calculate(step.operation, shared_[a], shared_[b], shared_[c]);
    std::fill_n(&shared_[instruction.result], MachineCode::copies, value);
  }
}

std::size_t Program::width() const { return compiled_->formulas.size(); }
std::size_t Program::length() const { return compiled_->length; }

void Program::run(const InputColumns& inputs, std::size_t first, Columns& results) const {
  run(inputs, first, results.size(), results, 0);
}

void Program::run(const InputColumns& inputs, std::size_t first, std::size_t count,
                  Columns& results, std::size_t first_result) const {
  if (first + count > inputs.size() || inputs.width() < compiled_->inputs ||
      first_result + count > results.size() || results.width() < width()) {
    throw std::logic_error("a table is too small for this program");
  }
  const Plan& plan = compiled_->plan;
  thread_local Columns workspace(1, 0);
  if (workspace.size() < plan.memory_size) workspace = Columns(1, plan.memory_size);
  double* const memory = workspace[0].data();
  std::ranges::copy(shared_, memory);

  for (std::size_t row = 0; row < count; row += block_size) {
    const std::size_t rows = std::min(block_size, count - row);
    const std::size_t padded = (rows + row_step - 1) / row_step * row_step;
    for (const auto& [column, place] : plan.loads) {
      double* block = memory + place;
      std::copy_n(&inputs[column][first + row], rows, block);
      std::fill(block + rows, block + padded, block[0]);
    }
    for (const Plan::Instruction& instruction : plan.instructions) {
      if (instruction.loop != nullptr) {
        instruction.loop(memory, padded, memory + plan.scratch);
      } else {
        const auto [a, b, c] = instruction.arguments;
        instruction.kernel(memory + instruction.result, memory + a, memory + b, memory + c, padded);
      }
    }
    for (std::size_t i = 0; i < plan.results.size(); ++i) {
      double* column = &results[i][first_result + row];
      if (const auto [place, is_block] = plan.results[i]; is_block) {
        std::copy_n(memory + place, rows, column);
      } else {
        std::fill_n(column, rows, memory[place]);
      }
    }
  }
}

Columns Program::operator()(const InputColumns& inputs) const {
  constexpr std::size_t task_size = 16 * block_size;
  Columns results(width(), inputs.size());
  for_each_in_parallel((inputs.size() + task_size - 1) / task_size, [&](std::size_t task) {
    const std::size_t first = task * task_size;
    run(inputs, first, std::min(task_size, inputs.size() - first), results, first);
  });
  return results;
}

std::vector<double> Program::values() const {
  std::vector<double> all;
  all.reserve(width());
  for (const auto& [place, is_block] : compiled_->plan.results) {
    if (is_block) throw std::logic_error("this formula depends on the event");
    all.push_back(shared_[place]);
  }
  return all;
}

std::vector<double> values_of(const std::vector<Real>& formulas,
                              std::span<const double> parameters) {
  return Program(formulas, parameters, {.machine_code = false}).values();
}

}  // namespace recharm
