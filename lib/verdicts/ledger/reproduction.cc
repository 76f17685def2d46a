#include "lib/verdicts/ledger/reproduction.h"

#include <cmath>

#include "lib/base/io/text.h"
#include "lib/base/io/transformed.h"
#include "lib/base/numerics/parallel.h"
#include "lib/verdicts/ledger/evaluation.h"
#include "lib/verdicts/ledger/judge.h"

namespace recharm {
namespace {

bool selects(const std::string& name, const std::string& id) {
  return name == paper_of(id) || matches(name, id) || id.starts_with(name + ".");
}

// The IDs of the entries and findings that one name stands for.
std::set<std::string> ids_for(const Ledger& ledger, const std::string& name) {
  std::set<std::string> ids;
  // An entry's own ID means that entry alone, even if a table has the same name. So does ID:LABEL,
  // which is how reports name one of its errors.
  if (const Field field = parse_field(name); const Entry* entry = ledger.find(field.entry)) {
    if (field.label != total_label) entry->digits(field.label);  // Refuses an unknown label.
    return {entry->id};
  }
  if (const Finding* finding = ledger.find_finding(name)) ids = finding->entries;
  for (const auto& [field, definition] : ledger.definitions().fields) {
    if (definition.calculation.target == name) ids.insert(field.entry);
  }
  // A result that is evidence alone shows the entries that it is about.
  const bool has_own_entries = !ids.empty();
  for (const auto& [finding, evidence] : ledger.definitions().evidence) {
    if (evidence.calculation.target != name) continue;
    ids.insert(finding);
    if (has_own_entries) continue;
    const std::set<std::string>& concerned = ledger.find_finding(finding)->entries;
    ids.insert(concerned.begin(), concerned.end());
  }
  for (const ReferenceFile& file : ledger.files()) {
    for (const Entry& entry : file.entries) {
      if (selects(name, entry.id)) ids.insert(entry.id);
    }
    for (const Finding& finding : file.findings) {
      if (selects(name, finding.id)) ids.insert(finding.id);
    }
  }
  return ids;
}

[[noreturn]] void refuse(const Ledger& ledger, const std::string& name) {
  if (name.starts_with("//")) throw InputError(unknown("result", name, ledger.targets()));
  std::vector<std::string> known;
  std::set<std::string> tables;
  for (const ReferenceFile& file : ledger.files()) {
    known.push_back(file.paper);
    for (const Entry& entry : file.entries) {
      known.push_back(entry.id);
      const std::string table = entry.id.substr(0, entry.id.find('.', file.paper.size()));
      if (table != entry.id && tables.insert(table).second) known.push_back(table);
    }
    for (const Finding& finding : file.findings) known.push_back(finding.id);
  }
  throw InputError(unknown("paper or ID", name, known));
}

Exhibit exhibit_of(const Ledger& ledger, const Evidence& evidence) {
  if (evidence.field) {
    const FieldAssessment judged = compare(ledger, *evidence.field, evidence.calculation);
    return {&evidence, judged.value.value_or(NAN), judged,
            evidence.should_match ? judged.verdict == Verdict::reproduced : judged.misses};
  }
  if (!evidence.range) {
    throw InputError(evidence.calculation.location,
                     "evidence needs an expectation: matches, misses, lies_between or equals");
  }
  const double value = Evaluation(ledger).run(evidence.calculation).quantity.value();
  return {&evidence, value, {}, evidence.range->contains(value)};
}

}  // namespace

Selection select(const Ledger& ledger, const std::vector<std::string>& names) {
  std::set<std::string> ids;
  for (const std::string& name : names) {
    std::set<std::string> more = ids_for(ledger, name);
    if (more.empty()) refuse(ledger, name);
    ids.merge(more);
  }
  const auto chosen = [&](const std::string& id) { return names.empty() || ids.contains(id); };

  Selection selection;
  for (const ReferenceFile& file : ledger.files()) {
    for (const Entry& entry : file.entries) {
      if (chosen(entry.id)) selection.entries.push_back(&entry);
    }
    for (const Finding& finding : file.findings) {
      if (chosen(finding.id) || std::ranges::any_of(finding.entries, chosen)) {
        selection.findings.push_back(&finding);
      }
    }
  }
  return selection;
}

bool Examination::holds() const {
  return !has_failed && std::ranges::all_of(explained, &FieldAssessment::misses) &&
         std::ranges::all_of(exhibits, &Exhibit::as_expected);
}

Examination examine(const Ledger& ledger, const Finding& finding) {
  Examination examination{&finding};
  for (const Field& field : finding.explains) {
    examination.explained.push_back(assess(ledger, ledger.entry(field.entry)).field(field.label));
  }
  const auto [first, last] = ledger.definitions().evidence.equal_range(finding.id);
  for (auto evidence = first; evidence != last; ++evidence) {
    examination.exhibits.push_back(exhibit_of(ledger, evidence->second));
  }
  return examination;
}

const Assessment& Reproduction::of(const Entry& entry) const {
  return entries.at(std::ranges::find(entries, &entry, &Assessment::entry) - entries.begin());
}

const Examination& Reproduction::of(const Finding& finding) const {
  return findings.at(std::ranges::find(findings, &finding, &Examination::finding) -
                     findings.begin());
}

bool Reproduction::is_unexplained(const FieldAssessment& field) const {
  return field.verdict == Verdict::differs &&
         std::ranges::none_of(findings, [&](const Examination& examination) {
           return examination.finding->accounts_for(field.field) && examination.holds();
         });
}

std::vector<const FieldAssessment*> Reproduction::fields() const {
  std::vector<const FieldAssessment*> all;
  for (const Assessment& assessment : entries) {
    for (const FieldAssessment& field : assessment.fields) all.push_back(&field);
  }
  return all;
}

Reproduction reproduce(const Ledger& ledger, const Selection& selection) {
  Reproduction made{std::vector<Assessment>(selection.entries.size()),
                    std::vector<Examination>(selection.findings.size())};
  // The results of one paper share what they compute, and would only wait for each other.
  std::vector<std::string> papers;
  const auto note = [&](const auto* one) {
    if (std::ranges::count(papers, paper_of(one->id)) == 0) papers.emplace_back(paper_of(one->id));
  };
  std::ranges::for_each(selection.entries, note);
  std::ranges::for_each(selection.findings, note);
  for_each_in_parallel(papers.size(), [&](std::size_t task) {
    const std::string& paper = papers[task];
    for (std::size_t i = 0; i < made.entries.size(); ++i) {
      if (paper_of(selection.entries[i]->id) == paper)
        made.entries[i] = assess(ledger, *selection.entries[i]);
    }
    for (std::size_t i = 0; i < made.findings.size(); ++i) {
      if (paper_of(selection.findings[i]->id) == paper)
        made.findings[i] = examine(ledger, *selection.findings[i]);
    }
  });
  return made;
}

Reproduction reproduce_what_if(const Ledger& ledger, const Selection& selection) {
  Reproduction reproduction{transformed(
      selection.entries, [&](const Entry* one) { return assess_what_if(ledger, *one); })};
  for (const Finding* finding : selection.findings) {
    try {
      reproduction.findings.push_back(examine(ledger, *finding));
    } catch (const std::runtime_error&) {
      reproduction.findings.push_back({.finding = finding, .has_failed = true});
    }
  }
  return reproduction;
}

}  // namespace recharm
