/// \file
/// Joins the slices of a toy study.
#pragma once

#include <string>
#include <vector>

#include "lib/studies/toy_file.h"

namespace recharm {

/// What one process would have written.
struct MergedToys {
  ToyHeading heading;
  std::vector<Toy> toys;
};

/// \param paths the file of each slice, in any order
/// \throws InputError if a slice is missing, doubled, unfinished, damaged or of another study
MergedToys merge_toys(const std::vector<std::string>& paths);

/// \throws InputError as Journal does, and if the file exists with other content
void write_merged(const std::string& path, const MergedToys& merged);

}  // namespace recharm
