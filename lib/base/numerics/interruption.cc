#include "lib/base/numerics/interruption.h"

#include <utility>

namespace recharm {
namespace {

thread_local const std::stop_token* token_of_thread = nullptr;

}  // namespace

Stoppable::Stoppable(const std::stop_token* token)
    : outer_(std::exchange(token_of_thread, token)) {}

Stoppable::~Stoppable() { token_of_thread = outer_; }

const std::stop_token* Stoppable::token() { return token_of_thread; }

void Stoppable::check() {
  if (token_of_thread != nullptr && token_of_thread->stop_requested()) throw Interrupted();
}

}  // namespace recharm
