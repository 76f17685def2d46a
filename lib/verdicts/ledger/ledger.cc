#include "lib/verdicts/ledger/ledger.h"

#include <algorithm>

#include <fmt/core.h>

#include "lib/base/io/text.h"
#include "lib/base/io/transformed.h"
#include "lib/base/numerics/parallel.h"
#include "lib/verdicts/ledger/consequences.h"

namespace recharm {

Ledger::Ledger(const std::vector<Paper>& papers) {
  std::vector<ReferenceFile> files(papers.size());
  for_each_in_parallel(papers.size(), [&](std::size_t i) {
    files[i] =
        parse_reference_file(papers[i].reference_text, std::string(papers[i].reference_path));
  });
  for (std::size_t i = 0; i < papers.size(); ++i) add_built_in(papers[i], std::move(files[i]));
}

void Ledger::add(ReferenceFile file) {
  const auto place = static_cast<std::size_t>(
      std::ranges::find(files_, file.paper, &ReferenceFile::paper) - files_.begin());
  if (place == files_.size()) {
    files_.emplace_back();
  } else {
    const auto is_its = [&](const std::string& id) { return paper_of(id) == file.paper; };
    std::erase_if(index_, [&](const auto& known) { return is_its(known.first); });
    std::erase_if(definitions_.fields,
                  [&](const auto& known) { return is_its(known.first.entry); });
    std::erase_if(definitions_.evidence, [&](const auto& known) { return is_its(known.first); });
  }
  for (std::size_t i = 0; i < file.entries.size(); ++i) index_[file.entries[i].id] = {place, i};
  files_[place] = std::move(file);
}

void Ledger::define(const Field& field, Definition definition) {
  entry(field.entry).digits(field.label);  // Refuses an unknown field.
  definitions_.fields.insert_or_assign(field, std::move(definition));
}

void Ledger::undefine(const Field& field, const std::string& reason) {
  const auto [file, position] = index_.at(entry(field.entry).id);
  files_[file].entries[position].taken = reason;
  definitions_.fields.erase(field);
}

void Ledger::add_built_in(const Paper& paper, ReferenceFile read) {
  if (read.paper != paper.name) {
    throw InputError(read.location, fmt::format("this file is built in as the paper '{}', not '{}'",
                                                paper.name, read.paper));
  }
  if (find_file(read.paper) != nullptr) {
    throw InputError(read.location, fmt::format("the paper '{}' is given twice", read.paper));
  }
  for (const Entry& entry : read.entries) {
    if (entry.formulas.empty()) continue;
    throw InputError(entry.location,
                     "a paper that is built in is computed by its analyses; a 'formula' is for the "
                     "files of 'recharm check'");
  }
  add(std::move(read));
  const ReferenceFile& file = files_.back();
  models_.insert(models_.end(), paper.models.begin(), paper.models.end());
  for (const PaperResult& result : paper.results) {
    targets_.emplace_back(result.target);
    Analysis analysis(file, paper.models, result.target, definitions_);
    at({targets_.back()}, [&] { result.define(analysis); });
  }
}

const Entry* Ledger::find(std::string_view id) const {
  const auto found = index_.find(id);
  if (found == index_.end()) return nullptr;
  return &files_[found->second.first].entries[found->second.second];
}

const Entry& Ledger::entry(std::string_view id) const {
  if (const Entry* found = find(id)) return *found;
  throw InputError(unknown("ID", id, transformed(index_, [](auto& known) { return known.first; })));
}

const ReferenceFile& Ledger::file_of(const Entry& entry) const {
  return files_[index_.at(entry.id).first];
}

const ReferenceFile* Ledger::find_file(std::string_view paper) const {
  const auto found = std::ranges::find(files_, paper, &ReferenceFile::paper);
  return found == files_.end() ? nullptr : &*found;
}

const Definition* Ledger::definition(const Field& field) const {
  const auto found = definitions_.fields.find(field);
  return found == definitions_.fields.end() ? nullptr : &found->second;
}

const Finding* Ledger::find_finding(std::string_view id) const {
  for (const ReferenceFile& file : files_) {
    const auto found = std::ranges::find(file.findings, id, &Finding::id);
    if (found != file.findings.end()) return &*found;
  }
  return nullptr;
}

void Ledger::set(const Field& field, double value) {
  if (!before_set_) before_set_ = std::make_shared<const Ledger>(*this);
  reprint(field, value);
  Consequences(*before_set_, set_fields_).pass_on(*this);
}

double Ledger::shift_of(const Field& field) const {
  const auto found = shifts_.find(field);
  return found == shifts_.end() ? 0 : found->second;
}

void Ledger::reprint(const Field& field, double value) {
  const auto [file, position] = index_.at(entry(field.entry).id);
  files_[file].entries[position].set(field.label, value);
  if (std::ranges::count(set_fields_, field) == 0) set_fields_.push_back(field);
}

void Ledger::set(std::string_view assignment) {
  const std::size_t equals = assignment.find('=');
  if (equals == std::string_view::npos) throw InputError("expected ID=VALUE");
  const Field field = parse_field(trim(assignment.substr(0, equals)));
  const Entry& changed = entry(field.entry);
  set(field, changed.replacement(parse_printed_number(assignment.substr(equals + 1))));
}

Ledger what_if(Ledger ledger, const std::vector<std::string>& set) {
  for (const std::string& assignment : set)
    at({option("set", assignment)}, [&] { ledger.set(assignment); });
  return ledger;
}

std::vector<double> printed_matrix(const Ledger& ledger, const CorrelatedErrors& block) {
  return block.matrix(block.coefficients(
      [&](const std::string& id) { return ledger.entry(id).number.central.value; }));
}

PrintedNumber printed_number(const Ledger& ledger, const std::string& text) {
  if (text.empty() || !is_letter(text.front())) return parse_printed_number(text);
  const Entry& entry = ledger.entry(text);
  if (!entry.unreadable.empty()) throw InputError(entry.location, entry.unreadable);
  if (!entry.has_number()) throw InputError(text + " has no printed number");
  return entry.number;
}

}  // namespace recharm
