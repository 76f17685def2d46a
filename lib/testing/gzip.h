/// \file
/// Compressed files for tests of what reads them.
#pragma once

#include <string>

#include <zlib.h>

namespace recharm::testing {

/// One member of a gzip file.
inline std::string gzipped(std::string bytes) {
  z_stream stream{};
  constexpr int with_gzip_header = 16;
  deflateInit2(&stream, 4, Z_DEFLATED, MAX_WBITS + with_gzip_header, 8, Z_DEFAULT_STRATEGY);
  std::string packed(deflateBound(&stream, bytes.size()), '\0');
  stream.next_in = reinterpret_cast<Bytef*>(bytes.data());
  stream.avail_in = static_cast<uInt>(bytes.size());
  stream.next_out = reinterpret_cast<Bytef*>(packed.data());
  stream.avail_out = static_cast<uInt>(packed.size());
  deflate(&stream, Z_FINISH);
  packed.resize(stream.total_out);
  deflateEnd(&stream);
  return packed;
}

}  // namespace recharm::testing
