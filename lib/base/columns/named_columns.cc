#include "lib/base/columns/named_columns.h"

#include <algorithm>
#include <numeric>
#include <utility>

#include <fmt/core.h>

#include "lib/base/columns/csv.h"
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

}  // namespace

HeaderClue any_of_names(const std::vector<std::string>& names) {
  const std::vector<std::string> folded = transformed(names, folded_name);
  return {excerpt(join(names, ",")),
          [folded](const std::string& name) { return std::ranges::count(folded, name) > 0; }};
}

TableInput::TableInput(const std::string& path)
    : open_([path](const HeaderClue& clue) { return open_csv(TextPieces(path), clue); }),
      name_(path.empty() ? "" : input_name(path)),
      path_(path) {}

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

}  // namespace recharm
