#include "cli/verdicts/verdicts.h"

#include <utility>

#include "lib/verdicts/reports/explanation_text.h"
#include "lib/verdicts/reports/json.h"
#include "lib/verdicts/reports/verdict_report.h"
#include "lib/verdicts/reports/verdict_text.h"

namespace recharm::cli {
namespace {

int status_of(const Review& review) {
  return review.reproduction.has_unexplained() ? exit_failed : exit_done;
}

void write_for_export(const Ledger& ledger, const Review& review, Format format, bool all,
                      std::ostream& out) {
  if (format == Format::json) return write_json(out, ledger, review);
  if (format == Format::csv) return write_verdict_csv(out, ledger, review);
  verdict_document(ledger, review, all).write(out, format);
}

void show_what_if(const Selected& selected, Request request, bool all, std::ostream& out) {
  for (std::string& assignment : request.assignments) assignment = selected.qualified(assignment);
  const Ledger changed = what_if(selected.ledger, request.assignments);
  const Review review{.reproduction = reproduce_what_if(changed, select(changed, selected.names)),
                      .faults = selected.faults};
  if (request.format != Format::text)
    return write_for_export(changed, review, request.format, all, out);
  write_what_if(out, changed, selected.ledger, review.reproduction,
                review_of(selected).reproduction, all);
}

void explain_entry(const Ledger& ledger, const Review& review, const Assessment& assessment,
                   std::ostream& out) {
  write_explanation(out, ledger, assessment);
  for (const Finding* finding : assessment.findings) {
    write_explanation(out << '\n', ledger, review.reproduction.of(*finding));
  }
  Review alone{{{assessment}}};
  for (const FieldAssessment& field : assessment.fields) {
    if (const auto hint = review.hints.find(field.field); hint != review.hints.end())
      alone.hints.insert(*hint);
  }
  if (alone.hints.empty()) return;
  Document differences;
  differences.heading("What differs");
  differences.list(questions(ledger, alone));
  differences.write(out << '\n', Format::text);
}

}  // namespace

int show_verdicts(const Selected& selected, const Request& request, bool all, std::ostream& out) {
  const bool is_narrow = !selected.names_only_papers();
  if (!request.assignments.empty()) {
    show_what_if(selected, request, all || is_narrow, out);
    return exit_done;
  }
  const Review review = review_of(selected);
  if (request.format != Format::text) {
    write_for_export(selected.ledger, review, request.format, all || is_narrow, out);
  } else if (!selected.files.empty()) {
    write_review(out, selected.ledger, review, all || is_narrow);
  } else if (is_narrow) {
    write_rows(out, review.reproduction);
  } else {
    const Detail usual = selected.names.empty() ? Detail::headlines : Detail::recomputed;
    write_overview(out, selected.ledger, review.reproduction, all ? Detail::everything : usual);
  }
  return status_of(review);
}

int show_explanations(const Selected& selected, const Request& request, std::ostream& out) {
  const Ledger& ledger = selected.ledger;
  const Review review = review_of(selected);
  if (request.wants_json()) {
    write_explanation_json(out, ledger, review);
    return status_of(review);
  }

  const char* gap = "";
  const auto next = [&]() -> std::ostream& { return out << std::exchange(gap, "\n\n"); };
  for (const std::string& id : selected.names) {
    // A finding is shown alone, without the many entries that it may concern.
    if (const Finding* finding = ledger.find_finding(id)) {
      write_explanation(next(), ledger, review.reproduction.of(*finding));
      continue;
    }
    const Selection selection = select(ledger, {id});
    for (const Entry* entry : selection.entries)
      explain_entry(ledger, review, review.reproduction.of(*entry), next());
    if (!selection.entries.empty()) continue;
    for (const Finding* finding : selection.findings)
      write_explanation(next(), ledger, review.reproduction.of(*finding));
  }
  return status_of(review);
}

}  // namespace recharm::cli
