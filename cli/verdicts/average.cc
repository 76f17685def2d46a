#include <algorithm>
#include <cctype>
#include <set>

#include <fmt/core.h>

#include "cli/base/commands.h"
#include "cli/base/outputs.h"
#include "cli/verdicts/selected.h"
#include "lib/base/io/file.h"
#include "lib/base/io/text.h"
#include "lib/base/numbers/error_label.h"
#include "lib/verdicts/averages/correlation_file.h"
#include "lib/verdicts/formulas/averaged_entries.h"
#include "lib/verdicts/reports/average_report.h"

namespace recharm::cli {
namespace {

struct AverageArguments {
  CombinationRules rules;
  std::string correlation;
  std::optional<std::string> plot;
};

double plain_number(const std::string& text) {
  const PrintedNumber number = parse_printed_number(text);
  if (number.errors.empty() && number.relation == Relation::equal &&
      number.scale.unit.dimension == Dimension{})
    return number.central.value;
  throw InputError(fmt::format("'{}' is no plain number", text));
}

std::vector<Measurement> items_of(const Selected& selected) {
  constexpr std::size_t most_items = 1000;
  std::vector<Measurement> items;
  std::set<const Entry*> seen;
  for (const std::string& word : selected.names) {
    at({fmt::format("item {}", items.size() + 1)}, [&] {
      const bool is_name =
          selected.ledger.find(word) != nullptr ||
          (!word.empty() && std::isalpha(static_cast<unsigned char>(word.front())) != 0);
      if (word == "+-" || word == "±") {
        throw InputError("a number and its error go in one pair of quotes, as '1.27 +- 0.06'");
      }
      if (!is_name) {
        const PrintedNumber number = parse_printed_number(word);
        items.push_back({to_string(number), number});
        return;
      }
      if (!parse_field(word).label.empty())
        throw InputError("an item is an entry, and not one of its errors");
      for (const Entry* entry : select(selected.ledger, {word}).entries) {
        // Neither is a measurement of the table that it stands beside.
        const bool is_coefficient =
            entry->number.errors.empty() && entry->id.find("/correlations.") != std::string::npos;
        if ((entry->kind == EntryKind::derived || is_coefficient) && entry->id != word) continue;
        if (entry->kind == EntryKind::claim || entry->kind == EntryKind::derived)
          throw InputError(entry->id + " has no printed number");
        if (!seen.insert(entry).second) throw InputError(entry->id + " is given twice");
        items.push_back(measurement_of(selected.ledger, *entry));
      }
    });
    if (items.size() > most_items)
      throw InputError(fmt::format("an average takes up to {} items", most_items));
  }
  return items;
}

// One number for all pairs, or the name of a file.
std::vector<std::vector<double>> correlations_of(const std::string& text,
                                                 const std::vector<Measurement>& items) {
  const std::size_t size = items.size();
  if (text == "-" || text.find_first_not_of("0123456789.,+-% ") != std::string::npos) {
    std::vector<std::string> names(size);
    std::ranges::transform(items, names.begin(), &Measurement::name);
    return parse_correlations(read_text_file(text), input_name(text), names);
  }
  std::vector matrix(size,
                     std::vector(size, at({"--correlation"}, [&] { return plain_number(text); })));
  for (std::size_t i = 0; i < size; ++i) matrix[i][i] = 1;
  return matrix;
}

int run_average(const Ledger& ledger, const Request& request, const AverageArguments& own,
                std::ostream& out) {
  const Selected selected = read_selection(ledger, request, request.names);
  std::vector<std::string> inputs = selected.files;
  inputs.push_back(own.correlation);
  if (own.plot) check_plot(*own.plot, inputs);
  std::vector<Measurement> items = items_of(selected);
  CombinationRules rules = own.rules;
  rules.declared = declared_correlations(selected.ledger, items);
  if (!own.correlation.empty()) rules.correlations = correlations_of(own.correlation, items);
  const Combination result = combine(std::move(items), std::move(rules));
  if (own.plot) try_output(request, [&] { write_average_plot(*own.plot, result); });
  if (request.wants_json()) {
    write_average_json(out, result);
  } else if (request.format == Format::csv) {
    if (!result.rules.states_correlations()) request.note("the items are taken as uncorrelated");
    std::ranges::for_each(result.warnings, request.warn);
    if (const std::string poor = disagreement_of(result); !poor.empty()) request.warn(poor);
    write_average_csv(out, result);
  } else {
    average_document(result).write(out, request.format);
  }
  return exit_done;
}

}  // namespace

Command average_command(Options& options) {
  auto& own = options.own<AverageArguments>();
  options.texts(
      {"ITEM", "An ID, a pattern, a reference file, or a number in quotes: '1.27 +- 0.06'"},
      options.request().names);
  options.read_each({"--correlate",
                     "The errors with this label are correlated between all items, fully or by RHO",
                     "LABEL[=RHO]"},
                    [&own](const std::string& text) {
                      const std::size_t equals = text.find('=');
                      const double rho =
                          equals == std::string::npos ? 1 : plain_number(text.substr(equals + 1));
                      const std::string label = text.substr(0, equals);
                      if (own.rules.correlation_by_label.emplace(usual_label(label), rho).second)
                        return;
                      throw InputError(label + " is given twice");
                    });
  options.text(
      {"--correlation", "Of the total errors: one number for all pairs, or a file with the matrix",
       "RHO|FILE"},
      own.correlation);
  options.exclude("--correlation", {"--correlate"});
  options.read({"--asymmetric",
                "What enters for an asymmetric error: the PDG's rule (the default), the side "
                "facing the average, the mean or the larger one",
                "pdg|facing|mean|larger"},
               [&own](const std::string& text) {
                 own.rules.asymmetry =
                     static_cast<Asymmetry>(place_among("method", text, asymmetry_names()));
               });
  options.read({"--scale", "Whether a poor chi-square enlarges the error, as it does by default",
                "pdg|none"},
               [&own](const std::string& text) {
                 own.rules.applies_scale_factor =
                     place_among("scaling", text, {"pdg", "none"}) == 0;
               });
  options.text(plot_option("the items"), own.plot);
  options.table_formats();
  return with_own(own, run_average);
}

}  // namespace recharm::cli
