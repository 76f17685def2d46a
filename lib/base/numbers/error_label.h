/// \file
/// The labels of printed errors, and their one spelling.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace recharm {

/// The labels that may follow an error bare. Any other goes in brackets: `+- 0.1 (lumi)`.
const std::vector<std::string>& usual_error_labels();

/// What `count` errors are called if nothing labels them: one is the total, and more are `stat`,
/// `syst`, `error3`, `error4` and so on.
std::vector<std::string> labels_by_place(std::size_t count);

/// `syst` for `Sys` or `systematic`, and so on. Any other label stays as it is.
std::string usual_label(std::string_view label);

/// What stood in brackets after an error, so that a formula can name it: `f_s/f_d` becomes
/// `f_s_f_d`. It is empty for what is no label.
/// \throws InputError for a unit
std::string label_in_brackets(std::string_view text);

}  // namespace recharm
