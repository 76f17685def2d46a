#include "lib/verdicts/reports/explanation_text.h"

#include <cmath>

#include <fmt/core.h>

#include "lib/base/document/layout.h"
#include "lib/base/io/text.h"
#include "lib/base/numbers/error_budget.h"
#include "lib/verdicts/reports/numbers.h"

namespace recharm {
namespace {

constexpr std::string_view under_label = "               ";

void write_item(std::ostream& out, std::string_view label, std::string_view text) {
  if (!text.empty()) write_paragraph(out, fmt::format("  {:<13}", label), text);
}

void write_heading(std::ostream& out, const Ledger& ledger, const Assessment& assessment) {
  const Entry& entry = *assessment.entry;
  const ReferenceFile& file = ledger.file_of(entry);
  out << entry.id << '\n';
  write_item(out, "What", entry.what);
  write_item(out, entry.outside ? "Value" : "Printed", entry.printed);
  if (entry.reading) write_item(out, "Read as", show(*entry.reading, entry.number.scale));
  write_item(out, entry.outside ? "Source" : "Where",
             entry.where + (entry.confirmed ? "" : " (not confirmed)"));
  write_item(out, "Sample", entry.sample);
  write_item(out, "Paper", file.title);
  write_item(out, "Version", file.version);
  write_item(out, "Stored at", to_string(entry.location));
  write_item(out, "Target", assessment.target());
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

void write_inputs(std::ostream& out, const Ledger& ledger, const Entry& entry,
                  const FieldAssessment& field) {
  Table table({"input", "printed", "its rounding adds", "where"});
  for (const std::string& id : field.inputs) {
    const Entry& input = ledger.entry(id);
    const double effect = rounding_effect(field, id);
    table.add({id, input.printed, effect > 0 ? show(effect, entry.number.scale, 2) : "",
               input.where + (input.confirmed ? "" : " (not confirmed)")});
  }
  if (!table.empty()) table.write(out, "    ");
}

void write_allowance(std::ostream& out, const Entry& entry, const FieldAssessment& field,
                     const AllowedSpan& allowed) {
  write_item(out, "Allowance",
             show(allowed.span, entry.number.scale) + ". " + allowed.allowance->statement());
  Table table({"convention", "gives"});
  for (const AlternativeValue& other : allowed.alternatives) {
    table.add({other.name, show_beside(entry, field, other.value)});
  }
  if (!table.empty()) table.write(out, under_label);
}

void write_field(std::ostream& out, const Ledger& ledger, const Assessment& assessment,
                 const FieldAssessment& field) {
  const Entry& entry = *assessment.entry;
  const std::string& label = field.field.label;
  out << fmt::format("\n{}: {}\n", label.empty() ? "Value" : "Error (" + label + ")",
                     to_string(field.verdict));
  if (!field.value) {
    write_item(out, "Why", field.reason);
    return;
  }
  write_item(out, "Why", field.reason);
  write_item(out, "Printed", show_printed(entry, field));
  write_item(out, "Recomputed",
             fmt::format("{} ({})", show_recomputed(assessment, field), to_string(field.basis)));
  if (field.printed) {
    write_item(out, "Difference", show(*field.value - *field.printed, entry.number.scale, 2));
  }
  if (field.tolerance) write_item(out, "Tolerance", describe_tolerance(*field.tolerance, entry));
  if (field.allowed && field.verdict != Verdict::reproduced) {
    write_allowance(out, entry, field, *field.allowed);
  }
  if (field.propagated) {
    write_item(out, "Formula", "propagated from the errors of the inputs");
    return;
  }
  write_item(out, "Formula", field.calculation->formula);
  write_item(out, field.calculation->target.empty() ? "Typed at" : "Code",
             to_string(field.calculation->location));
  write_item(out, "By way of", join({field.through.begin(), field.through.end()}, ", "));
  write_inputs(out, ledger, entry, field);
}

void write_budget(std::ostream& out, const Entry& entry, const Quantity& quantity) {
  Table table({"source", "kind", "size", "share of the variance"});
  for (const ErrorShare& part : error_budget(quantity)) {
    const std::string source = parse_field(part.source).entry;
    table.add({source == entry.id ? "its own formula, above" : source, part.label,
               show(part.size, entry.number.scale, 2), fmt::format("{:5.1f} %", 100 * part.share)});
  }
  if (!table.empty()) table.write(out << "\nError budget\n", "  ");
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

void write_explanation(std::ostream& out, const Ledger& ledger, const Assessment& assessment) {
  const Entry& entry = *assessment.entry;
  write_heading(out, ledger, assessment);
  for (const FieldAssessment& field : assessment.fields)
    write_field(out, ledger, assessment, field);
  if (assessment.quantity && entry.kind != EntryKind::claim && entry.kind != EntryKind::limit) {
    write_budget(out, entry, *assessment.quantity);
  }
  if (!assessment.conventions.empty()) out << "\nConventions\n";
  for (const Convention* convention : assessment.conventions) {
    write_paragraph(out, "  - ", convention->statement());
  }
}

void write_explanation(std::ostream& out, const Ledger& ledger, const Examination& examination) {
  const Finding& finding = *examination.finding;
  out << fmt::format("Finding {} ({}){}\n", finding.id, to_string(finding.kind),
                     examination.holds() ? "" : ": NO LONGER TRUE");
  write_paragraph(out, "  ", finding.title + ".");
  write_item(out, "Where", finding.where);
  write_item(out, "Printed", finding.printed);
  write_item(out, "Follows", finding.follows);
  write_item(out, "Changes", finding.changes);
  write_item(out, "How sure", in_words(finding.certainty));
  for (const FieldAssessment& field : examination.explained) {
    write_item(out, "Recomputed", describe(ledger, field));
  }
  for (const Exhibit& exhibit : examination.exhibits) {
    write_item(out, exhibit.as_expected ? "Evidence" : "UNEXPECTED",
               exhibit.evidence->calculation.formula + ": " + describe(ledger, exhibit));
  }
  if (finding.kind == FindingKind::typography) {
    write_item(out, "Evidence", "none: it is a slip that no computation can show");
  }
}

}  // namespace recharm
