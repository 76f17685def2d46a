#include "lib/verdicts/latex/source_files.h"

#include <algorithm>
#include <array>
#include <memory>
#include <utility>

#include <archive.h>
#include <archive_entry.h>
#include <fmt/core.h>

#include "lib/base/io/error.h"
#include "lib/base/io/file.h"
#include "lib/base/io/text.h"
#include "lib/base/io/text_pieces.h"
#include "lib/base/io/transformed.h"

namespace recharm::latex {
namespace {

namespace fs = std::filesystem;

constexpr std::int64_t largest_archive = 1'000'000'000;
constexpr std::size_t most_archived_text = 50'000'000;
constexpr std::size_t most_files = 20'000;

bool ends_in(const std::string& name, std::initializer_list<const char*> endings) {
  return std::ranges::any_of(
      endings, [lower = lower_case(name)](const char* ending) { return lower.ends_with(ending); });
}

bool is_tex(const std::string& name) { return ends_in(name, {".tex", ".ltx"}); }

bool is_archive(const std::string& name) {
  return ends_in(name, {".gz", ".tgz", ".tar", ".zip"}) && !ends_in(name, {".yaml.gz", ".yml.gz"});
}

bool is_picture(const std::string& name) {
  return ends_in(name, {".pdf", ".png", ".jpg", ".jpeg", ".eps", ".ps", ".svg", ".gif", ".root"});
}

bool begins_a_document(std::string_view text) {
  return std::ranges::any_of(split(text, '\n'), [](std::string_view line) {
    const std::string_view code = line.substr(0, line.find('%'));
    const auto has = [&](const char* part) { return code.find(part) != std::string_view::npos; };
    // A figure or a chapter may be a document of its own.
    return (has("\\documentclass") || has("\\documentstyle")) && !has("standalone") &&
           !has("subfiles");
  });
}

[[noreturn]] void refuse_many_files() {
  throw InputError(fmt::format("it holds more than the limit of {} files", most_files));
}

}  // namespace

bool is_source(const std::string& path) {
  std::error_code ignored;
  return is_tex(path) || is_archive(path) || fs::is_directory(path, ignored);
}

SourceFiles::SourceFiles(const std::string& path) {
  std::error_code error;
  std::vector<std::string> names;
  if (fs::is_directory(path, error)) {
    folder_ = path;
    std::size_t count = 0;
    fs::recursive_directory_iterator file(path, fs::directory_options::skip_permission_denied,
                                          error);
    for (; !error && file != end(file); file.increment(error)) {
      if (file->path().filename().string().starts_with('.')) {
        file.disable_recursion_pending();
      } else if (is_tex(file->path())) {
        names.push_back(file->path().lexically_relative(path).lexically_normal());
      }
      if (++count > most_files) at({path}, refuse_many_files);
    }
    if (error) throw InputError({path}, "cannot be read: " + error.message());
  } else if (is_archive(path)) {
    at({path}, [&] { read_archive(path); });
    names = transformed(in_memory_, [](const auto& file) { return file.first; });
  } else {
    read_text_file(path);  // For its message, if it cannot be read.
    // The file that the user names may be a link. Its folder is then where that leads.
    const fs::path file = fs::is_symlink(path, error) ? fs::canonical(path) : fs::path(path);
    folder_ = file.parent_path();
    mains_ = {file.filename()};
    return;
  }
  at({path}, [&] { choose_mains(names); });
}

SourceFiles::SourceFiles(std::map<std::string, std::string> texts) : in_memory_(std::move(texts)) {
  choose_mains(transformed(in_memory_, [](const auto& file) { return file.first; }));
}

void SourceFiles::choose_mains(const std::vector<std::string>& names) {
  std::vector<std::pair<std::ptrdiff_t, std::string>> documents;
  for (const std::string& name : names) {
    const std::optional<std::string> content = is_tex(name) ? text(name) : std::nullopt;
    if (!content) continue;
    mains_.push_back(name);
    if (begins_a_document(*content)) documents.emplace_back(-std::ssize(*content), name);
  }
  if (mains_.empty()) throw InputError("it holds no .tex file");
  std::ranges::sort(mains_);
  std::ranges::sort(documents);
  if (!documents.empty())
    mains_ = transformed(documents, [](const auto& one) { return one.second; });
}

void SourceFiles::read_archive(const std::string& path) {
  const std::unique_ptr<archive, int (*)(archive*)> reader(archive_read_new(), archive_read_free);
  archive_read_support_filter_gzip(reader.get());
  archive_read_support_format_tar(reader.get());
  archive_read_support_format_zip(reader.get());
  archive_read_support_format_raw(reader.get());  // arXiv gzips a paper of one file without tar.
  const auto check = [&](la_ssize_t status) {
    if (status >= ARCHIVE_WARN) return;
    const char* const cause = archive_error_string(reader.get());
    throw InputError(fmt::format("cannot be read as an archive: {}",
                                 cause != nullptr ? cause : "it is damaged"));
  };
  check(archive_read_open_filename(reader.get(), path.c_str(), 1U << 16U));
  std::int64_t unpacked = 0;
  std::size_t kept = 0;
  archive_entry* entry = nullptr;
  for (std::size_t count = 0;; ++count) {
    const int status = archive_read_next_header(reader.get(), &entry);
    if (status == ARCHIVE_EOF) break;
    check(status);
    if (count == most_files) refuse_many_files();
    unpacked += std::clamp<std::int64_t>(archive_entry_size(entry), 0, largest_archive + 1);
    if (unpacked > largest_archive)
      throw InputError(
          fmt::format("it unpacks to more than the limit of {} bytes", largest_archive));
    const char* const own = archive_entry_pathname(entry);
    const std::string name = archive_format(reader.get()) == ARCHIVE_FORMAT_RAW
                                 ? fs::path(path).stem().stem().string() + ".tex"
                                 : fs::path(own != nullptr ? own : "").lexically_normal().string();
    const bool is_hidden = fs::path(name).filename().string().starts_with('.');
    if (archive_entry_filetype(entry) != AE_IFREG || is_picture(name) || is_hidden) continue;
    std::string& bytes = in_memory_[name];
    std::array<char, 1U << 16U> block{};
    while (const la_ssize_t size = archive_read_data(reader.get(), block.data(), block.size())) {
      check(size < 0 ? ARCHIVE_FATAL : ARCHIVE_OK);
      bytes.append(block.data(), size);
      kept += size;
      if (kept > most_archived_text)
        throw InputError(fmt::format("it holds more than the limit of {} bytes beside its pictures",
                                     most_archived_text));
    }
  }
}

std::optional<std::string> SourceFiles::text(const std::string& name) const {
  if (!in_memory_.empty()) {
    const auto found = in_memory_.find(name);
    if (found == in_memory_.end()) return std::nullopt;
    return as_utf8(TextPieces(found->second, name).next(SIZE_MAX));
  }
  std::error_code error;
  const fs::path root = fs::canonical(folder_.empty() ? "." : folder_, error);
  const fs::path file = fs::canonical(root / name, error);
  const bool is_inside = std::ranges::mismatch(root, file).in1 == root.end();
  if (error || !is_inside || !fs::is_regular_file(file, error)) return std::nullopt;
  return read_text_file(folder_ / (name == "-" ? "./-" : name));
}

}  // namespace recharm::latex
