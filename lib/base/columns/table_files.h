/// \file
/// The files that the name of a table stands for, and the formats that others read for Recharm.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <string>
#include <utility>
#include <vector>

#include "lib/base/columns/named_columns.h"

namespace recharm {

/// One file. Its ending says the format.
struct TableFile {
  enum class Format : std::uint8_t { text, root, parquet };

  /// \param name a path, which for ROOT may end in `:TREE`
  explicit TableFile(const std::string& name);

  Format format = Format::text;
  std::string path;
  std::string tree;  ///< It may be empty.

  std::string name() const { return tree.empty() ? path : path + ':' + tree; }
};

/// Those of a name, which may be a pattern, or several names with commas between them. A name that
/// a file has is taken as it is.
/// \throws InputError if a pattern matches nothing
std::vector<TableFile> table_files(const std::string& name);

/// \throws InputError if `output` is one of the files that the names in `inputs` stand for
void refuse_to_replace(const std::string& output, const std::vector<std::string>& inputs);

/// Columns with their names, in the order in which they are written.
using OrderedColumns = std::vector<std::pair<std::string, std::vector<double>>>;

/// The library has no code for ROOT or Parquet. The Python package gives it these, by uproot and
/// pyarrow. Each throws InputError.
struct TableFormats {
  std::function<std::unique_ptr<NamedColumns>(const TableFile&)> open;
  /// \param into the path to write to, which later takes the place of the file
  std::function<void(const TableFile&, const std::string& into, OrderedColumns)> write;
};

/// For the whole process, before any table is read.
void set_table_formats(TableFormats formats);
/// \throws InputError that says how to get them, if none are set
const TableFormats& formats_for(const TableFile& file);

}  // namespace recharm
