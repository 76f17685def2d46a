// The tables of recharm._tables and recharm._files, behind the library's NamedColumns.
#include "python/bindings/tables.h"

#include <numeric>

#include <nanobind/ndarray.h>

#include "python/bindings/outcome.h"

namespace recharm::python {
namespace {

using Numbers = nb::ndarray<const double, nb::ndim<1>, nb::c_contig, nb::device::cpu>;

// Any thread may drop the last copy.
template <typename Object>
std::shared_ptr<Object> held(Object object) {
  return {new Object(std::move(object)), [](Object* own) {
            const nb::gil_scoped_acquire gil;
            delete own;
          }};
}

template <typename Work>
auto in_python(const Work& work) {
  const nb::gil_scoped_acquire gil;
  try {
    return work();
  } catch (const nb::python_error& error) {
    if (!error.matches(nb::module_::import_("recharm._errors").attr("TableError"))) throw;
    throw InputError({text_of(error.value().attr("place"))}, text_of(error.value().attr("cause")));
  }
}

class PythonColumns final : public NamedColumns {
 public:
  explicit PythonColumns(nb::object table) {
    for (const nb::handle column : table.attr("columns")) {
      names_.push_back(text_of(column.attr("name")));
      faults_.push_back(text_of(column.attr("fault")));
    }
    table_ = held(std::move(table));
  }

  std::vector<std::string> names() const override { return names_; }
  std::string fault_of(std::size_t column) const override { return faults_.at(column); }
  bool can_be_read_again() const override { return true; }

  void read(const std::vector<std::size_t>& columns, const TakeRows& take) override {
    const auto chunks =
        in_python([&] { return held(nb::object(nb::iter(table_->attr("chunks")(columns)))); });
    std::shared_ptr<std::vector<Numbers>> chunk;
    std::size_t before = 0;  // Rows of the earlier chunks.
    std::size_t end = 0;
    const auto size = [&] { return chunk ? chunk->front().size() : 0; };
    const auto fetch = [&] {
      before += std::exchange(end, 0);
      chunk = in_python([&]() -> std::shared_ptr<std::vector<Numbers>> {
        const nb::object next = nb::module_::import_("builtins").attr("next")(*chunks, nb::none());
        return next.is_none() ? nullptr : held(nb::cast<std::vector<Numbers>>(next));
      });
    };
    const auto next_task = [&]() -> Task {
      if (end == size()) return nullptr;
      const std::size_t first = std::exchange(end, std::min(size(), end + task_size));
      return
          [&take, chunk, before, first, end] { return take(rows_of(*chunk, before, first, end)); };
    };
    // The first chunk is small, and finished before the second is read, for it may be enough.
    fetch();
    run_in_order(next_task);
    run_in_order([&] {
      while (chunk && end == size()) fetch();
      return next_task();
    });
  }

 private:
  static constexpr std::size_t task_size = 4096;

  static TableRows rows_of(const std::vector<Numbers>& chunk, std::size_t before, std::size_t first,
                           std::size_t end) {
    TableRows rows{.lines = std::vector<int>(end - first)};
    std::iota(rows.lines.begin(), rows.lines.end(), static_cast<int>(before + first + 1));
    for (const Numbers& column : chunk)
      rows.numbers.emplace_back(column.data() + first, column.data() + end);
    return rows;
  }

  std::shared_ptr<nb::object> table_;
  std::vector<std::string> names_;
  std::vector<std::string> faults_;
};

nb::dict take_arrays(OrderedColumns& columns) {
  nb::dict arrays;
  for (auto& [name, numbers] : std::exchange(columns, {})) {
    auto* const own = new std::vector<double>(std::move(numbers));
    const nb::capsule owner(
        own, [](void* gone) noexcept { delete static_cast<std::vector<double>*>(gone); });
    arrays[string_of(name)] =
        nb::ndarray<nb::numpy, double, nb::ndim<1>>(own->data(), {own->size()}, owner);
  }
  return arrays;
}

nb::object files_module(const char* function, const TableFile& file) {
  const char* format = file.format == TableFile::Format::root ? "root" : "parquet";
  return nb::module_::import_("recharm._files")
      .attr(function)(format, string_of(file.name()), string_of(file.path), string_of(file.tree));
}

std::unique_ptr<NamedColumns> open_in_python(const TableFile& file) {
  return in_python(
      [&] { return std::make_unique<PythonColumns>(files_module("open_table", file)); });
}

void write_in_python(const TableFile& file, const std::string& into, OrderedColumns columns) {
  in_python([&] { files_module("writer", file)(string_of(into), take_arrays(columns)); });
}

}  // namespace

void bind_tables(nb::module_& module) {
  set_table_formats({open_in_python, write_in_python});
  nb::class_<TableInput>(module, "TableInput")
      .def_static("of_path", [](const nb::str& path) { return TableInput(text_of(path)); })
      .def_static("of_table",
                  [](const nb::object& table) {
                    const auto open = [own = held(table)](const HeaderClue& /*clue*/) {
                      return in_python([&] { return std::make_unique<PythonColumns>(*own); });
                    };
                    return TableInput(open, text_of(table.attr("name")));
                  })
      .def_static("chain", &TableInput::chain);
  nb::class_<Arrays>(module, "Arrays")
      .def("take", [](Arrays& self) { return take_arrays(self.columns); })
      .def_prop_ro("warnings", [](const Arrays& self) { return strings_of(self.warnings); });
}

}  // namespace recharm::python
