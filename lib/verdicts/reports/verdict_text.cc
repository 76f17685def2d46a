#include "lib/verdicts/reports/verdict_text.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <set>

#include <fmt/core.h>

#include "lib/base/document/layout.h"
#include "lib/verdicts/reports/notes.h"
#include "lib/verdicts/reports/numbers.h"
#include "lib/verdicts/reports/summary.h"
#include "lib/verdicts/reports/tally.h"
#include "lib/verdicts/reports/verdict_report.h"

namespace recharm {
namespace {

Table verdict_table() { return Table({"ID", "printed", "recomputed", "tolerance", "verdict"}); }

std::string show_value(const Entry& entry, const FieldAssessment& field) {
  return field.value ? show_beside(entry, field, *field.value) : "";
}

void add_row(Table& table, std::string name, const Assessment& assessment,
             const FieldAssessment& field, Notes& notes) {
  const Entry& entry = *assessment.entry;
  table.add({std::move(name), show_printed(entry, field), show_recomputed(assessment, field),
             show_tolerance(entry, field),
             std::string(to_string(field.verdict)) + notes.marks(assessment, field)});
}

std::string name_under_entry(const Field& field) {
  return field.label.empty() ? field.entry : "  error: " + field.label;
}

void write_counts(std::ostream& out, const Reproduction& reproduction) {
  std::vector<std::string> heads{"paper"};
  for (const Verdict verdict : counted_verdicts) heads.emplace_back(to_string(verdict));
  heads.emplace_back("findings");
  Table table(heads);
  for (const Tally& paper : tally(reproduction)) {
    std::vector<std::string> cells{paper.paper};
    const auto add = [&](int count) {
      cells.push_back(fmt::format("{:>{}}", count, heads[cells.size()].size()));
    };
    for (const Verdict verdict : counted_verdicts) add(paper.counts.at(verdict));
    add(paper.findings);
    table.add(cells);
  }
  table.write(out);
  out << "Each value and each printed error counts as one. What is taken has not been checked.\n";
}

void write_attention(std::ostream& out, const Reproduction& reproduction, Notes& notes) {
  Table table = verdict_table();
  const auto add_those = [&](Verdict verdict, bool unexplained) {
    for (const Assessment& assessment : reproduction.entries) {
      for (const FieldAssessment& field : assessment.fields) {
        // That is the best that a closure can be.
        if (verdict == Verdict::approximate && field.basis == Basis::closure) continue;
        if (verdict == Verdict::taken && !field.misses) continue;
        if (field.verdict == verdict && reproduction.is_unexplained(field) == unexplained) {
          add_row(table, to_string(field.field), assessment, field, notes);
        }
      }
    }
  };
  add_those(Verdict::differs, true);
  add_those(Verdict::differs, false);
  add_those(Verdict::taken, false);
  add_those(Verdict::approximate, false);
  if (table.empty()) return;
  out << "\nNeeds attention\n";
  table.write(out);
}

Table recomputed_rows(const Reproduction& reproduction, Notes& notes) {
  Table table = verdict_table();
  for (const Assessment& assessment : reproduction.entries) {
    if (!assessment.is_recomputed()) continue;
    for (const FieldAssessment& field : assessment.fields) {
      add_row(table, name_under_entry(field.field), assessment, field, notes);
    }
  }
  return table;
}

Table taken_rows(const Reproduction& reproduction) {
  Table table({"ID", "printed", "verdict"});
  for (const Assessment& assessment : reproduction.entries) {
    if (assessment.is_recomputed()) continue;
    const Entry& entry = *assessment.entry;
    table.add(
        {entry.id, entry.kind == EntryKind::claim ? '"' + entry.printed + '"' : entry.printed,
         "taken: " + assessment.central().reason + (entry.confirmed ? "" : "; not confirmed")});
  }
  return table;
}

// A reader may think that a formula has checked all of its entry.
void write_unchecked_errors(std::ostream& out, const Reproduction& reproduction) {
  std::map<std::string, int> counts;
  for (const Assessment& assessment : reproduction.entries) {
    for (const FieldAssessment& field : assessment.fields) {
      if (assessment.central().value && !field.value) ++counts[field.reason];
    }
  }
  if (!counts.empty()) out << "\nErrors of these results that are taken, and why\n";
  for (const auto& [reason, count] : counts)
    write_paragraph(out, "  - ", fmt::format("{}: {}.", count, reason));
}

void write_assignments(std::ostream& out, const Ledger& changed, const Ledger& original) {
  out << "WHAT-IF: these verdicts are not about the papers as printed.\n";
  for (const Field& field : changed.set_fields()) {
    const auto digits = [&](const Ledger& ledger) {
      const Entry& entry = ledger.entry(field.entry);
      if (entry.reading) return show(*entry.reading, entry.number.scale);
      return entry.number.scale.attach_to(entry.digits(field.label).text);
    };
    out << fmt::format("  {} = {} in place of {}\n", to_string(field), digits(changed),
                       digits(original));
  }
}

void write_summary(std::ostream& out, const Summary& summary, const Reproduction& reproduction) {
  const ReferenceFile& file = *summary.file;
  write_paragraph(out, "", file.paper + (file.title.empty() ? "" : ": " + file.title));
  Table table({"result", "printed", "recomputed", "verdict"});
  for (const Headline& headline : summary.headlines) {
    table.add({name_of(headline.assessment->entry->id), headline.printed, headline.recomputed,
               std::string(to_string(headline.assessment->central().verdict)) +
                   (headline.errors.empty() ? "" : "; " + headline.errors)});
  }
  if (!table.empty()) table.write(out, "  ");
  for (const Examination* examination : summary.findings) {
    const Finding& finding = *examination->finding;
    write_paragraph(out, "  ! ",
                    fmt::format("{} ({}).{}", finding.title, to_string(finding.certainty),
                                examination->holds() ? "" : " NO LONGER TRUE."));
  }
  for (const Assessment& assessment : reproduction.entries) {
    for (const FieldAssessment& field : assessment.fields) {
      if (paper_of(field.field.entry) == summary.file->paper && reproduction.is_unexplained(field))
        out << fmt::format("  ! {} differs, and NO FINDING EXPLAINS IT\n", to_string(field.field));
    }
  }
  write_paragraph(out, "  ", summary.counts + ".");
}

}  // namespace

void write_overview(std::ostream& out, const Ledger& ledger, const Reproduction& reproduction,
                    Detail detail) {
  for (const Summary& summary : summarise(ledger, reproduction)) {
    write_summary(out, summary, reproduction);
    out << '\n';
  }
  out << "'!' marks a finding that changes a result or a conclusion. What is taken has not been "
         "checked.\n";
  if (detail == Detail::headlines) {
    out << "'recharm reproduce PAPER' shows more, 'recharm reproduce --all' all, and 'recharm "
           "explain "
           "ID' why.\n";
    return;
  }
  Notes notes(reproduction);
  write_attention(out, reproduction, notes);
  const auto write_section = [&](std::string_view title, const Table& table) {
    if (!table.empty()) table.write(out << '\n' << title << '\n');
  };
  write_section("Recomputed", recomputed_rows(reproduction, notes));
  if (detail == Detail::everything) write_section("Taken as printed", taken_rows(reproduction));
  notes.write(out);
  out << "\n'explain ID' shows how a verdict or a finding arises.";
  out << (detail == Detail::everything ? "\n" : " 'reproduce --all' shows every row.\n");
}

void write_rows(std::ostream& out, const Reproduction& reproduction) {
  Notes notes(reproduction);
  const Table recomputed = recomputed_rows(reproduction, notes);
  const Table taken = taken_rows(reproduction);
  if (!recomputed.empty()) recomputed.write(out);
  if (!taken.empty()) taken.write(out << (recomputed.empty() ? "" : "\n"));
  notes.write(out);
}

void write_review(std::ostream& out, const Ledger& ledger, const Review& review, bool with_taken) {
  const Reproduction& reproduction = review.reproduction;
  Notes notes(reproduction);
  write_counts(out, reproduction);
  Document differences;
  if (!review.hints.empty()) differences.heading("What differs");
  differences.list(questions(ledger, review));
  differences.write(out << (review.hints.empty() ? "" : "\n"), Format::text);
  const Table recomputed = recomputed_rows(reproduction, notes);
  if (recomputed.empty()) {
    out << "\nNothing was checked. A result needs a 'formula'; 'recharm new FILE' writes an "
           "example.\n";
  } else {
    recomputed.write(out << "\nRecomputed\n");
  }
  write_unchecked_errors(out, reproduction);
  if (const Table taken = taken_rows(reproduction); with_taken && !taken.empty()) {
    taken.write(out << "\nTaken as printed\n");
  }
  notes.write(out);
  if (!review.faults.empty()) {
    out << fmt::format("\n{} could not be used. Standard error has the lines and causes.\n",
                       review.faults.size() == 1
                           ? "One number or formula"
                           : fmt::format("{} numbers or formulas", review.faults.size()));
  }
}

void write_what_if(std::ostream& out, const Ledger& changed_ledger, const Ledger& original_ledger,
                   const Reproduction& changed, const Reproduction& original, bool all) {
  write_assignments(out, changed_ledger, original_ledger);
  std::set<std::string> failures;
  Table table({"ID", "printed", "before", "what-if", "tolerance", "verdict"});
  for (std::size_t i = 0; i < changed.entries.size(); ++i) {
    const Entry& entry = *changed.entries[i].entry;
    const std::vector<FieldAssessment>& fields = original.entries.at(i).fields;
    for (const FieldAssessment& now : changed.entries[i].fields) {
      const auto found = std::ranges::find(fields, now.field, &FieldAssessment::field);
      const FieldAssessment& before = found == fields.end() ? FieldAssessment{} : *found;
      if (!all && now.value == before.value && now.printed == before.printed &&
          now.verdict == before.verdict) {
        continue;
      }
      std::string verdict(to_string(now.verdict));
      if (now.value && !std::isfinite(*now.value) && !now.reason.empty())
        failures.insert(now.reason);
      if (now.verdict != before.verdict)
        verdict += fmt::format(" (was {})", to_string(before.verdict));
      table.add({to_string(now.field), show_printed(entry, now), show_value(entry, before),
                 show_value(entry, now), show_tolerance(entry, now), verdict});
    }
  }
  if (table.empty()) {
    out << "\nNothing in the selection changes.\n";
  } else {
    table.write(out << '\n');
  }
  if (!failures.empty()) out << "\nWhat cannot be computed is shown as nan:\n";
  for (const std::string& failure : failures) write_paragraph(out, "  - ", failure);
}

}  // namespace recharm
