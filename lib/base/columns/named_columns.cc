#include "lib/base/columns/named_columns.h"

#include <algorithm>
#include <numeric>
#include <utility>

#include <fmt/core.h>

#include "lib/base/columns/csv.h"
#include "lib/base/columns/table_chain.h"
#include "lib/base/columns/table_files.h"
#include "lib/base/io/file.h"
#include "lib/base/io/text.h"
#include "lib/base/io/transformed.h"

namespace recharm {
namespace {

class ColumnsInMemory final : public NamedColumns {
 public:
  explicit ColumnsInMemory(std::shared_ptr<const ColumnsByName> all) : all_(std::move(all)) {}

  std::vector<std::string> names() const override {
    return transformed(*all_, &ColumnsByName::value_type::first);
  }

  void read(const std::vector<std::size_t>& columns, const TakeRows& take) override {
    constexpr std::size_t chunk = 4096;
    const std::size_t size = all_->empty() ? 0 : all_->begin()->second.size();
    const auto copy = [&](std::size_t first, std::size_t end) {
      TableRows rows{.lines = std::vector<int>(end - first)};
      std::iota(rows.lines.begin(), rows.lines.end(), static_cast<int>(first + 1));
      for (const std::size_t column : columns) {
        const auto named = std::next(all_->begin(), static_cast<std::ptrdiff_t>(column));
        rows.numbers.emplace_back(named->second.data() + first, named->second.data() + end);
      }
      return take(std::move(rows));
    };
    for_each_in_order(size, chunk, copy, [](const Finish& finish) { finish(); });
  }

 private:
  std::shared_ptr<const ColumnsByName> all_;
};

std::unique_ptr<NamedColumns> open_file(const TableFile& file, const HeaderClue& clue) {
  if (file.format == TableFile::Format::text) return open_csv(TextPieces(file.path), clue);
  return formats_for(file).open(file);
}

std::unique_ptr<NamedColumns> open_files(const std::string& name, const HeaderClue& clue) {
  const std::vector<TableFile> files = table_files(name);
  if (files.size() == 1) return open_file(files.front(), clue);
  return open_chain(transformed(files, [](const TableFile& one) { return TableInput(one.name()); }),
                    clue);
}

}  // namespace

HeaderClue any_of_names(const std::vector<std::string>& names) {
  const std::vector<std::string> folded = transformed(names, folded_name);
  return {excerpt(join(names, ",")),
          [folded](const std::string& name) { return std::ranges::count(folded, name) > 0; }};
}

TableInput::TableInput(const std::string& path)
    : open_(std::bind_front(open_files, path)),
      name_(path.empty() ? "" : input_name(path)),
      path_(path),
      paths_{path},
      is_stream_(recharm::is_stream(path)) {}

TableInput::TableInput(ColumnsByName columns, std::string name) : name_(std::move(name)) {
  for (const auto& [column, numbers] : columns) {
    const auto& [first, others] = *columns.begin();
    if (numbers.size() == others.size()) continue;
    throw InputError({name_},
                     fmt::format("the column '{}' has {} rows, but '{}' has {}", excerpt(column),
                                 numbers.size(), excerpt(first), others.size()));
  }
  open_ = [all = std::make_shared<const ColumnsByName>(std::move(columns))](const HeaderClue&) {
    return std::make_unique<ColumnsInMemory>(all);
  };
}

TableInput TableInput::of_text(std::string bytes, const std::string& name) {
  const auto kept = std::make_shared<const std::string>(std::move(bytes));
  return {[=](const HeaderClue& clue) { return open_csv({*kept, name}, clue); }, name};
}

TableInput TableInput::chain(const std::vector<TableInput>& parts) {
  if (parts.size() < 2) return parts.empty() ? TableInput() : parts.front();
  TableInput all(std::bind_front(open_chain, parts),
                 join(transformed(parts, &TableInput::name), ","));
  all.is_stream_ = std::ranges::any_of(parts, &TableInput::is_stream);
  for (const TableInput& part : parts)
    all.paths_.insert(all.paths_.end(), part.paths_.begin(), part.paths_.end());
  return all;
}

}  // namespace recharm
