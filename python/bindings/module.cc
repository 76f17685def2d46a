// recharm._core. Python's own code gives it its public face.
#include <iostream>

#include "cli/base/process.h"
#include "cli/command_line.h"
#include "cli/commit.h"
#include "python/bindings/call.h"

namespace recharm::python {
namespace {

void raise_in_python(const std::exception_ptr& thrown, void* /*payload*/) {
  const auto raise = [](const char* name, const std::exception& error) {
    const nb::object type = nb::module_::import_("recharm._errors").attr(name);
    PyErr_SetObject(type.ptr(), string_of(one_line(error.what())).ptr());
  };
  try {
    std::rethrow_exception(thrown);
  } catch (const InputError& error) {
    raise("Error", error);
  } catch (const NumericalError& error) {
    raise("NumericalError", error);
  }
}

// The process is the program's from here on, with its signals.
int run_program(const std::vector<nb::str>& words) {
  const std::vector<std::string> arguments = transformed(words, text_of);
  const nb::gil_scoped_release release;
  cli::prepare_for_faults();
  return cli::run_command_line(built_in_papers(), arguments, std::cout, std::cerr, {},
                               cli::built_commit());
}

}  // namespace
}  // namespace recharm::python

// NOLINTNEXTLINE(performance-unnecessary-value-param, readability-identifier-naming)
NB_MODULE(_core, module) {
  using namespace recharm::python;
  nb::set_leak_warnings(false);  // A notebook keeps its results until the very end.
  nb::register_exception_translator(raise_in_python);
  module.attr("version") = string_of(recharm::version);
  module.def("check_interruption", recharm::Stoppable::check);
  module.def("run_program", run_program);
  bind_tables(module);
  bind_models(module);
  bind_calls(module);
  bind_verdicts(module);
  bind_fits(module);
  bind_yields(module);
}
