#include "lib/base/columns/table_chain.h"

#include <algorithm>
#include <filesystem>
#include <map>
#include <utility>

#include <fmt/core.h>

#include "lib/base/columns/table_files.h"
#include "lib/base/io/text.h"
#include "lib/base/io/transformed.h"

namespace recharm {
namespace {

class Chain final : public NamedColumns {
 public:
  Chain(std::vector<TableInput> parts, const HeaderClue& clue)
      : parts_(std::move(parts)), first_(parts_.at(0).open(clue)) {}

  std::vector<std::string> names() const override { return first_->names(); }
  int header_line() const override { return first_->header_line(); }
  std::string fault_of(std::size_t column) const override { return first_->fault_of(column); }
  bool can_be_read_again() const override { return first_->can_be_read_again(); }

  void read(const std::vector<std::size_t>& columns, const TakeRows& take) override {
    const std::vector<std::string> all = names();
    const auto wanted = transformed(columns, [&](std::size_t i) { return all[i]; });
    for (const TableInput& part : parts_) {
      const auto name_and_take = [&](TableRows rows) {
        if (rows.file.empty()) rows.file = part.name();
        return take(std::move(rows));
      };
      if (&part == parts_.data()) {
        first_->read(columns, name_and_take);
        continue;
      }
      const std::unique_ptr<NamedColumns> next = part.open(any_of_names(wanted));
      next->read(at({part.name(), next->header_line()}, [&] { return places_in(*next, wanted); }),
                 name_and_take);
    }
  }

 private:
  std::vector<std::size_t> places_in(const NamedColumns& next,
                                     const std::vector<std::string>& wanted) const {
    const std::vector<std::string> own = next.names();
    const std::string& first = parts_.front().name();
    // These act by their mere presence.
    for (const char* name : {"weight", "charge", "background"}) {
      if (std::ranges::count(own, name, folded_name) >
          std::ranges::count(names(), name, folded_name))
        throw InputError(fmt::format("it has the column '{}', which {} lacks", name, first));
    }
    return transformed(wanted, [&](const std::string& name) -> std::size_t {
      const std::size_t count = std::ranges::count(own, name);
      if (count != 1) {
        throw InputError(fmt::format("the column '{}', which {} has, is {}", excerpt(name), first,
                                     count == 0 ? "missing" : "given twice"));
      }
      const std::size_t place = std::ranges::find(own, name) - own.begin();
      if (const std::string fault = next.fault_of(place); !fault.empty()) throw InputError(fault);
      return place;
    });
  }

  std::vector<TableInput> parts_;
  std::unique_ptr<NamedColumns> first_;
};

// A tree may be named by a part of its path, or by nothing.
bool may_be_one_tree(const std::string& first, const std::string& second) {
  const auto within = [](const std::string& part, const std::string& whole) {
    const auto bounded = [](const std::string& name) {
      return '/' + name.substr(0, name.find(';')) + '/';
    };
    return part.empty() || bounded(whole).find(bounded(part)) != std::string::npos;
  };
  return within(first, second) || within(second, first);
}

}  // namespace

std::unique_ptr<NamedColumns> open_chain(std::vector<TableInput> parts, const HeaderClue& clue) {
  std::map<std::filesystem::path, std::vector<std::string>> seen;
  for (const TableInput& part : parts) {
    if (part.path().empty()) continue;
    for (const TableFile& file : table_files(part.path())) {
      std::error_code error;
      const auto place = std::filesystem::canonical(file.path, error);
      if (error) continue;
      if (std::ranges::any_of(seen[place], std::bind_front(may_be_one_tree, file.tree)))
        throw InputError({file.name()}, "it is named twice, and its rows would count twice");
      seen[place].push_back(file.tree);
    }
  }
  return std::make_unique<Chain>(std::move(parts), clue);
}

}  // namespace recharm
