/// \file
/// Reads and writes whole files.
#pragma once

#include <functional>
#include <iosfwd>
#include <map>
#include <string>
#include <string_view>

namespace recharm {

/// The text of a file in UTF-8, with no byte-order mark and no line that ends in CR alone.
/// A byte-order mark says UTF-16, and all else is UTF-8, as as_utf8() reads them. The file may be
/// gzipped. `-` is standard input.
/// \throws InputError if the file cannot be read, or is not text
std::string read_text_file(const std::string& path);

/// What a message calls the file that read_text_file() reads for `path`.
std::string input_name(const std::string& path);

/// Whether `path` is `-`, a pipe, a device or an open descriptor, which cannot be used twice.
bool is_stream(const std::string& path);

/// \throws InputError that says what the `errno` of a failed write means
[[noreturn]] void fail_to_write(const std::string& path, int error);

/// Finds a missing folder or a lack of permission before long work, and changes nothing.
/// \throws InputError as write_file() would
void check_writable(const std::string& path);

/// Gives `path` all that `write` writes, or else leaves it as it was.
///
/// A symbolic link is followed, and an existing file keeps its permissions. What is no regular file
/// (a device, a FIFO, `/dev/stdout` wherever it leads) is written directly. `-` is standard output.
/// \throws InputError if writing fails
void write_file(const std::string& path, const std::function<void(std::ostream&)>& write);

/// The same for a writer that opens the file itself. It gets the path to write to.
void write_file_by_path(const std::string& path,
                        const std::function<void(const std::string& into)>& write);

/// Writes a file that does not exist yet, whole or not at all.
/// \throws InputError as write_file() does, and if anything has that name
void write_new_file(const std::string& path, std::string_view text);

/// The text of each file, by its name.
using NamedTexts = std::map<std::string, std::string>;

/// Writes a folder whole or not at all.
/// \param files called once the folder is known to be usable, so long work belongs in it
/// \throws InputError as write_file() does, and if the folder exists and is not empty
void write_new_folder(const std::string& path, const std::function<NamedTexts()>& files);

}  // namespace recharm
