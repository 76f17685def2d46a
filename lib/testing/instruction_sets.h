/// \file
/// Runs a check of the kernels with each set of vector instructions that this processor has.
#pragma once

#include <functional>

namespace recharm::testing {

void on_each_instruction_set(const std::function<void()>& check);

}  // namespace recharm::testing
