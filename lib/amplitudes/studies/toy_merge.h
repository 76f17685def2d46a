/// \file
/// Joins the slices of a toy study.
#pragma once

#include <string>
#include <vector>

#include "lib/amplitudes/studies/toy_file.h"

namespace recharm {

/// What one process would have written.
struct MergedToys {
  ToyHeading heading;
  std::vector<Toy> toys;
};

/// \param paths the file of each slice, in any order. They may be of any one version
/// \param is_partial whether slices may be missing or unfinished
/// \throws InputError for such a slice, and for one that is doubled, damaged or of another study
MergedToys merge_toys(const std::vector<std::string>& paths, bool is_partial = false);

/// \throws InputError as Journal does, and if the file exists with other content
void write_merged(const std::string& path, const MergedToys& merged);

}  // namespace recharm
