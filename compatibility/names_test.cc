// The names that the manual of a release shows keep working. The lists of released/ are snapshots
// of the releases. A line goes only with an upgrade step in the changelog.
#include <iterator>
#include <map>
#include <set>
#include <span>

#include "cli/testing.h"
#include "lib/base/io/file.h"
#include "lib/base/io/text.h"
#include "lib/testing/scratch.h"

namespace recharm::cli {
namespace {

using Names = std::set<std::string>;

// The words of each line that is no comment.
std::vector<Arguments> released(const std::string& list) {
  std::vector<Arguments> lines;
  std::istringstream text(read_text_file("compatibility/released/" + list));
  for (std::string line; std::getline(text, line);) {
    std::istringstream words(line);
    if (!line.empty() && !line.starts_with('#'))
      lines.emplace_back(std::istream_iterator<std::string>(words),
                         std::istream_iterator<std::string>());
  }
  BOOST_REQUIRE(!lines.empty());
  return lines;
}

void check_all_are_in(const std::string& list, const Names& present) {
  for (const Arguments& line : released(list)) {
    const std::string name = join(line, " ");
    BOOST_TEST(present.contains(name), list << ": '" << name << "' was released, and is gone");
  }
}

Names values_of(const Json& list, const char* key) {
  Names names;
  for (const Json& one : list) names.insert(one.at(key));
  return names;
}

BOOST_AUTO_TEST_CASE(ids_and_labels_stay) {
  check_all_are_in("entries.txt", values_of(json_of({"list"})["entries"], "id"));
  check_all_are_in("findings.txt", values_of(json_of({"list", "--findings"})["findings"], "id"));
  check_all_are_in("results.txt", values_of(json_of({"list", "--results"})["results"], "target"));
}

BOOST_AUTO_TEST_CASE(models_stay) {
  Names names;
  for (const Paper& paper : built_in_papers()) {
    for (const auto& model : paper.models) names.emplace(model.name);
  }
  check_all_are_in("models.txt", names);
}

BOOST_AUTO_TEST_CASE(particles_stay) {
  check_all_are_in("particles.txt",
                   values_of(json_of({"list", "--particles"})["particles"], "name"));
}

// The help of each option, by each of its names.
std::map<std::string, std::string> options_in(const std::string& help) {
  std::map<std::string, std::string> options;
  std::vector<std::string_view> names;
  for (const std::string_view line : split(help, '\n')) {
    if (line.starts_with("  -")) names = split(split(trim(line), ' ').front(), ',');
    for (const std::string_view name : names) options[std::string(name)] += line;
  }
  return options;
}

BOOST_AUTO_TEST_CASE(commands_and_options_stay) {
  for (const Arguments& line : released("options.txt")) {
    const std::string& command = line.front();
    const std::string help =
        command == "recharm" ? run({"--help"}).out : run({command, "--help"}).out;
    BOOST_TEST(
        (command == "recharm" || help.find("Usage: recharm " + command + " ") != std::string::npos),
        "the command '" << command << "' was released, and is gone");
    const auto options = options_in(help);
    std::string option;
    for (const std::string& word : Arguments(line.begin() + 1, line.end())) {
      if (word.starts_with('-')) option = word;
      BOOST_TEST((options.contains(option) && options.at(option).find(word) != std::string::npos),
                 "'" << command << " " << option << (word == option ? "" : " " + word)
                     << "' was released, and is gone");
    }
  }
}

// Whether the keys lead anywhere. `*` is any member or element.
bool has_path(const Json& json, std::span<const std::string_view> keys) {
  if (keys.empty()) return true;
  if (keys.front() != "*") {
    const auto found = json.find(std::string(keys.front()));
    return found != json.end() && has_path(*found, keys.subspan(1));
  }
  return json.is_structured() &&
         std::ranges::any_of(json, [&](const Json& one) { return has_path(one, keys.subspan(1)); });
}

BOOST_AUTO_TEST_CASE(json_keys_stay) {
  Json json;
  std::string command;
  for (const Arguments& line : released("json_keys.txt")) {
    if (line.front() != "$") {
      for (const std::string& path : line) {
        BOOST_TEST(has_path(json, split(path, '/')),
                   "the key '" << path << "' of '" << command << "' was released, and is gone");
      }
      continue;
    }
    Arguments arguments;
    for (const std::string& word : Arguments(line.begin() + 1, line.end())) {
      arguments.push_back(replaced(replaced(word, "STORED/", "compatibility/stored/"), "NEW/",
                                   testing::scratch_path("")));
    }
    command = join(arguments, " ");
    arguments.insert(arguments.end(), {"--format", "json"});
    const Run done = run(arguments);
    BOOST_TEST(!done.out.empty(), command << ": " << done.err);
    json = done.out.empty() ? Json() : Json::parse(done.out);
  }
}

}  // namespace
}  // namespace recharm::cli
