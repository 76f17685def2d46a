#include "lib/verdicts/reports/verdict_report.h"

#include <algorithm>
#include <cmath>

#include <fmt/core.h>

#include "lib/base/columns/csv_output.h"
#include "lib/base/io/text.h"
#include "lib/base/io/version.h"
#include "lib/verdicts/reports/notes.h"
#include "lib/verdicts/reports/numbers.h"
#include "lib/verdicts/reports/tally.h"

namespace recharm {
namespace {

constexpr std::size_t most_inputs_quoted = 6;

void append(Spans& spans, const Spans& more) {
  spans.insert(spans.end(), more.begin(), more.end());
}

Span printed_span(const Entry& entry, std::string text) {
  return entry.kind == EntryKind::claim ? Span('"' + entry.printed + '"')
                                        : Span::number(std::move(text));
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

Spans question(const Ledger& ledger, const Entry& entry, const FieldAssessment& field,
               const Hint& hint) {
  Spans spans = subject_of(entry, field.field.label);
  if (!field.value || !std::isfinite(*field.value) || !field.tolerance) {
    spans.emplace_back(" could not be recomputed: " + field.reason + ".");
    return spans;
  }
  append(spans, {" is printed as ", printed_span(entry, show_printed(entry, field))});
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
  std::vector<std::string> changes;
  changes.reserve(hint.suspects.size());
  for (const Suspect& suspect : hint.suspects) changes.push_back(suspect.change);
  if (!changes.empty()) {
    spans.emplace_back(" The two would agree " + join(changes, ", or ") +
                       ". Chance is unlikely to give that, but it is only a hint.");
  }
  return spans;
}

Spans counts_of(const Tally& tally) {
  const auto count = [&](Verdict verdict) { return tally.counts.at(verdict); };
  std::vector<std::string> parts;
  const auto add = [&](Verdict verdict, std::string_view words) {
    if (count(verdict) > 0) parts.push_back(fmt::format("{} {}", count(verdict), words));
  };
  add(Verdict::reproduced, "reproduced within rounding");
  add(Verdict::approximate, "approximate, within a stated allowance");
  add(Verdict::differs, "not reproduced");
  add(Verdict::taken, "taken as printed and not checked");
  add(Verdict::derived, "derived here and printed nowhere");
  return {"Counting each value and each printed error as one number: " + join(parts, "; ") + "."};
}

Span quantity_of(const Entry& entry, const std::string& label) {
  if (!label.empty()) return "\u00a0\u00a0error: " + label;
  return entry.what.empty() ? Span::code(name_of(entry.id)) : entry.what;
}

Span tolerance_of(const Entry& entry, const FieldAssessment& field) {
  std::string text = show_tolerance(entry, field);
  return entry.reading ? Span(std::move(text)) : Span::number(std::move(text));
}

void add_paper(Document& document, const Reproduction& reproduction, const std::string& paper,
               bool with_taken, Notes& notes) {
  std::vector<Spans> recomputed;
  std::vector<Spans> taken;
  for (const Assessment& assessment : reproduction.entries) {
    const Entry& entry = *assessment.entry;
    if (paper_of(entry.id) != paper) continue;
    if (!assessment.is_recomputed()) {
      taken.push_back({quantity_of(entry, ""),
                       entry.where + (entry.confirmed ? "" : " (not confirmed)"),
                       printed_span(entry, entry.printed), assessment.central().reason});
      continue;
    }
    for (const FieldAssessment& field : assessment.fields) {
      const std::string verdict =
          std::string(to_string(field.verdict)) + notes.marks(assessment, field);
      recomputed.push_back(
          {quantity_of(entry, field.field.label), field.field.label.empty() ? entry.where : "",
           printed_span(entry, show_printed(entry, field)),
           Span::recomputed(show_recomputed(assessment, field)), tolerance_of(entry, field),
           field.verdict == Verdict::differs ? Span::strong(verdict) : verdict});
    }
  }
  document.table({"Quantity", "Where", "Printed", "Recomputed", "Tolerance", "Verdict"},
                 std::move(recomputed));
  if (with_taken)
    document.table({"Taken as printed", "Where", "Printed", "Why it is not checked"},
                   std::move(taken));
}

void add_list(Document& document, std::string title, std::vector<Spans> items) {
  if (items.empty()) return;
  document.heading(std::move(title));
  document.list(std::move(items));
}

void add_what_if(Document& document, const Ledger& ledger) {
  if (ledger.set_fields().empty()) return;
  Spans spans{Span::strong("This is a what-if, and not about the numbers as printed.")};
  for (const Field& field : ledger.set_fields()) {
    const Entry& entry = ledger.entry(field.entry);
    append(spans,
           {" ", Span::code(to_string(field)), " is set to ",
            Span::number(entry.number.scale.attach_to(entry.digits(field.label).text)), "."});
  }
  document.paragraph(std::move(spans));
}

}  // namespace

std::vector<Spans> questions(const Ledger& ledger, const Review& review) {
  std::vector<Spans> all;
  for (const Assessment& assessment : review.reproduction.entries) {
    for (const FieldAssessment& field : assessment.fields) {
      const auto hint = review.hints.find(field.field);
      if (hint != review.hints.end())
        all.push_back(question(ledger, *assessment.entry, field, hint->second));
    }
  }
  return all;
}

Document verdict_document(const Ledger& ledger, const Review& review, bool with_taken) {
  Document document;
  add_what_if(document, ledger);
  add_list(document, "Numbers that we could not reproduce", questions(ledger, review));
  std::vector<Spans> faults;
  faults.reserve(review.faults.size());
  for (const Fault& fault : review.faults)
    faults.push_back({Span::code(name_of(to_string(fault.field))), ": " + fault.cause + "."});
  add_list(document, "Not checked, for a mistake in our own file", std::move(faults));

  Notes notes(review.reproduction);
  for (const Tally& paper : tally(review.reproduction)) {
    const ReferenceFile& file =
        *std::ranges::find(ledger.files(), paper.paper, &ReferenceFile::paper);
    document.heading(file.title.empty() ? file.paper : file.title);
    Spans counts = counts_of(paper);
    if (!file.version.empty()) counts.emplace_back(" Version: " + file.version + ".");
    document.paragraph(std::move(counts));
    add_paper(document, review.reproduction, paper.paper, with_taken, notes);
  }
  for (auto& [title, items] : notes.in_full())
    add_list(document, std::move(title), std::move(items));
  document.paragraph({fmt::format(
      "Numbers in italics were recomputed with Recharm {}; the printed ones are upright. A "
      "tolerance "
      "is what the rounding of a number and of its inputs allows, and is no experimental error.",
      version)});
  return document;
}

void write_verdict_csv(std::ostream& out, const Ledger& ledger, const Review& review) {
  write_csv_row(
      out, {"id", "error", "what", "where", "printed", "unit", "printed_value", "recomputed_value",
            "tolerance", "basis", "verdict", "findings", "note", "what_if"});
  for (const Assessment& assessment : review.reproduction.entries) {
    const Entry& entry = *assessment.entry;
    std::vector<std::string> findings;
    findings.reserve(assessment.findings.size());
    for (const Finding* finding : assessment.findings) findings.push_back(finding->id);
    for (const FieldAssessment& field : assessment.fields) {
      const double tolerance = field.tolerance ? field.tolerance->total() : NAN;
      std::vector<std::string> notes{field.reason};
      if (const auto hint = review.hints.find(field.field); hint != review.hints.end()) {
        for (const Suspect& suspect : hint->second.suspects)
          notes.push_back("it would agree " + suspect.change);
      }
      if (!entry.confirmed) notes.emplace_back("not confirmed");
      for (const Entry* input : assessment.unconfirmed)
        notes.push_back(input->id + " is not confirmed");
      std::erase(notes, "");
      write_csv_row(out, {entry.id, field.field.label, entry.what, entry.where,
                          field.field.label.empty() ? entry.printed : show_printed(entry, field),
                          to_string(entry.number.scale.unit.dimension), field.printed, field.value,
                          tolerance, std::string(to_string(field.basis)),
                          std::string(to_string(field.verdict)), join(findings, " "),
                          join(notes, "; "), ledger.set_fields().empty() ? "false" : "true"});
    }
  }
}

}  // namespace recharm
