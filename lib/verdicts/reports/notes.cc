#include "lib/verdicts/reports/notes.h"

#include <algorithm>
#include <cmath>

#include <fmt/core.h>

#include "lib/base/document/layout.h"
#include "lib/verdicts/reports/numbers.h"

namespace recharm {
namespace {

// A finding stands at the fields that it explains, and at the values that it otherwise concerns.
bool is_shown_at(const Finding& finding, const Field& field) {
  if (std::ranges::count(finding.explains, field.entry, &Field::entry) > 0) {
    return std::ranges::count(finding.explains, field) > 0;
  }
  return field.label.empty() && finding.entries.contains(field.entry);
}

void write_note(std::ostream& out, const std::string& mark, const std::string& text) {
  write_paragraph(out, fmt::format("{:<6}", mark), text);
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

void Notes::write(std::ostream& out) const {
  if (!reproduction_->findings.empty()) out << "\nFindings\n";
  int number = 0;
  for (const Examination& examination : reproduction_->findings) {
    const Finding& finding = *examination.finding;
    const std::string title = finding.title + (finding.title.ends_with('.') ? "" : ".");
    write_note(out, fmt::format("[{}]", ++number),
               examination.holds() ? title : title + " NO LONGER TRUE.");
    write_note(out, "", fmt::format("{} ({})", finding.id, to_string(finding.kind)));
  }
  for (const Section* section : {&reasons_, &allowances_, &conventions_, &unconfirmed_}) {
    if (!section->notes.empty()) out << '\n' << section->title << '\n';
    for (std::size_t i = 0; i < section->notes.size(); ++i) {
      write_note(out, fmt::format("[{}{}]", section->letter, i + 1), section->notes[i]);
    }
  }
}

std::vector<std::pair<std::string, std::vector<Spans>>> Notes::in_full() const {
  std::vector<Spans> findings;
  for (const Examination& examination : reproduction_->findings) {
    const Finding& finding = *examination.finding;
    findings.push_back({fmt::format("[{}] ", findings.size() + 1),
                        Span::strong(finding.title + "."),
                        fmt::format(" ({}.) {} {} {} {}{}", finding.where, finding.printed,
                                    finding.follows, finding.changes, in_words(finding.certainty),
                                    examination.holds() ? "" : " It does not hold here.")});
  }
  std::vector<std::pair<std::string, std::vector<Spans>>> all{{"Findings", findings}};
  for (const Section* section : {&reasons_, &allowances_, &conventions_, &unconfirmed_}) {
    std::vector<Spans>& items = all.emplace_back(section->title, std::vector<Spans>()).second;
    for (const std::string& note : section->notes) {
      items.push_back({fmt::format("[{}{}] {}", section->letter, items.size() + 1, note)});
    }
  }
  return all;
}

}  // namespace recharm
