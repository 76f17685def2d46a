#include "lib/base/columns/table_files.h"

#include <algorithm>
#include <filesystem>

#include <fmt/core.h>
#include <glob.h>

#include "lib/base/io/text.h"

namespace recharm {
namespace {

TableFormats formats_of_process;

bool is_there(const std::string& path) {
  std::error_code ignored;
  return std::filesystem::exists(path, ignored);
}

// The grid numbers its copies, as in `tuple.root.1`.
bool has_root_ending(std::string_view path) {
  const std::string name = lower_case(path);
  return name.ends_with(".root") ||
         name.substr(0, name.find_last_not_of("0123456789") + 1).ends_with(".root.");
}

bool has_parquet_ending(std::string_view path) {
  const std::string name = lower_case(path.substr(0, path.find_last_not_of('/') + 1));
  return name.ends_with(".parquet") || name.ends_with(".parq") || name.ends_with(".pq");
}

bool is_pattern(const std::string& path) {
  return path.find_first_of("*?[") != std::string::npos && path.find("://") == std::string::npos &&
         !is_there(path);
}

void add_matches(TableFile file, std::vector<TableFile>& files) {
  if (!is_pattern(file.path)) return files.push_back(std::move(file));
  glob_t found{};
  const std::unique_ptr<glob_t, decltype(&globfree)> release(&found, globfree);
  if (glob(file.path.c_str(), GLOB_NOSORT, nullptr, &found) != 0)
    throw InputError({file.path}, "no file has this name, or matches it as a pattern");
  std::vector<std::string> paths(found.gl_pathv, found.gl_pathv + found.gl_pathc);
  std::ranges::sort(paths);  // glob() would sort by the locale.
  for (const std::string& path : paths) files.emplace_back(path).tree = file.tree;
}

}  // namespace

TableFile::TableFile(const std::string& name) : path(name) {
  const std::size_t colon = name.rfind(':');
  const std::string before = name.substr(0, colon);
  if (colon != std::string::npos && (has_root_ending(before) || has_parquet_ending(before))) {
    path = before;
    tree = name.substr(colon + 1);
  }
  if (has_root_ending(path)) format = Format::root;
  if (has_parquet_ending(path)) format = Format::parquet;
}

std::vector<TableFile> table_files(const std::string& name) {
  const TableFile first(name.substr(0, name.find(',')));
  const bool is_list = !is_there(name) && (first.format != TableFile::Format::text ||
                                           is_there(first.path) || is_pattern(first.path));
  std::vector<TableFile> files;
  if (!is_list) add_matches(TableFile(name), files);
  for (const std::string_view part : is_list ? split(name, ',') : std::vector<std::string_view>())
    add_matches(TableFile(std::string(part)), files);
  return files;
}

void refuse_to_replace(const std::string& output, const std::vector<std::string>& inputs) {
  for (const std::string& input : inputs) {
    for (const TableFile& file : table_files(input)) {
      std::error_code ignored;
      if (std::filesystem::equivalent(output, input == "-" ? "/dev/stdin" : file.path, ignored))
        throw InputError({output}, "this file is an input, which the output would replace");
    }
  }
}

void set_table_formats(TableFormats formats) { formats_of_process = std::move(formats); }

const TableFormats& formats_for(const TableFile& file) {
  if (file.format == TableFile::Format::parquet && !file.tree.empty())
    throw InputError({file.name()}, "a Parquet file has one table, which needs no name");
  if (formats_of_process.open) return formats_of_process;
  const bool is_root = file.format == TableFile::Format::root;
  throw InputError({file.name()},
                   fmt::format("{} files need the 'recharm' of the Python package; to get it, run "
                               "\"pip install {}\" in a clone of Recharm",
                               is_root ? "ROOT" : "Parquet", is_root ? "." : "'.[parquet]'"));
}

}  // namespace recharm
