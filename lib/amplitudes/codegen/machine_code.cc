#include "lib/amplitudes/codegen/machine_code.h"

#include <algorithm>
#include <bit>
#include <limits>
#include <stdexcept>
#include <utility>

#include "lib/amplitudes/codegen/kernels.h"

#ifdef __x86_64__
#include <xbyak/xbyak.h>
#endif

namespace recharm {

bool MachineCode::can_do(Operation operation) {
  return operation == Operation::absolute || operation == Operation::square_root ||
         operation >= Operation::add;
}

#ifdef __x86_64__

namespace {

using Xbyak::Ymm;
namespace x86 = Xbyak::util;

constexpr std::array rows_of_areas{x86::rax, x86::rcx, x86::r8};
constexpr int nowhere = -1;
constexpr std::size_t never = std::numeric_limits<std::size_t>::max();

// Writes one loop. Its arguments arrive in rdi, rsi, rdx, rcx and r8. The last two run down the
// blocks of their areas, and rax down those of the memory.
// When registers run short, the value that is needed last gives way.
class LoopWriter {
 public:
  LoopWriter(Xbyak::CodeGenerator& code, const Loop& loop)
      : code_(code),
        loop_(loop),
        is_wide_(vector_set() == VectorSet::avx512),
        values_(loop.homes.size()),
        held_(is_wide_ ? 32 : 16, nowhere) {
    for (std::size_t i = loop.steps.size(); i-- > 0;) {
      for (std::size_t k = 0; k < argument_count(loop.steps[i].operation); ++k)
        values_[loop.steps[i].arguments.at(k)].uses.push_back(i);
    }
  }

  // Returns the number of doubles that it puts aside.
  std::size_t write() {
    code_.lea(x86::rsi, x86::ptr[x86::rdi + x86::rsi * sizeof(double)]);
    code_.mov(x86::rax, x86::rdi);
    const std::uint8_t* const top = code_.getCurr();
    for (const Loop::Step& step : loop_.steps) write(step);
    for (const Xbyak::Reg64& row : rows_of_areas) code_.add(row, lanes() * sizeof(double));
    code_.cmp(x86::rax, x86::rsi);
    code_.jb(top);
    code_.vzeroupper();
    code_.ret();
    return slot_count_ * lanes();
  }

 private:
  struct Value {
    std::vector<std::size_t> uses;  // Those to come, the next at the back.
    int in_register = nowhere;
    int slot = nowhere;

    std::size_t next_use() const { return uses.empty() ? never : uses.back(); }
  };

  std::size_t lanes() const { return is_wide_ ? 8 : 4; }
  Ymm vector(int index) const {
    return Ymm(index, is_wide_ ? Ymm::ZMM : Ymm::YMM, is_wide_ ? 512 : 256);
  }

  void write(const Loop::Step& step) {
    const std::size_t count = argument_count(step.operation);
    locked_ = 0;
    for (std::size_t k = 0; k < count; ++k) {
      Value& argument = values_[step.arguments.at(k)];
      argument.uses.pop_back();
      if (argument.in_register != nowhere) lock(argument.in_register);
    }
    const Ymm result = operate(step);
    for (std::size_t k = 0; k < count; ++k) forget_if_spent(step.arguments.at(k));
    hold(step.result, result.getIdx());
    if (loop_.homes[step.result]) code_.vmovapd(address_of(step.result), result);
    forget_if_spent(step.result);
  }

  Ymm operate(const Loop::Step& step) {
    auto [a, b, c] = step.arguments;
    switch (step.operation) {
      case Operation::square_root: {
        const Ymm result = register_for_result({a});
        with_operand(a, [&](const auto& x) { code_.vsqrtpd(result, x); });
        return result;
      }
      case Operation::absolute: {
        const Ymm x = loaded(a);
        const Ymm result = register_for_result({a});
        code_.vpsllq(result, x, 1);
        code_.vpsrlq(result, result, 1);
        return result;
      }
      case Operation::if_positive:
        return chosen(a, b, c);
      default:
        return argument_count(step.operation) == 2 ? binary(step.operation, a, b)
                                                   : fused(step.operation, a, b, c);
    }
  }

  Ymm chosen(int test, int if_positive, int otherwise) {
    const Ymm other = loaded(otherwise);
    const Ymm result = vector(free_register());
    code_.vxorpd(result, result, result);
    if (is_wide_) {
      constexpr std::uint8_t less_than = 17;
      with_operand(test, [&](const auto& x) { code_.vcmppd(x86::k1, result, x, less_than); });
      with_operand(if_positive,
                   [&](const auto& x) { code_.vblendmpd(result | x86::k1, other, x); });
    } else {
      with_operand(test, [&](const auto& x) { code_.vcmplt_oqpd(result, result, x); });
      with_operand(if_positive, [&](const auto& x) { code_.vblendvpd(result, other, x, result); });
    }
    return result;
  }

  Ymm binary(Operation operation, int a, int b) {
    const bool commutes = operation == Operation::add || operation == Operation::multiply;
    if (commutes && suits_register_better(b, a)) std::swap(a, b);
    const Ymm x = loaded(a);
    const Ymm result = register_for_result({a, b});
    with_operand(b, [&](const auto& y) {
      // clang-format off
      switch (operation) {
        case Operation::add: return code_.vaddpd(result, x, y);
        case Operation::subtract: return code_.vsubpd(result, x, y);
        case Operation::multiply: return code_.vmulpd(result, x, y);
        case Operation::divide: return code_.vdivpd(result, x, y);
        case Operation::minimum: return code_.vminpd(result, x, y);
        default: return code_.vmaxpd(result, x, y);
      }
      // clang-format on
    });
    return result;
  }

  // These instructions overwrite one of their arguments, at best one that is spent.
  Ymm fused(Operation operation, int a, int b, int c) {
    if (is_spent_in_register(b) || (!is_spent_in_register(a) && suits_register_better(b, a)))
      std::swap(a, b);
    const bool overwrites_c = is_spent_in_register(c) || (!is_spent_in_register(a) && !is_held(c));
    int in_register = overwrites_c ? a : b;
    int anywhere = overwrites_c ? b : c;
    const bool is_swapped = suits_register_better(anywhere, in_register);
    if (is_swapped) std::swap(in_register, anywhere);
    const Ymm x = loaded(in_register);
    const Ymm result = to_overwrite(overwrites_c ? c : a);

    using Code = Xbyak::CodeGenerator;
    using Instruction = void (Code::*)(const Xbyak::Xmm&, const Xbyak::Xmm&, const Xbyak::Operand&);
    constexpr std::array<std::array<Instruction, 3>, 3> forms{
        {{&Code::vfmadd231pd, &Code::vfmadd213pd, &Code::vfmadd132pd},
         {&Code::vfmsub231pd, &Code::vfmsub213pd, &Code::vfmsub132pd},
         {&Code::vfnmadd231pd, &Code::vfnmadd213pd, &Code::vfnmadd132pd}}};
    const Instruction instruction =
        forms.at(static_cast<int>(operation) - static_cast<int>(Operation::multiply_add))
            .at(overwrites_c ? 0 : 1 + static_cast<int>(is_swapped));
    with_operand(anywhere, [&](const auto& y) { (code_.*instruction)(result, x, y); });
    return result;
  }

  bool is_held(int value) const { return values_[value].in_register != nowhere; }
  bool is_spent_in_register(int value) const {
    return is_held(value) && values_[value].uses.empty();
  }
  bool suits_register_better(int value, int other) const {
    return !is_held(other) &&
           (is_held(value) || values_[value].next_use() < values_[other].next_use());
  }

  // AVX-512 can spread one number over a vector as it reads it.
  bool is_broadcast(int value) const {
    const std::optional<Home>& home = loop_.homes[value];
    return is_wide_ && home && !home->is_block;
  }

  Xbyak::Address address_of(int value) const {
    if (const std::optional<Home>& home = loop_.homes[value])
      return x86::ptr[(home->is_block ? rows_of_areas.at(static_cast<std::size_t>(home->area))
                                      : x86::rdi) +
                      home->place * sizeof(double)];
    return x86::ptr[x86::rdx + values_[value].slot * lanes() * sizeof(double)];
  }

  template <typename Use>
  void with_operand(int value, const Use& use) const {
    if (is_held(value)) return use(vector(values_[value].in_register));
    use(is_broadcast(value) ? x86::ptr_b[address_of(value).getRegExp()] : address_of(value));
  }

  void copy(const Ymm& to, int value) {
    if (!is_held(value) && is_broadcast(value)) return code_.vbroadcastsd(to, address_of(value));
    with_operand(value, [&](const auto& x) { code_.vmovapd(to, x); });
  }

  Ymm loaded(int value) {
    if (!is_held(value)) {
      const int index = free_register();
      copy(vector(index), value);
      hold(value, index);
    }
    return vector(values_[value].in_register);
  }

  Ymm to_overwrite(int value) {
    if (is_spent_in_register(value)) return vector(values_[value].in_register);
    const Ymm spare = vector(free_register());
    copy(spare, value);
    return spare;
  }

  Ymm register_for_result(std::initializer_list<int> arguments) {
    for (const int value : arguments) {
      if (is_spent_in_register(value)) return vector(values_[value].in_register);
    }
    return vector(free_register());
  }

  int free_register() {
    int best = nowhere;
    std::size_t latest = 0;
    for (int index = 0; std::cmp_less(index, held_.size()) && latest != never; ++index) {
      if ((locked_ >> index & 1U) != 0) continue;
      const int value = held_.at(index);
      const std::size_t use = value == nowhere ? never : values_[value].next_use();
      if (use < latest) continue;
      best = index;
      latest = use;
    }
    if (best == nowhere) throw std::logic_error("a step needs more registers than there are");
    if (held_.at(best) != nowhere) put_aside(held_.at(best));
    lock(best);
    return best;
  }

  void put_aside(int value) {
    Value& own = values_[value];
    if (!loop_.homes[value] && own.slot == nowhere) {
      if (free_slots_.empty()) free_slots_.push_back(slot_count_++);
      own.slot = free_slots_.back();
      free_slots_.pop_back();
      code_.vmovapd(address_of(value), vector(own.in_register));
    }
    held_.at(std::exchange(own.in_register, nowhere)) = nowhere;
  }

  void forget_if_spent(int value) {
    Value& own = values_[value];
    if (!own.uses.empty()) return;
    if (is_held(value)) held_.at(std::exchange(own.in_register, nowhere)) = nowhere;
    if (own.slot != nowhere) free_slots_.push_back(std::exchange(own.slot, nowhere));
  }

  void hold(int value, int index) {
    held_.at(index) = value;
    values_[value].in_register = index;
  }
  void lock(int index) { locked_ |= 1U << index; }

  Xbyak::CodeGenerator& code_;
  const Loop& loop_;
  bool is_wide_;
  std::vector<Value> values_;
  std::vector<int> held_;  // The value in each register.
  unsigned locked_ = 0;    // The registers that the present step needs.
  std::vector<int> free_slots_;
  int slot_count_ = 0;
};

// The pages are writable while the code is written, and executable only afterwards.
struct Written : MachineCode {
  explicit Written(std::size_t bytes) : code(bytes, Xbyak::DontSetProtectRWE, &pages) {}
  Xbyak::MmapAllocator pages;
  Xbyak::CodeGenerator code;
};

}  // namespace

bool MachineCode::is_supported() { return vector_set() != VectorSet::other; }

std::shared_ptr<const MachineCode> MachineCode::of(const std::vector<Loop>& loops) {
  // A step takes at most eight instructions of eleven bytes, and so does the frame of a loop.
  std::size_t bytes = 0;
  for (const Loop& loop : loops) bytes += 88 * (loop.steps.size() + 1);
  try {
    const auto made = std::make_shared<Written>(bytes);
    for (const Loop& loop : loops) {
      made->functions.push_back(made->code.getCurr<Function>());
      made->scratch_size = std::max(made->scratch_size, LoopWriter(made->code, loop).write());
    }
    made->code.setProtectModeRE();
    return made;
  } catch (const Xbyak::Error& error) {
    if (error == Xbyak::ERR_CANT_ALLOC || error == Xbyak::ERR_CANT_PROTECT) return nullptr;
    throw std::logic_error(error.what());
  }
}

#else

bool MachineCode::is_supported() { return false; }
std::shared_ptr<const MachineCode> MachineCode::of(const std::vector<Loop>& /*loops*/) {
  return nullptr;
}

#endif

}  // namespace recharm
