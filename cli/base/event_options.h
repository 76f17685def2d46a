/// \file
/// The options that say how the columns of a user's tables are named, and in which unit.
#pragma once

#include <cstddef>
#include <functional>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "cli/base/options.h"
#include "lib/amplitudes/events/event_file.h"

namespace recharm::cli {

/// `--rename`, for a table that holds no momenta.
void declare_renames(Options& options, std::map<std::string, std::string>& renames);

/// `--weight`, for such a table.
void declare_weight(Options& options, std::string& weight);
/// A value of `--weight`.
/// \throws InputError if it is empty
std::string weight_choice(std::string_view text);

/// EVENTS, with `--particles`, `--momentum-unit`, `--rename` and `--weight`.
struct EventsRequest {
  std::string path;
  EventFileOptions options;
};

void declare_events(Options& options, EventsRequest& events);

/// Those four options for the several event files of a fit. A value that ends in `@data`, `@mc` or
/// `@background` is for such files alone, one in `@2` for the second model, and `@mc2` is both.
class ScopedEventOptions {
 public:
  void declare(Options& options);

  /// \param model counts from 0
  /// \throws InputError if two values contradict each other for that file
  EventFileOptions of(std::string_view role, std::size_t model) const;
  /// \throws InputError if a value is for a later model
  void expect_models(std::size_t count) const;
  /// \throws InputError if a value is for that kind of file
  void expect_none_for(std::string_view role) const;

  /// Runs `read`. A refusal that speaks of these options also says how to keep them to some files.
  static void with_hint(const std::function<void()>& read);

 private:
  struct Given {
    std::string option;
    std::string role;       // Empty for all.
    std::size_t model = 0;  // From 1; 0 for all.
    std::function<void(EventFileOptions&)> apply;
  };

  std::vector<Given> given_;
};

}  // namespace recharm::cli
