/// \file
/// One call from Python: its options, and the ways to watch it and to stop it.
#pragma once

#include <functional>
#include <memory>
#include <mutex>
#include <optional>
#include <sstream>
#include <string>
#include <utility>
#include <vector>

#include <nanobind/nanobind.h>
#include <nanobind/stl/pair.h>
#include <nanobind/stl/shared_ptr.h>
#include <nanobind/stl/string.h>
#include <nanobind/stl/vector.h>

#include "recharm/fit.h"
#include "recharm/program.h"

namespace recharm::python {

namespace nb = nanobind;

/// Bytes that are not UTF-8, as a path may have, pass both ways as Python's own functions pass them.
std::string text_of(nb::handle string);
nb::str string_of(std::string_view text);

/// The options hold text, as a command's do, so that the library's own parsers read them.
class Call {
 public:
  using Tables = std::vector<std::pair<std::string, TableInput>>;

  /// \param options names with their values, in order. A name may repeat.
  Call(const std::vector<std::pair<nb::str, nb::str>>& options, Tables tables,
       std::vector<ModelFile> models);

  std::vector<std::string> texts(std::string_view name) const;
  /// Empty if it is not given.
  std::string text(std::string_view name) const;
  bool has(std::string_view name) const { return !texts(name).empty(); }
  /// Calls `read` for each value. An InputError from it gets the option's name.
  void each(std::string_view name, const std::function<void(const std::string&)>& read) const;
  template <typename Whole>
  void whole(std::string_view name, const Interval& range, Whole& number) const {
    each(name, [&](const std::string& given) { number = whole_number(given, range); });
  }
  template <typename Choice>
  void choice(std::string_view name, const std::vector<std::string>& names, Choice& chosen) const {
    each(name, [&](const std::string& given) {
      chosen = static_cast<Choice>(place_among("choice", given, names));
    });
  }
  std::vector<ParameterRule> rules() const;
  Renames renames() const;
  std::vector<TableInput> tables(std::string_view name) const;
  const Tables& tables() const { return tables_; }
  const std::vector<ModelFile>& models() const { return models_; }

  /// Runs `work` with the threads that were asked for, until stop().
  void run(const std::function<void()>& work) const;
  void stop() { stop_.request_stop(); }

  // The work may call these from any thread.
  Progress progress();
  std::function<void(const std::string&)> listener();

  /// What those have got since the last time.
  std::string take_progress();
  nb::list take_notes();

 private:
  std::vector<std::pair<std::string, std::string>> options_;
  Tables tables_;
  std::vector<ModelFile> models_;
  std::stop_source stop_;

  std::mutex mutex_;
  std::ostringstream shown_;
  ProgressLine line_{shown_};
  std::vector<std::string> notes_;
};

/// Defines a function of a Call and perhaps more, which runs without the GIL.
template <typename... More, typename Scope, typename Work>
void define(Scope& scope, const char* name, Work work) {
  const auto run = [work](More... more, Call& call) {
    std::optional<decltype(work(more..., call))> result;
    call.run([&] { result.emplace(work(more..., call)); });
    return std::move(result).value();  // NOLINT(bugprone-unchecked-optional-access)
  };
  scope.def(name, run, nb::call_guard<nb::gil_scoped_release>());
}

void bind_calls(nb::module_& module);
void bind_tables(nb::module_& module);
void bind_verdicts(nb::module_& module);
void bind_models(nb::module_& module);
void bind_fits(nb::module_& module);
void bind_yields(nb::module_& module);

}  // namespace recharm::python
