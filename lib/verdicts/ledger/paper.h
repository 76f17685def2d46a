/// \file
/// How a paper is built into a program.
#pragma once

#include <string_view>
#include <vector>

namespace recharm {

class Analysis;

/// One result of a paper: a table or an equation, and the function that defines its entries.
struct PaperResult {
  std::string_view target;  ///< Its Bazel label.
  void (*define)(Analysis&) = nullptr;
};

/// A model file as it is built into a program. The text is not copied, and must outlive a Ledger.
struct ModelText {
  std::string_view name;  ///< `paper`, or `paper:variant`.
  std::string_view path;  ///< For messages only.
  std::string_view text;
};

/// A paper as it is built into a program. The Bazel macro `recharm_paper` writes one of these.
struct Paper {
  std::string_view name;
  std::string_view reference_path;  ///< For messages only: the text is built in.
  std::string_view reference_text;
  std::vector<PaperResult> results;
  std::vector<ModelText> models;
};

/// The papers of this program. The macros `recharm_binary` and `recharm_validation` define it.
std::vector<Paper> built_in_papers();

}  // namespace recharm
