// Measures each stage on one thread and on two, and holds it against the timings of peers.
#include <algorithm>
#include <cstdlib>
#include <filesystem>
#include <iostream>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "lib/amplitudes/codegen/kernels.h"
#include "lib/base/document/document.h"
#include "lib/base/io/error.h"
#include "lib/base/io/file.h"
#include "lib/base/io/text.h"
#include "lib/base/io/transformed.h"
#include "tools/benchmark/limit.h"
#include "tools/benchmark/measure.h"
#include "tools/benchmark/peer.h"

namespace recharm::benchmark {
namespace {

using Json = nlohmann::ordered_json;

struct Results {
  std::vector<std::pair<Stage, Cost>> costs;
  std::optional<Limit> limit;
  std::vector<Peer> peers;
};

struct Comparison {
  std::string stage;
  std::string peer;
  std::size_t threads = 1;
  double own = 0;
  double other = 0;
  Peer::Cost cost;
};

const std::string& rival_of(const Stage& stage) {
  return stage.rival.empty() ? stage.key : stage.rival;
}

std::vector<Comparison> comparisons_of(const Results& results) {
  std::vector<Comparison> all;
  for (const auto& [stage, cost] : results.costs) {
    for (const Peer& peer : results.peers) {
      const auto found = peer.costs.find(rival_of(stage));
      for (std::size_t i = 0; i < 2 && found != peer.costs.end(); ++i) {
        const double own = (i == 0 ? cost.one_thread : cost.two_threads).median;
        if (const std::optional<double> other = found->second.seconds.at(i))
          all.push_back({stage.key, peer.name, i + 1, own, *other, found->second});
      }
    }
  }
  return all;
}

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
  for (const Peer& peer : results.peers) all["peers"][peer.name]["settings"] = peer.settings;
  for (const auto& [stage, peer, threads, own, other, cost] : comparisons_of(results)) {
    Json& ratios = all["peers"][peer]["ratios"][stage];
    ratios[threads == 1 ? "one_thread" : "two_threads"] = other / own;
    ratios["unfinished"] = cost.is_unfinished;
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

void add_peers(Document& document, const Results& results) {
  std::vector<Spans> rows;
  for (const auto& [stage, peer, threads, own, other, cost] : comparisons_of(results)) {
    rows.push_back({stage, peer, Span::count(threads), Span::fixed(own, 4), Span::fixed(other, 4),
                    fmt::format("{}{:.1f}", cost.is_unfinished ? "over " : "", other / own),
                    cost.megabytes ? Span::fixed(*cost.megabytes, 0) : Span("")});
  }
  document.table({"stage", "peer", "threads", "Recharm", "peer", "ratio", "peer's MB"}, rows);
  for (const Peer& peer : results.peers) document.paragraph({peer.name + ": " + peer.settings});
}

void write_text(const Results& results) {
  Document document;
  document.paragraph({fmt::format("Seconds on the clock, as the median of up to {} runs, with {}",
                                  repeats, instruction_set())});
  std::vector<Spans> rows;
  for (const auto& [stage, cost] : results.costs) {
    const double one = cost.one_thread.median;
    const double two = cost.two_threads.median;
    rows.push_back({stage.key, stage.what, Span::fixed(one, 4), Span::fixed(two, 4),
                    Span::fixed(one / two, 2), Span::fixed(cost.megabytes, 0)});
  }
  document.table({"stage", "what", "1 thread", "2 threads", "gain", "MB"}, rows);
  if (!results.peers.empty()) add_peers(document, results);
  if (results.limit) add_limit(document, *results.limit);
  std::cout << document.str();
}

struct TemporaryFolder {
  TemporaryFolder() {
    if (mkdtemp(path.data()) == nullptr) throw std::runtime_error("cannot make " + path);
  }
  TemporaryFolder(TemporaryFolder&&) = delete;
  ~TemporaryFolder() {
    std::error_code ignored;
    std::filesystem::remove_all(path, ignored);
  }

  std::string path = std::filesystem::temp_directory_path() / "recharm.XXXXXX";
};

struct Request {
  bool as_json = false;
  Workload workload;
  std::vector<Peer> peers;
  std::vector<std::string> stages;
};

Request request_of(const std::vector<std::string>& words) {
  Request request;
  for (auto word = words.begin(); word != words.end(); ++word) {
    const std::string value = word + 1 != words.end() ? word[1] : "";
    if (*word == "--100-chains") {
      request.workload.has_100_chains = true;
    } else if (*word == "--format" && (value == "json" || value == "text")) {
      request.as_json = *++word == "json";
    } else if (*word == "--times" && exactly<std::size_t>(value).value_or(0) > 0) {
      request.workload.times = exactly<std::size_t>(*++word).value_or(1);
    } else if (*word == "--peer" && !value.empty()) {
      request.peers.push_back(parse_peer(read_text_file(*++word), value, Occasion::here_and_now()));
    } else {
      request.stages.push_back(*word);
    }
  }
  if (!request.peers.empty() && !request.workload.is_usual())
    throw InputError("a peer's timings are of the usual workload");
  return request;
}

void run(const Request& request) {
  const TemporaryFolder folder;
  const std::vector<Stage> all = stages(request.workload, folder.path);
  std::vector<std::string> keys = transformed(all, &Stage::key);
  for (const Peer& peer : request.peers) {
    for (const auto& [key, cost] : peer.costs) {
      if (std::ranges::count(keys, key) == 0)
        throw InputError({peer.name}, unknown("stage", key, keys));
    }
  }
  keys.emplace_back("limit");
  for (const std::string& word : request.stages) {
    if (std::ranges::count(keys, word) > 0) continue;
    throw InputError(
        "give [--format text|json] [--times N] [--100-chains] [--peer FILE] and any of " +
        join(keys, ", "));
  }
  // With no names, those that the peers have, or else all.
  const auto is_wanted = [&](const Stage& stage) {
    if (!request.stages.empty()) return std::ranges::count(request.stages, stage.key) > 0;
    const auto has_it = [&](const Peer& peer) { return peer.costs.contains(rival_of(stage)); };
    return request.peers.empty() || std::ranges::any_of(request.peers, has_it);
  };

  Results results{.peers = request.peers};
  for (const Stage& stage : all) {
    if (is_wanted(stage)) results.costs.emplace_back(stage, cost_of(stage));
  }
  if (is_wanted({"limit"})) results.limit = measured_limit();
  request.as_json ? write_json(results) : write_text(results);
}

}  // namespace
}  // namespace recharm::benchmark

int main(int argc, char** argv) {
  try {
    // `bazel run` starts it elsewhere.
    if (const char* folder = std::getenv("BUILD_WORKING_DIRECTORY"))
      std::filesystem::current_path(folder);
    recharm::benchmark::run(recharm::benchmark::request_of({argv + 1, argv + argc}));
    return 0;
  } catch (const std::exception& error) {
    std::cerr << "benchmark: " << error.what() << '\n';
    return 2;
  }
}
