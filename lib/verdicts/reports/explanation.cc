#include "lib/verdicts/reports/explanation.h"

#include <algorithm>
#include <cmath>

#include <fmt/core.h>

#include "lib/base/io/text.h"
#include "lib/base/numbers/quantity.h"
#include "lib/verdicts/reports/numbers.h"

namespace recharm {
namespace {

void add_items(Document& document, std::string title, std::vector<Spans> items) {
  std::erase_if(items, [](const Spans& item) { return item.back().text.empty(); });
  document.heading(std::move(title));
  document.fields(std::move(items));
}

// What the rounding of one entry's digits adds to the tolerance of `field`.
double rounding_effect(const FieldAssessment& field, const std::string& input) {
  double sum = 0;
  if (!field.tolerance) return sum;
  for (const RoundingEffect& effect : field.tolerance->reach.effects) {
    if (effect.input.entry == input) sum += field.tolerance->upwards ? effect.up : effect.down;
  }
  return sum;
}

void add_field(Document& document, const Ledger& ledger, const Assessment& assessment,
               const FieldAssessment& field) {
  const Entry& entry = *assessment.entry;
  const Scale& scale = entry.number.scale;
  const std::string& label = field.field.label;
  const std::string title = fmt::format("{}: {}", label.empty() ? "Value" : "Error (" + label + ")",
                                        to_string(field.verdict));
  if (!field.value) return add_items(document, title, {{"Why", field.reason}});
  std::vector<Spans> items{
      {"Why", field.reason},
      {"Printed", printed_span(entry, field)},
      {"Recomputed", Span::recomputed(show_recomputed(assessment, field))},
      {"Basis", std::string(to_string(field.basis))},
      {"Difference",
       Span::recomputed(field.printed ? show(*field.value - *field.printed, scale, 2) : "")},
      {"Tolerance", field.tolerance ? describe_tolerance(*field.tolerance, entry) : ""}};
  if (field.allowed && field.verdict != Verdict::reproduced) {
    items.push_back({"Allowance", show(field.allowed->span, scale) + ". " +
                                      field.allowed->allowance->statement()});
    for (const AlternativeValue& other : field.allowed->alternatives)
      items.push_back({"Alternative", other.name + ": " + show_beside(entry, field, other.value)});
  }
  if (field.propagated) {
    items.push_back({"Formula", "propagated from the errors of the inputs"});
    return add_items(document, title, std::move(items));
  }
  items.push_back({"Formula", field.calculation->formula});
  items.push_back({field.calculation->target.empty() ? "Typed at" : "Code",
                   Span::code(to_string(field.calculation->location))});
  items.push_back({"By way of", join({field.through.begin(), field.through.end()}, ", ")});
  add_items(document, title, std::move(items));
  document.table({"input", "printed", "its rounding adds", "where"},
                 transformed(field.inputs, [&](const std::string& id) {
                   const Entry& input = ledger.entry(id);
                   const double effect = rounding_effect(field, id);
                   return Spans{Span::code(id), printed_span(input),
                                Span::recomputed(effect > 0 ? show(effect, scale, 2) : ""),
                                input.place()};
                 }));
}

void add_budget(Document& document, const Entry& entry, const Quantity& quantity) {
  const std::vector<ErrorShare> budget = error_budget(quantity);
  if (!budget.empty()) document.heading("Error budget");
  document.table({"source", "kind", "size", "share of the variance"},
                 transformed(budget, [&](const ErrorShare& part) {
                   const std::string source = parse_field(part.source).entry;
                   return Spans{source == entry.id ? "its own formula, above" : Span::code(source),
                                part.label,
                                Span::recomputed(show(part.size, entry.number.scale, 2)),
                                Span::recomputed(fmt::format("{:.1f} %", 100 * part.share))};
                 }));
}

void append(Spans& spans, const Spans& more) {
  spans.insert(spans.end(), more.begin(), more.end());
}

Spans subject_of(const Entry& entry, const std::string& label) {
  Spans spans;
  if (!label.empty())
    spans.emplace_back(label == total_label ? "The error of "
                                            : fmt::format("The error ({}) of ", label));
  spans.push_back(Span::code(name_of(entry.id)));
  std::vector<std::string> about{entry.what, entry.where};
  std::erase(about, "");
  if (!about.empty()) spans.emplace_back(" (" + join(about, "; ") + ")");
  return spans;
}

Spans origin_of(const Ledger& ledger, const FieldAssessment& field) {
  Spans spans{field.propagated ? " Propagating the errors of the inputs through " : " The formula ",
              Span::code(field.calculation->formula)};
  constexpr std::size_t most_inputs_quoted = 6;
  if (field.inputs.size() > most_inputs_quoted) {
    const auto [first, last] = std::ranges::minmax(
        field.inputs, {}, [&](const std::string& id) { return ledger.entry(id).location.line; });
    append(spans, {fmt::format(", with {} inputs from ", field.inputs.size()),
                   Span::code(name_of(first)), " to ", Span::code(name_of(last)), ","});
    return spans;
  }
  const char* lead = ", with ";
  for (const std::string& id : field.inputs) {
    if (id == field.field.entry) continue;
    const bool is_own = paper_of(id) == paper_of(field.field.entry);
    append(spans, {lead, Span::code(is_own ? name_of(id) : id), " = ",
                   Span::number(ledger.entry(id).printed)});
    lead = ", ";
  }
  if (spans.size() > 2) spans.emplace_back(",");
  return spans;
}

// Enough digits to show how it departs from 1.
std::string factor_text(double factor) {
  const double gap = std::abs(std::abs(factor) - 1);
  return show(factor, {},
              gap > 0.3 || gap == 0
                  ? 3
                  : std::min(10, 2 - static_cast<int>(std::floor(std::log10(gap)))) + 1);
}

}  // namespace

std::string describe_tolerance(const Tolerance& tolerance, const Entry& entry) {
  const Scale& scale = entry.number.scale;
  std::vector<std::string> parts;
  const auto add = [&](double size, std::string_view origin) {
    parts.push_back(fmt::format("{} from {}", show(size, scale, 2), origin));
  };
  if (tolerance.last_digit > 0) add(tolerance.last_digit, "the last printed digit");
  if (tolerance.inputs > 0) add(tolerance.inputs, "the rounding of the inputs");
  if (parts.empty()) return "none, but for the rounding of doubles and the error of any integral";
  if (tolerance.integration > 1e-3 * tolerance.total()) add(tolerance.integration, "integration");
  return fmt::format("{}{}: {}", show(tolerance.total(), scale, 2),
                     entry.reading ? " around the reading" : "", join(parts, ", plus "));
}

std::string describe(const Ledger& ledger, const FieldAssessment& field) {
  const Entry& entry = ledger.entry(field.field.entry);
  return fmt::format("{}, which {} the printed {} of {} (tolerance: {})",
                     show_beside(entry, field, field.value.value_or(NAN)),
                     field.misses ? "misses" : "matches", show_printed(entry, field),
                     to_string(field.field), show_tolerance(entry, field));
}

std::string describe(const Ledger& ledger, const Exhibit& exhibit) {
  if (exhibit.comparison) return describe(ledger, *exhibit.comparison);
  const Evidence& evidence = *exhibit.evidence;
  const bool is_count = evidence.range && evidence.range->low == evidence.range->high;
  return is_count ? fmt::format("{:g}", exhibit.value) : show(exhibit.value, evidence.scale);
}

Document explanation(const Ledger& ledger, const Assessment& assessment) {
  const Entry& entry = *assessment.entry;
  const ReferenceFile& file = ledger.file_of(entry);
  Document document;
  add_items(document, entry.id,
            {{"What", entry.what},
             {entry.outside ? "Value" : "Printed", printed_span(entry)},
             {"Read as", entry.reading ? show(*entry.reading, entry.number.scale) : ""},
             {entry.outside ? "Source" : "Where", entry.place()},
             {"Sample", entry.sample},
             {"Paper", file.title},
             {"Version", file.version},
             {"Stored at", Span::code(to_string(entry.location))},
             {"Target", Span::code(assessment.target())}});
  for (const FieldAssessment& field : assessment.fields)
    add_field(document, ledger, assessment, field);
  if (assessment.quantity && entry.kind != EntryKind::claim && entry.kind != EntryKind::limit)
    add_budget(document, entry, *assessment.quantity);
  add_list(document, "Conventions", transformed(assessment.conventions, &Convention::statement));
  return document;
}

Document explanation(const Ledger& ledger, const Examination& examination) {
  const Finding& finding = *examination.finding;
  std::vector<Spans> items{
      {"What", finding.title + "."}, {"Where", finding.where},
      {"Printed", finding.printed},  {"Follows", finding.follows},
      {"Changes", finding.changes},  {"How sure", std::string(in_words(finding.certainty))}};
  for (const FieldAssessment& field : examination.explained)
    items.push_back({"Recomputed", describe(ledger, field)});
  for (const Exhibit& exhibit : examination.exhibits) {
    items.push_back({exhibit.as_expected ? "Evidence" : "UNEXPECTED",
                     exhibit.evidence->calculation.formula + ": " + describe(ledger, exhibit)});
  }
  if (finding.kind == FindingKind::typography)
    items.push_back({"Evidence", "none: it is a slip that no computation can show"});
  Document document;
  add_items(document,
            fmt::format("Finding {} ({}){}", finding.id, to_string(finding.kind),
                        examination.holds() ? "" : ": NO LONGER TRUE"),
            std::move(items));
  return document;
}

Spans question(const Ledger& ledger, const FieldAssessment& field, const Hint& hint) {
  const Entry& entry = ledger.entry(field.field.entry);
  Spans spans = subject_of(entry, field.field.label);
  if (!field.value || !std::isfinite(*field.value) || !field.tolerance) {
    spans.emplace_back(" could not be recomputed: " + field.reason + ".");
    return spans;
  }
  append(spans, {" is printed as ", printed_span(entry, field)});
  if (entry.reading)
    append(spans, {", which we read as ", Span::number(show(*entry.reading, entry.number.scale))});
  spans.emplace_back(".");
  append(spans, origin_of(ledger, field));
  append(spans, {" gives ", Span::recomputed(show_beside(entry, field, *field.value)),
                 ". Rounding accounts for a difference of up to ",
                 Span::number(show(field.tolerance->total(), entry.number.scale, 2)), "."});
  if (hint.factor) {
    append(spans, {" The printed number is ", Span::number(factor_text(*hint.factor)),
                   " times the recomputed one."});
  }
  if (field.propagated && hint.factor > 1) {
    spans.emplace_back(" It may include a source that the formula does not have.");
  }
  if (!hint.suspects.empty()) {
    spans.emplace_back(" The two would agree " +
                       join(transformed(hint.suspects, &Suspect::change), ", or ") +
                       ". Chance is unlikely to give that, but it is only a hint.");
  }
  return spans;
}

}  // namespace recharm
