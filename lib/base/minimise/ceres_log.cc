#include "lib/base/minimise/ceres_log.h"

#include <mutex>

#include <glog/logging.h>

namespace recharm::fitting {

void silence_glog() {
  static std::once_flag once;
  std::call_once(once, [] { FLAGS_minloglevel = google::GLOG_FATAL; });
}

}  // namespace recharm::fitting
