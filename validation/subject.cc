#include "validation/subject.h"

#include <algorithm>
#include <cstdlib>

#include "lib/base/io/text.h"

namespace recharm::validation {

const Assessment& Subject::assessment(const Entry& entry) {
  const auto found = assessed.find(entry.id);
  if (found != assessed.end()) return found->second;
  return assessed.emplace(entry.id, assess(ledger, entry)).first->second;
}

Subject& subject() {
  static Subject the_one = [] {
    const char* target = std::getenv("RECHARM_RESULT");
    Subject made{Ledger(built_in_papers()), target == nullptr ? "" : target};
    if (std::ranges::count(made.ledger.targets(), made.target) == 0) {
      throw InputError({"RECHARM_RESULT"}, unknown("result", made.target, made.ledger.targets()));
    }
    return made;
  }();
  return the_one;
}

}  // namespace recharm::validation
