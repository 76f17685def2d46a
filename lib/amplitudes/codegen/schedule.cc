#include "lib/amplitudes/codegen/schedule.h"

#include <algorithm>
#include <functional>
#include <queue>
#include <utility>

#include "lib/amplitudes/codegen/machine_code.h"

namespace recharm {
namespace {

bool is_work(const Step& step) { return !step.is_uniform && step.operation != Operation::input; }

template <typename Visit>
void for_each_argument(const Steps& list, int index, const Visit& visit) {
  for (const Operand& operand : list.steps[index].operands) {
    if (!operand.is_constant() && is_work(list.steps[operand.step])) visit(operand.step);
  }
}

// Kernels run in the odd stages, as early as they can, and arithmetic in the even ones, as late as
// it can. So few values have to be kept from one stage to the next.
std::vector<int> stages_of(const Steps& list) {
  const int size = static_cast<int>(list.steps.size());
  const auto is_kernel = [&](int i) { return !MachineCode::can_do(list.steps[i].operation); };
  std::vector<int> stages(size);
  int last = 0;
  for (int i = 0; i < size; ++i) {
    if (!is_work(list.steps[i])) continue;
    for_each_argument(list, i,
                      [&](int k) { stages[i] = std::max(stages[i], stages[k] + stages[k] % 2); });
    last = std::max(last, stages[i] + (is_kernel(i) ? 2 : 0));
    if (is_kernel(i)) ++stages[i];
  }
  std::vector<int> latest(size, last);
  for (int i = size; i-- > 0;) {
    if (!is_work(list.steps[i])) continue;
    if (!is_kernel(i)) stages[i] = latest[i];
    for_each_argument(list, i,
                      [&](int k) { latest[k] = std::min(latest[k], stages[i] - stages[i] % 2); });
  }
  return stages;
}

// Until its result is there, counted in the steps that could begin meanwhile.
int delay_of(Operation operation) {
  if (operation == Operation::square_root) return 48;
  return operation == Operation::divide ? 32 : 8;
}

// The given order finishes one formula before the next, and so needs the fewest registers. It is
// left only where the next step would have to wait.
Run interleaved(const Steps& list, const Run& run) {
  struct Task {
    int awaited = 0;
    int begins = 0;
    std::vector<int> users;
  };
  std::vector<Task> tasks(run.size());
  using Timed = std::pair<int, int>;
  std::priority_queue<Timed, std::vector<Timed>, std::greater<>> waiting;
  std::priority_queue<int, std::vector<int>, std::greater<>> ready;
  for (int i = 0; std::cmp_less(i, run.size()); ++i) {
    for_each_argument(list, run[i], [&](int step) {
      const auto place = std::ranges::lower_bound(run, step);
      if (*place != step) return;
      tasks[place - run.begin()].users.push_back(i);
      ++tasks[i].awaited;
    });
    if (tasks[i].awaited == 0) ready.push(i);
  }
  Run order;
  for (int now = 0; order.size() < run.size(); ++now) {
    for (; !waiting.empty() && waiting.top().first <= now; waiting.pop())
      ready.push(waiting.top().second);
    if (ready.empty()) continue;
    const int next = ready.top();
    ready.pop();
    order.push_back(run[next]);
    for (const int user : tasks[next].users) {
      Task& task = tasks[user];
      task.begins = std::max(task.begins, now + delay_of(list.steps[run[next]].operation));
      if (--task.awaited == 0) waiting.emplace(task.begins, user);
    }
  }
  return order;
}

}  // namespace

std::vector<Run> single_runs(const Steps& list) {
  std::vector<Run> runs;
  for (int i = 0; std::cmp_less(i, list.steps.size()); ++i) {
    if (is_work(list.steps[i])) runs.push_back({i});
  }
  return runs;
}

std::vector<Run> long_runs(const Steps& list) {
  const std::vector<int> stages = stages_of(list);
  std::vector<Run> members;
  for (int i = 0; std::cmp_less(i, stages.size()); ++i) {
    if (!is_work(list.steps[i])) continue;
    members.resize(std::max<std::size_t>(members.size(), stages[i] + 1));
    members[stages[i]].push_back(i);
  }
  std::vector<Run> runs;
  for (std::size_t stage = 0; stage < members.size(); ++stage) {
    if (stage % 2 == 1) {
      for (const int step : members[stage]) runs.push_back({step});
    } else if (!members[stage].empty()) {
      runs.push_back(interleaved(list, members[stage]));
    }
  }
  return runs;
}

}  // namespace recharm
