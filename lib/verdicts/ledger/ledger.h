/// \file
/// The printed numbers of the papers, and the analyses that recompute them.
#pragma once

#include <functional>
#include <map>
#include <memory>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "lib/verdicts/ledger/analysis.h"
#include "lib/verdicts/ledger/paper.h"
#include "lib/verdicts/ledger/reference_file.h"

namespace recharm {

/// The printed numbers of some papers, with the definitions of their analyses. It judges
/// nothing: assess() and examine() do. A copy can be changed for a what-if.
class Ledger {
 public:
  /// \throws InputError for a mistake in a reference file or in an analysis
  explicit Ledger(const std::vector<Paper>& papers);

  const std::vector<ReferenceFile>& files() const { return files_; }
  /// The Bazel labels of all results.
  const std::vector<std::string>& targets() const { return targets_; }
  /// The models of all papers.
  const std::vector<ModelText>& models() const { return models_; }
  const Definitions& definitions() const { return definitions_; }

  const Entry* find(std::string_view id) const;
  /// \throws InputError that names the nearest ID
  const Entry& entry(std::string_view id) const;
  const ReferenceFile& file_of(const Entry& entry) const;
  const ReferenceFile* find_file(std::string_view paper) const;
  /// nullptr if the field has no definition of its own.
  const Definition* definition(const Field& field) const;
  const Finding* find_finding(std::string_view id) const;

  /// Adds a file that is not built in. It takes the place of any paper of the same name.
  /// Pointers into the ledger lose their meaning.
  void add(ReferenceFile file);
  void define(const Field& field, Definition definition);
  /// Takes a field's definition away, so that it is `taken` for `reason`.
  void undefine(const Field& field, const std::string& reason);

  /// Replaces one printed field, in base units, for a what-if. Every result then has the new
  /// number, whether it uses the entry as printed or as recomputed. The change is passed on through
  /// results that others read as printed, which takes the time to compute them.
  void set(const Field& field, double value);
  /// The same from `ID=VALUE` or `ID:LABEL=VALUE`. A value with no unit is in base units.
  /// \throws InputError if the ID, the number or its dimension is wrong
  void set(std::string_view assignment);
  /// Replaces one printed field, and passes nothing on. That shows how its own verdict turns.
  void reprint(const Field& field, double value);
  /// The fields that were set, in that order.
  const std::vector<Field>& set_fields() const { return set_fields_; }
  /// By how much a what-if has moved a printed field for those who read it. NaN if it has left
  /// that field without a value.
  double shift_of(const Field& field) const;

 private:
  friend class Consequences;

  void add_built_in(const Paper& paper, ReferenceFile read);

  std::vector<ReferenceFile> files_;
  std::vector<std::string> targets_;
  std::vector<ModelText> models_;
  Definitions definitions_;
  // ID to file and entry. Not pointers, so that a copy of the ledger refers to itself.
  std::map<std::string, std::pair<std::size_t, std::size_t>, std::less<>> index_;
  std::vector<Field> set_fields_;
  std::map<Field, double> shifts_;
  std::shared_ptr<const Ledger> before_set_;
};

/// `ledger` with each `ID=VALUE` of the option `set` applied, as Ledger::set() does it.
Ledger what_if(Ledger ledger, const std::vector<std::string>& set);

/// CorrelatedErrors::matrix() with the coefficients as `ledger` prints them.
std::vector<double> printed_matrix(const Ledger& ledger, const CorrelatedErrors& block);

/// The printed number of an ID, or `text` itself as a number.
/// \throws InputError for a claim or a derived entry, and as parse_printed_number() does
PrintedNumber printed_number(const Ledger& ledger, const std::string& text);

}  // namespace recharm
