#include "lib/amplitudes/codegen/program.h"

#include <algorithm>
#include <bit>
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

// The areas for the rows of one block.
struct Block {
  double* memory = nullptr;
  const double* inputs = nullptr;
  double* results = nullptr;
  std::size_t rows = 0;

  std::size_t padded_rows() const { return (rows + row_step - 1) / row_step * row_step; }

  // Whether columns that begin here can serve as an area.
  bool can_use(const double* first, std::size_t stride) const {
    return stride == Plan::block_stride && rows % row_step == 0 &&
           std::bit_cast<std::uintptr_t>(first) % (row_step * sizeof(double)) == 0;
  }

  double* to(const Home& home) const {
    return (home.area == Area::results ? results : memory) + home.place;
  }
  const double* at(const Home& home) const {
    return home.area == Area::inputs ? inputs + home.place : to(home);
  }

  void run(const Plan& plan) const {
    for (const Plan::Instruction& instruction : plan.instructions) {
      if (instruction.loop != nullptr) {
        instruction.loop(memory, padded_rows(), memory + plan.scratch, inputs, results);
      } else {
        const auto& [a, b, c] = instruction.arguments;
        instruction.kernel(to(instruction.result), at(a), at(b), at(c), padded_rows());
      }
    }
  }
};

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
  for (const std::size_t column : made.plan.loads) made.inputs = std::max(made.inputs, column + 1);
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
    const auto argument = [&](std::size_t k) { return shared_[instruction.arguments.at(k).place]; };
    const double value =
        step.operation == Operation::parameter ? parameter_among(parameters, step.index)
        : step.table != nullptr                ? (*step.table->at(parameters))(argument(0))
                                : calculate(step.operation, argument(0), argument(1), argument(2));
    std::fill_n(&shared_[instruction.result.place], MachineCode::copies, value);
  }
}

std::size_t Program::width() const { return compiled_->formulas.size(); }
std::size_t Program::length() const { return compiled_->length; }

void Program::run(const InputColumns& inputs, std::size_t first, Columns& results) const {
  run(inputs, first, results.size(), results, 0);
}

void Program::run(const InputColumns& inputs, std::size_t first, std::size_t count,
                  Columns& results, std::size_t first_result, std::size_t first_column) const {
  if (first + count > inputs.size() || inputs.width() < compiled_->inputs ||
      first_result + count > results.size() || results.width() < first_column + width()) {
    throw std::logic_error("a table is too small for this program");
  }
  if (width() == 0) return;
  const Plan& plan = compiled_->plan;
  const std::size_t own_inputs = plan.memory_size;
  const std::size_t own_results = own_inputs + compiled_->inputs * Plan::block_stride;
  const std::size_t needed = own_results + width() * Plan::block_stride;
  thread_local Columns workspace(1, 0);
  if (workspace.size() < needed) workspace = Columns(1, needed);
  double* const memory = workspace[0].data();
  std::ranges::copy(shared_, memory);

  for (std::size_t row = 0; row < count; row += block_size) {
    Block block{memory, inputs.table()[0] + first + row, &results[first_column][first_result + row],
                std::min(block_size, count - row)};
    if (!block.can_use(block.inputs, inputs.table().stride) ||
        inputs.table().width < compiled_->inputs) {
      block.inputs = memory + own_inputs;
      for (const std::size_t column : plan.loads) {
        double* const own = memory + own_inputs + column * Plan::block_stride;
        std::copy_n(&inputs[column][first + row], block.rows, own);
        std::fill(own + block.rows, own + block.padded_rows(), own[0]);
      }
    }
    if (!block.can_use(block.results, results.view().stride)) block.results = memory + own_results;
    block.run(plan);
    for (std::size_t i = 0; i < plan.results.size(); ++i) {
      double* const column = &results[first_column + i][first_result + row];
      const double* const found = block.at(plan.results[i]);
      if (!plan.results[i].is_block) {
        std::fill_n(column, block.rows, *found);
      } else if (found != column) {
        std::copy_n(found, block.rows, column);
      }
    }
  }
}

Columns Program::operator()(const InputColumns& inputs) const {
  constexpr std::size_t task_size = 16 * block_size;
  Columns results = Columns::unfilled(width(), inputs.size());
  for_each_in_parallel((inputs.size() + task_size - 1) / task_size, [&](std::size_t task) {
    const std::size_t first = task * task_size;
    run(inputs, first, std::min(task_size, inputs.size() - first), results, first);
  });
  return results;
}

std::vector<double> Program::values() const {
  std::vector<double> all;
  all.reserve(width());
  for (const Home& home : compiled_->plan.results) {
    if (home.is_block) throw std::logic_error("this formula depends on the event");
    all.push_back(shared_[home.place]);
  }
  return all;
}

std::vector<double> values_of(const std::vector<Real>& formulas,
                              std::span<const double> parameters) {
  return Program(formulas, parameters, {.machine_code = false}).values();
}

}  // namespace recharm
