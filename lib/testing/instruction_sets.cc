#include "lib/testing/instruction_sets.h"

#include <cstdint>

#include <boost/test/unit_test.hpp>
#include <hwy/targets.h>

#include "lib/amplitudes/codegen/kernels.h"

namespace recharm::testing {

void on_each_instruction_set(const std::function<void()>& check) {
#if HWY_ARCH_X86
  for (const std::int64_t target : hwy::SupportedAndGeneratedTargets()) {
    hwy::SetSupportedTargetsForTest(target);
    hwy::GetChosenTarget().Update(target);
    BOOST_TEST_CONTEXT(instruction_set()) { check(); }
  }
  hwy::SetSupportedTargetsForTest(0);
  hwy::GetChosenTarget().Update(hwy::SupportedTargets());
#else
  BOOST_TEST_MESSAGE("with " << instruction_set());
  BOOST_TEST_CONTEXT(instruction_set()) { check(); }
#endif
}

}  // namespace recharm::testing
