// Measures each stage of the workload, and the semileptonic models, on one thread and on two.
#include <algorithm>
#include <filesystem>
#include <iostream>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include <fmt/core.h>
#include <nlohmann/json.hpp>
#include <unistd.h>

#include "lib/amplitudes/codegen/kernels.h"
#include "lib/base/document/document.h"
#include "lib/base/io/error.h"
#include "lib/base/io/text.h"
#include "tools/benchmark/limit.h"
#include "tools/benchmark/measure.h"

namespace recharm::benchmark {
namespace {

using Json = nlohmann::ordered_json;

struct Results {
  std::vector<std::pair<Stage, Cost>> costs;
  std::optional<Limit> limit;
};

void write_json(const Results& results) {
  const auto timing = [](const Timing& t) {
    return Json{{"median", t.median}, {"least", t.least}};
  };
  const auto loop = [](const Limit::Loop& l) {
    return Json{{"operations", l.operations},
                {"divisions", l.divisions},
                {"square_roots", l.square_roots},
                {"nanoseconds", l.time},
                {"least_nanoseconds", l.least_time}};
  };
  Json all{{"instruction_set", instruction_set()}, {"repeats", repeats}};
  for (const auto& [stage, cost] : results.costs) {
    all["seconds"][stage.key] = {{"one_thread", timing(cost.one_thread)},
                                 {"two_threads", timing(cost.two_threads)}};
    all["megabytes"][stage.key] = cost.megabytes;
  }
  if (const std::optional<Limit>& limit = results.limit) {
    all["limit"] = {{"nanoseconds",
                     {{"fused_product", limit->fused_product},
                      {"division", limit->division},
                      {"square_root", limit->square_root}}},
                    {"amplitudes", loop(limit->amplitudes)},
                    {"matrix", loop(limit->matrix)}};
  }
  std::cout << all.dump(2) << '\n';
}

void add_limit(Document& document, const Limit& limit) {
  document.paragraph({fmt::format(
      "Nanoseconds for one event: {:.4f} for a fused product, {:.3f} for a division, {:.3f} for "
      "a root",
      limit.fused_product, limit.division, limit.square_root)});
  std::vector<Spans> rows;
  for (const auto& [name, loop] :
       {std::pair("amplitudes", limit.amplitudes), std::pair("matrix", limit.matrix)}) {
    rows.push_back({name, Span::count(loop.operations), Span::count(loop.divisions),
                    Span::count(loop.square_roots), Span::fixed(loop.time, 1),
                    Span::fixed(loop.least_time, 1),
                    fmt::format("{:.0f} %", 100 * loop.least_time / loop.time)});
  }
  document.table({"inner loop", "operations", "divisions", "roots", "ns", "limit", "share"}, rows);
}

void write_text(const Results& results) {
  Document document;
  document.paragraph({fmt::format("Seconds on the clock, as the median of {} runs, with {}",
                                  repeats, instruction_set())});
  std::vector<Spans> rows;
  for (const auto& [stage, cost] : results.costs) {
    const double one = cost.one_thread.median;
    const double two = cost.two_threads.median;
    rows.push_back({stage.key, stage.what, Span::fixed(one, 4), Span::fixed(two, 4),
                    Span::fixed(one / two, 2), Span::fixed(cost.megabytes, 0)});
  }
  document.table({"stage", "what", "1 thread", "2 threads", "gain", "MB"}, rows);
  if (results.limit) add_limit(document, *results.limit);
  std::cout << document.str();
}

struct TemporaryFile {
  TemporaryFile() = default;
  TemporaryFile(TemporaryFile&&) = delete;
  ~TemporaryFile() { unlink(path.c_str()); }

  std::string path =
      std::filesystem::temp_directory_path() / fmt::format("recharm-{}.csv", getpid());
};

void run(std::vector<std::string> words) {
  const TemporaryFile csv;
  const std::vector<Stage> all = stages(csv.path);
  std::vector<std::string> keys(all.size());
  std::ranges::transform(all, keys.begin(), &Stage::key);
  keys.emplace_back("limit");

  bool as_json = false;
  if (const auto flag = std::ranges::find(words, "--format");
      words.end() - flag > 1 && (flag[1] == "json" || flag[1] == "text")) {
    as_json = flag[1] == "json";
    words.erase(flag, flag + 2);
  }
  for (const std::string& word : words) {
    if (std::ranges::count(keys, word) == 0)
      throw InputError("give [--format text|json] and any of " + join(keys, ", "));
  }
  const auto is_wanted = [&](const std::string& key) {
    return words.empty() || std::ranges::count(words, key) > 0;
  };

  Results results;
  for (const Stage& stage : all) {
    if (is_wanted(stage.key)) results.costs.emplace_back(stage, cost_of(stage));
  }
  if (is_wanted("limit")) results.limit = measured_limit();
  as_json ? write_json(results) : write_text(results);
}

}  // namespace
}  // namespace recharm::benchmark

int main(int argc, char** argv) {
  try {
    recharm::benchmark::run({argv + 1, argv + argc});
    return 0;
  } catch (const std::exception& error) {
    std::cerr << "benchmark: " << error.what() << '\n';
    return 2;
  }
}
