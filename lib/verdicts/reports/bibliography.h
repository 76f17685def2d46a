/// \file
/// The works that Recharm cites, from `reference_values/bibliography.yaml`.
#pragma once

#include <string>
#include <vector>

namespace recharm {

/// One entry of the bibliography. What is empty has not been confirmed.
struct Work {
  std::string key;
  std::string label;                 ///< How the prose names it.
  std::vector<std::string> authors;  ///< The last may be `others`.
  std::string collaboration;
  std::string title;
  std::string journal;
  std::string volume;
  std::string pages;
  std::string year;
  std::string arxiv;
  std::string doi;
  std::string note;
  std::string seen;   ///< How much of it was read.
  std::string paper;  ///< Its stem, if it is one of the ledger's.
  /// Shell patterns for the `source` of the outside inputs that come from it.
  std::vector<std::string> source_of;

  /// As `M. Ablikim et al. (BESIII Collaboration)`.
  std::string byline() const;
  /// As `Phys. Rev. Lett. 135, 091801 (2025)`.
  std::string publication() const;
};

/// Parsed once, on first use.
const std::vector<Work>& bibliography();

}  // namespace recharm
