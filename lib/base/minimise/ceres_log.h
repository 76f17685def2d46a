/// \file
/// Keeps Ceres from writing to standard error.
#pragma once

namespace recharm::fitting {

/// Ceres writes warnings through glog whatever its own logging option says. This stops that, for
/// the whole process.
void silence_glog();

}  // namespace recharm::fitting
