#include <fmt/core.h>

#include "lib/base/io/error.h"
#include "lib/base/io/file.h"
#include "lib/base/io/text_pieces.h"

namespace recharm {

std::string read_text_file(const std::string& path) { return read_text_up_to(path, 250'000'000); }

std::string read_text_up_to(const std::string& path, std::size_t largest) {
  constexpr std::size_t bytes_at_once = 1U << 24U;
  TextPieces pieces(path);
  std::string text;
  for (std::string piece; !(piece = pieces.next(bytes_at_once)).empty(); text += piece) {
    if (text.size() + piece.size() <= largest) continue;
    throw InputError({input_name(path)},
                     fmt::format("it is larger than the limit of {} bytes", largest));
  }
  return text;
}

}  // namespace recharm
