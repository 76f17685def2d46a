/// \file
/// The options that say how the columns of a user's tables are named, and in which unit.
#pragma once

#include <string>

#include "cli/base/options.h"
#include "recharm/fit.h"

namespace recharm::cli {

/// `--rename`, for a table that holds no momenta.
void declare_renames(Options& options, Renames& renames);

/// `--weight`, for such a table.
void declare_weight(Options& options, std::string& weight);

void declare_cut(Options& options, std::vector<std::string>& cuts);

/// EVENTS, with those three, `--particles`, `--momentum-unit` and `--charge-from`.
struct EventsRequest {
  std::string path;
  EventFileOptions options;

  EventFileOptions heard_by(const Request& request) const {
    EventFileOptions heard = options;
    heard.note = request.note;
    return heard;
  }
};

void declare_events(Options& options, EventsRequest& events);

/// Those options for the several event files of a fit.
void declare_reading(Options& options, EventReading& reading);

}  // namespace recharm::cli
