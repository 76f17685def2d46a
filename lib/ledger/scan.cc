#include "lib/ledger/scan.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <utility>

#include "lib/ledger/evaluation.h"

namespace recharm {
namespace {

struct Node {
  const Entry* entry = nullptr;
  Traced nominal;
  std::set<std::string> readers;  // The results that read its printed value.
};

using Nodes = std::map<std::string, Node>;

// The results of some papers, as they are with nothing changed.
Nodes nominal_results(const Ledger& ledger, const std::set<std::string>& papers) {
  Nodes nodes;
  Evaluation evaluation(ledger);
  for (const auto& [field, definition] : ledger.definitions().fields) {
    if (!field.label.empty() || definition.basis == Basis::closure ||
        !papers.contains(paper_of(field.entry))) {
      continue;
    }
    const Entry& entry = ledger.entry(field.entry);
    nodes[entry.id] = {&entry, evaluation.whole(entry)};
  }
  for (const auto& [id, node] : nodes) {
    for (const Field& read : node.nominal.trace.fields) {
      const auto source = nodes.find(read.entry);
      if (read.label.empty() && source != nodes.end() && read.entry != id)
        source->second.readers.insert(id);
    }
  }
  return nodes;
}

// Those that `input` moves, each after the ones that it reads. The input itself is not among them.
std::vector<const Node*> moved_by(const Field& input, const Nodes& nodes) {
  std::set<std::string> first;
  for (const auto& [id, node] : nodes) {
    if (node.nominal.trace.fields.contains(input)) first.insert(id);
  }
  std::vector<const Node*> order;
  std::set<std::string> seen{input.entry};
  struct Visit {
    const Node* node;
    std::set<std::string>::const_iterator next, end;
  };
  for (std::vector<Visit> path{{nullptr, first.begin(), first.end()}}; !path.empty();) {
    Visit& visit = path.back();
    if (visit.next == visit.end) {
      if (visit.node != nullptr) order.push_back(visit.node);
      path.pop_back();
    } else if (const std::string& id = *visit.next++; seen.insert(id).second) {
      const Node& node = nodes.at(id);
      path.push_back({&node, node.readers.begin(), node.readers.end()});
    }
  }
  std::ranges::reverse(order);
  return order;
}

// Leaves out what no wanted result needs.
void keep_needed(std::vector<const Node*>& order, const std::vector<const Entry*>& wanted) {
  std::set<std::string> needed;
  for (const Entry* entry : wanted) needed.insert(entry->id);
  for (std::size_t i = order.size(); i-- > 0;) {
    const auto is_needed = [&](const std::string& id) { return needed.contains(id); };
    if (std::ranges::any_of(order[i]->readers, is_needed)) needed.insert(order[i]->entry->id);
  }
  std::erase_if(order, [&](const Node* node) { return !needed.contains(node->entry->id); });
}

// One result, with those of the moved fields that it reads.
std::optional<Quantity> recompute_moved(const Ledger& ledger, const Node& node, Replacements& moved,
                                        std::set<std::string>& failures) {
  const Field own{node.entry->id, ""};
  const auto shifted = [&](double value) {
    return input_range(*node.entry, "").value + value - node.nominal.quantity.value();
  };
  Replacements read;
  for (const Field& field : node.nominal.trace.fields) {
    if (const auto found = moved.find(field); found != moved.end()) read.insert(*found);
  }
  std::optional<Quantity> result;
  if (std::ranges::none_of(read, [](const auto& one) { return std::isnan(one.second); })) {
    try {
      result = Evaluation(ledger, read).whole(*node.entry).quantity;
      // An error may be a share of its own printed value.
      if (node.nominal.trace.fields.contains(own) && std::isfinite(result->value())) {
        read[own] = shifted(result->value());
        result = Evaluation(ledger, read).whole(*node.entry).quantity;
      }
      if (!std::isfinite(result->value())) throw NumericalError(node.entry->id + " is not finite");
    } catch (const std::runtime_error& error) {
      failures.insert(error.what());
      result.reset();
    }
  }
  if (!node.readers.empty()) moved[own] = shifted(result ? result->value() : NAN);
  return result;
}

}  // namespace

Scan scan(const Ledger& ledger, const Field& input, const Interval& range, std::size_t count,
          const std::vector<const Entry*>& wanted, const Progress& progress) {
  input_range(ledger, input);  // Refuses what is no input.
  std::set<std::string> papers{paper_of(input.entry)};
  for (const Entry* entry : wanted) papers.insert(paper_of(entry->id));
  const Nodes nodes = nominal_results(ledger, papers);
  std::vector<const Node*> order = moved_by(input, nodes);
  keep_needed(order, wanted);

  Scan result{.entry = &ledger.entry(input.entry), .input = input};
  std::map<const Entry*, std::vector<std::optional<Quantity>>> values;
  for (std::size_t step = 0; step < count; ++step) {
    const double share =
        count == 1 ? 0 : static_cast<double>(step) / static_cast<double>(count - 1);
    Replacements moved{{input, result.steps.emplace_back(std::lerp(range.low, range.high, share))}};
    for (const Node* node : order) {
      values[node->entry].push_back(recompute_moved(ledger, *node, moved, result.failures));
    }
    if (progress) progress("steps", step + 1, count);
  }

  for (const Entry* entry : wanted) {
    if (!values.contains(entry)) continue;
    result.results.push_back({entry, std::move(values.at(entry))});
    for (const Convention& convention : ledger.file_of(*entry).conventions) {
      if (convention.entries.contains(entry->id) &&
          std::ranges::count(result.conventions, &convention) == 0) {
        result.conventions.push_back(&convention);
      }
    }
  }
  return result;
}

}  // namespace recharm
