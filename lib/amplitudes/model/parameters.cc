#include "lib/amplitudes/model/parameters.h"

#include <algorithm>
#include <utility>

#include "lib/base/io/error.h"
#include "lib/base/io/text.h"
#include "lib/base/io/transformed.h"

namespace recharm {

Real Parameters::use(const Parameter& parameter) {
  if (!contains(parameter.name)) all_.push_back(parameter);
  return Real::parameter(index_of(parameter.name));
}

Real Parameters::add_part(const std::string& amplitude, Parameter part, Parameter::Role role,
                          const std::string& key) {
  part.name = amplitude + "." + key;
  part.role = role;
  part.owner = amplitude;
  part.key = key;
  return use(part);
}

Complex Parameters::add_coupling(const std::string& amplitude, Parameter magnitude,
                                 Parameter phase) {
  phase.unit = "rad";
  const Real size =
      add_part(amplitude, std::move(magnitude), Parameter::Role::magnitude, "magnitude");
  return polar(size, add_part(amplitude, std::move(phase), Parameter::Role::phase, "phase"));
}

Complex Parameters::add_cartesian_coupling(const std::string& amplitude, Parameter real,
                                           Parameter imaginary) {
  return {add_part(amplitude, std::move(real), Parameter::Role::real, "real"),
          add_part(amplitude, std::move(imaginary), Parameter::Role::imaginary, "imaginary")};
}

bool Parameters::contains(std::string_view amplitude, Parameter::Role role) const {
  return std::ranges::any_of(
      all_, [&](const Parameter& one) { return one.role == role && one.owner == amplitude; });
}

std::size_t Parameters::index_of(std::string_view amplitude, Parameter::Role role) const {
  const auto found = std::ranges::find_if(
      all_, [&](const Parameter& one) { return one.role == role && one.owner == amplitude; });
  if (found == all_.end()) throw InputError("the model has no amplitude " + std::string(amplitude));
  return found - all_.begin();
}

std::vector<double> Parameters::values() const { return transformed(all_, &Parameter::value); }

void Parameters::set_values(const std::vector<double>& values) {
  for (std::size_t i = 0; i < all_.size(); ++i) all_[i].value = values.at(i);
}

bool Parameters::contains(std::string_view name) const {
  return std::ranges::count(all_, name, &Parameter::name) > 0;
}

std::size_t Parameters::index_of(std::string_view name) const {
  const auto found = std::ranges::find(all_, name, &Parameter::name);
  if (found == all_.end()) throw InputError(unknown("parameter", name, names()));
  return found - all_.begin();
}

std::vector<std::string> Parameters::names() const { return transformed(all_, &Parameter::name); }

}  // namespace recharm
