/// \file
/// The lines of one of AmpGen's option files, and of those that it imports.
#pragma once

#include <map>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "lib/amplitudes/hadronic/definition.h"
#include "lib/base/numerics/interval.h"

namespace recharm {

struct OptLine {
  std::string key;
  std::vector<std::string> words;  ///< Those behind the key.
  Location location;

  /// \throws InputError with the place, unless that word is a finite number
  double number(std::size_t index) const;
  [[noreturn]] void fail(std::string_view cause) const { throw InputError(location, cause); }
};

/// A parameter. If it is free, it is `scale` times the parameter `leader`, plus `offset`.
struct OptNumber {
  Setting setting;
  std::string leader;
  double scale = 1;
  double offset = 0;
  Interval bounds = unbounded;  ///< Of the leader.

  bool is_free() const { return !leader.empty(); }
};

/// It notes which lines were asked for, so that none is passed over in silence. A complex parameter
/// counts as two lines, whose keys end in `_Re` and `_Im`.
class OptFile {
 public:
  /// \throws InputError with file, line and cause, as do the functions below
  explicit OptFile(const std::string& path);

  const std::string& name() const { return name_; }
  /// In the order of the file. Of several with one key, the last has the place of the first.
  const std::vector<OptLine>& lines() const { return lines_; }
  std::vector<const OptLine*> unread() const;
  /// Each new name of a particle, with the name that it stands for.
  const std::vector<OptLine>& aliases() const { return aliases_; }
  /// Whether AmpGen's own file of the pi pi K-matrix is imported, and was not found.
  bool lacks_k_matrix_file() const { return lacks_k_matrix_file_; }

  /// nullptr if there is no such line.
  const OptLine* setting(const std::string& key);
  /// The index of its word, in any letter case; 0 if there is no such line.
  std::size_t choice(const std::string& key, const std::vector<std::string>& choices);
  std::optional<OptNumber> number(const std::string& key);

  std::vector<std::string> warnings;

 private:
  void read(const std::string& path, int depth);
  void import(const OptLine& line, const std::string& importer, int depth);
  void add(const OptLine& line);

  std::string name_;
  std::vector<OptLine> lines_;
  std::vector<OptLine> aliases_;
  std::map<std::string, std::size_t> places_;
  std::set<std::string> read_;
  std::map<std::string, std::optional<OptNumber>> formulas_;  // Empty while one is being read.
  std::size_t open_formulas_ = 0;
  std::size_t imports_ = 0;
  bool lacks_k_matrix_file_ = false;
};

}  // namespace recharm
