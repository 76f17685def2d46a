#include <utility>

#include <fmt/core.h>

#include "lib/base/io/error.h"
#include "lib/base/io/text.h"
#include "lib/base/particles/decay_chain.h"

namespace recharm {
namespace {

constexpr std::string_view wave_letters = "SPDFGHI";

class ChainParser {
 public:
  explicit ChainParser(std::string_view text) : text_(text), rest_(text) {}

  DecayChain whole() {
    if (text_.size() > longest) {
      throw InputError(fmt::format("the chain '{}...' is longer than the limit of {} bytes",
                                   text_.substr(0, 40), longest));
    }
    DecayChain read = chain(0);
    if (!trim(rest_).empty()) fail("expected its end");
    return read;
  }

 private:
  static constexpr std::size_t longest = 1000;
  static constexpr int deepest = 16;

  DecayChain chain(int depth) {
    if (depth > deepest) fail(fmt::format("it is nested over {} deep", deepest));
    DecayChain read{std::string(word("a particle"))};
    const bool has_tag = take('[');
    if (has_tag) tag(read);
    if (!take('{')) {
      if (has_tag) fail(fmt::format("expected the daughters of {} after its tag", read.particle));
      return read;
    }
    do {
      read.daughters.push_back(chain(depth + 1));
    } while (take(','));
    if (read.daughters.size() < 2) fail("a decay has at least two daughters");
    if (!take('}')) fail("expected ',' or '}'");
    return read;
  }

  void tag(DecayChain& read) {
    do {
      const std::string_view item = word("a wave or a line shape");
      const std::size_t wave = item.size() == 1 ? wave_letters.find(item) : std::string_view::npos;
      if (wave != std::string_view::npos) {
        if (read.wave) fail(fmt::format("{} has two waves", read.particle));
        read.wave = static_cast<int>(wave);
      } else {
        if (!read.line_shape.empty()) fail(fmt::format("{} has two line shapes", read.particle));
        read.line_shape = item;
      }
    } while (take(';'));
    if (!take(']')) fail("expected ';' or ']'");
  }

  std::string_view word(std::string_view expected) {
    const std::string_view found = rest_.substr(0, rest_.find_first_of("{},[];"));
    if (trim(found).empty()) fail(fmt::format("expected {}", expected));
    rest_.remove_prefix(found.size());
    return trim(found);
  }

  bool take(char mark) {
    rest_ = trim(rest_);
    if (!rest_.starts_with(mark)) return false;
    rest_.remove_prefix(1);
    return true;
  }

  [[noreturn]] void fail(std::string_view cause) const {
    throw InputError(fmt::format("cannot read the chain '{}': {} at {}", text_, cause,
                                 rest_.empty() ? "its end" : fmt::format("'{}'", rest_)));
  }

  std::string_view text_;
  std::string_view rest_;
};

std::string tag_text(const DecayChain& chain) {
  std::vector<std::string> items;
  if (chain.wave) {
    const int wave = *chain.wave;
    if (wave < 0 || std::cmp_greater_equal(wave, wave_letters.size())) {
      throw InputError(fmt::format("the wave {} of {} has no letter", wave, chain.particle));
    }
    items.emplace_back(1, wave_letters[wave]);
  }
  if (!chain.line_shape.empty()) items.push_back(chain.line_shape);
  return items.empty() ? "" : fmt::format("[{}]", join(items, ";"));
}

}  // namespace

DecayChain parse_chain_syntax(std::string_view text) { return ChainParser(text).whole(); }

std::string to_string(const DecayChain& chain) {
  if (chain.daughters.empty()) return chain.particle;
  std::vector<std::string> daughters;
  daughters.reserve(chain.daughters.size());
  for (const DecayChain& daughter : chain.daughters) daughters.push_back(to_string(daughter));
  return fmt::format("{}{}{{{}}}", chain.particle, tag_text(chain), join(daughters, ","));
}

std::string wave_letter(int orbital) { return {wave_letters.at(orbital)}; }

}  // namespace recharm
