#include "lib/base/numerics/root.h"

#include <fmt/core.h>
#include <gsl/gsl_errno.h>
#include <gsl/gsl_roots.h>

#include "lib/base/io/error.h"
#include "lib/base/numerics/gsl.h"

namespace recharm {

double find_root(const std::function<double(double)>& f, const Interval& range) {
  const QuietGsl quiet;
  const auto solver = owned(gsl_root_fsolver_alloc(gsl_root_fsolver_brent), gsl_root_fsolver_free);
  GslCallback callback{f};
  gsl_function function = callback.function();
  int status = gsl_root_fsolver_set(solver.get(), &function, range.low, range.high);
  for (int step = 0; step < 200 && status == GSL_SUCCESS; ++step) {
    status = gsl_root_fsolver_iterate(solver.get());
    if (solver->x_upper - solver->x_lower <= 1e-12 * (range.high - range.low)) break;
  }
  callback.shield.rethrow();
  if (status == GSL_SUCCESS) return solver->root;
  throw NumericalError(fmt::format("no root was found from {} to {}", range.low, range.high));
}

}  // namespace recharm
