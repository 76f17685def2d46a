#include "lib/verdicts/reports/notes.h"

#include <algorithm>
#include <cmath>

#include <fmt/core.h>

#include "lib/verdicts/reports/numbers.h"

namespace recharm {
namespace {

// A finding stands at the fields that it explains, and at the values that it otherwise concerns.
bool is_shown_at(const Finding& finding, const Field& field) {
  if (std::ranges::count(finding.explains, field.entry, &Field::entry) > 0) return finding.accounts_for(field);
  return field.label.empty() && finding.entries.contains(field.entry);
}

}  // namespace

std::string Notes::Section::mark(const std::string& note) {
  if (std::ranges::count(notes, note) == 0) notes.push_back(note);
  return fmt::format(" [{}{}]", letter, std::ranges::find(notes, note) - notes.begin() + 1);
}

std::string Notes::marks(const Assessment& assessment, const FieldAssessment& field) {
  // A user's file is not expected to have findings.
  const bool is_built_in = field.calculation != nullptr && !field.calculation->target.empty();
  if (is_built_in && reproduction_->is_unexplained(field)) return " NO FINDING EXPLAINS IT";
  std::string text;
  for (std::size_t i = 0; i < reproduction_->findings.size(); ++i) {
    if (is_shown_at(*reproduction_->findings[i].finding, field.field))
      text += fmt::format(" [{}]", i + 1);
  }
  if (std::isfinite(field.value.value_or(NAN)) && !field.reason.empty())
    text += reasons_.mark(as_sentence(field.reason));
  if (field.verdict == Verdict::approximate && field.allowed) {
    text += allowances_.mark(field.allowed->allowance->statement());
  }
  for (const Convention* convention : assessment.conventions) {
    if (convention->chosen_by_result && field.field.label.empty())
      text += conventions_.mark(convention->choice);
  }
  for (const Entry* input : assessment.unconfirmed) {
    if (!field.inputs.contains(input->id)) continue;
    text += unconfirmed_.mark(fmt::format("{} = {}; {}.", input->id, input->printed, input->where));
  }
  return text;
}

void Notes::add_to(Document& document, bool in_full) const {
  const auto add = [&](const std::string& title, std::vector<Spans> rows) {
    if (!rows.empty()) document.heading(title);
    document.fields(std::move(rows));
  };
  std::vector<Spans> findings;
  for (const Examination& examination : reproduction_->findings) {
    const Finding& finding = *examination.finding;
    findings.push_back({fmt::format("[{}]", findings.size() / 2 + 1),
                        finding.title + (finding.title.ends_with('.') ? "" : ".") +
                            (examination.holds() ? "" : " NO LONGER TRUE.")});
    findings.push_back({"", in_full ? fmt::format("({}.) {} {} {} {}", finding.where, finding.printed, finding.follows,
                                                  finding.changes, in_words(finding.certainty))
                                    : fmt::format("{} ({})", finding.id, to_string(finding.kind))});
  }
  add("Findings", std::move(findings));
  for (const Section* section : {&reasons_, &allowances_, &conventions_, &unconfirmed_}) {
    std::vector<Spans> rows;
    for (const std::string& note : section->notes)
      rows.push_back({fmt::format("[{}{}]", section->letter, rows.size() + 1), note});
    add(section->title, std::move(rows));
  }
}

}  // namespace recharm
