#include "cli/base/event_options.h"

#include <algorithm>
#include <array>
#include <set>

#include <fmt/core.h>

#include "lib/base/io/error.h"
#include "lib/base/io/text.h"

namespace recharm::cli {
namespace {

void read_particles(const std::string& text, EventFileOptions& options) {
  for (const std::string_view name : split(text, ',')) {
    if (options.particles.emplace_back(trim(name)).empty())
      throw InputError(fmt::format("expected names such as K,pi1,pi2, not '{}'", text));
  }
}

void read_momentum_unit(const std::string& text, EventFileOptions& options) {
  const std::string unit = lower_case(text);
  if (unit != "gev" && unit != "mev") throw InputError(not_among("unit", text, {"GeV", "MeV"}));
  options.unit = unit == "mev" ? MomentumUnit::mev : MomentumUnit::gev;
}

void add_rename(const std::string& text, std::map<std::string, std::string>& renames) {
  const std::size_t sign = text.rfind('=');
  const std::string old_name(trim(text.substr(0, sign)));
  if (sign == std::string::npos || old_name.empty())
    throw InputError(fmt::format("expected OLD=NEW, as in q=charge, not '{}'", text));
  if (!renames.emplace(old_name, trim(text.substr(sign + 1))).second)
    throw InputError(fmt::format("'{}' is renamed twice", old_name));
}

void read_rename(const std::string& text, EventFileOptions& options) {
  add_rename(text, options.renames);
}

void read_weight(const std::string& text, EventFileOptions& options) {
  options.weight = weight_choice(text);
}

struct EventOption {
  const char* name;
  const char* help;
  const char* value;
  void (*read)(const std::string&, EventFileOptions&);
  bool repeats = false;

  Option described(const std::string& more = "") const { return {name, help + more, value}; }
};

constexpr EventOption rename_option{
    "--rename", "Read the column OLD as NEW, as in q=charge. With no NEW it is ignored", "OLD=NEW",
    read_rename, true};

constexpr EventOption weighting_option{
    "--weight", "The column that weights the events, or none. By default it is 'weight'", "COLUMN",
    read_weight};

constexpr std::array event_options{
    EventOption{"--particles",
                "The daughters in the decay's order, for columns such as K_PX and pi1_PE",
                "K,pi1,...", read_particles},
    EventOption{"--momentum-unit", "Of the events: GeV (the default) or MeV", "UNIT",
                read_momentum_unit},
    rename_option, weighting_option};

}  // namespace

std::string weight_choice(std::string_view text) {
  if (trim(text).empty()) throw InputError("expected the name of a column, or none");
  return std::string(trim(text));
}

void declare_weight(Options& options, std::string& weight) {
  options.read(weighting_option.described(),
               [&weight](const std::string& text) { weight = weight_choice(text); });
}

void declare_renames(Options& options, std::map<std::string, std::string>& renames) {
  options.read_each(rename_option.described(),
                    [&renames](const std::string& text) { add_rename(text, renames); });
}

void declare_events(Options& options, EventsRequest& events) {
  options.text(
      {.names = "EVENTS", .help = "An event file, or - for standard input", .required = true},
      events.path);
  for (const EventOption& option : event_options) {
    const auto read = [&](const std::string& text) { option.read(text, events.options); };
    if (option.repeats) {
      options.read_each(option.described(), read);
    } else {
      options.read(option.described(), read);
    }
  }
}

void ScopedEventOptions::declare(Options& options) {
  for (const EventOption& option : event_options) {
    const Option described =
        option.described(". End it in @data, @mc, @background or @2 for those files alone");
    options.read_each(described, [this, &option](const std::string& text) {
      const std::size_t mark = text.rfind('@');
      const std::string scope = mark == std::string::npos ? "" : text.substr(mark + 1);
      const std::string role = scope.substr(0, scope.find_first_of("0123456789"));
      if (!role.empty()) place_among("kind of file", role, {"data", "mc", "background"});
      const std::string number = scope.substr(role.size());
      const auto apply = [&option, value = text.substr(0, mark)](EventFileOptions& to) {
        option.read(value, to);
      };
      EventFileOptions trial;
      apply(trial);
      given_.push_back(
          {option.name, role, number.empty() ? 0 : whole_number(number, {1, 1000}), apply});
    });
  }
}

EventFileOptions ScopedEventOptions::of(std::string_view role, std::size_t model) const {
  EventFileOptions options;
  std::set<std::string> seen;
  for (const Given& one : given_) {
    if ((!one.role.empty() && one.role != role) || (one.model != 0 && one.model != model + 1))
      continue;
    if (one.option != rename_option.name && !seen.insert(one.option).second) {
      throw InputError({one.option},
                       fmt::format("it is given twice for --{}; end each value in the files that "
                                   "it is for, as @data, @mc or @2",
                                   role));
    }
    at({one.option}, [&] { one.apply(options); });
  }
  return options;
}

void ScopedEventOptions::expect_models(std::size_t count) const {
  for (const Given& one : given_) {
    if (one.model <= count) continue;
    throw InputError({one.option}, fmt::format("there is no model {}; they count from 1 to {}",
                                               one.model, count));
  }
}

void ScopedEventOptions::expect_none_for(std::string_view role) const {
  const auto found = std::ranges::find(given_, role, &Given::role);
  if (found == given_.end()) return;
  throw InputError({found->option}, fmt::format("it ends in @{0}, but there is no --{0}", role));
}

void ScopedEventOptions::with_hint(const std::function<void()>& read) {
  try {
    read();
  } catch (const InputError& error) {
    const std::string_view message = error.what();
    const auto is_named = [&](const EventOption& option) {
      const std::string member = replaced(option.name + 2, "-", "_");
      return message.find("`" + member) != std::string_view::npos;
    };
    if (std::ranges::none_of(event_options, is_named)) throw;
    throw InputError(fmt::format(
        "{}. A value that ends in @data, @mc or @background is for those files alone", message));
  }
}

}  // namespace recharm::cli
