// Runs the manual's tutorial as a reader would: it saves each file, and types each command.
#include <filesystem>
#include <iomanip>
#include <map>
#include <utility>

#include "cli/testing.h"
#include "lib/base/io/file.h"
#include "lib/testing/scratch.h"

namespace recharm::cli {
namespace {

Arguments words_of(const std::string& command) {
  std::istringstream text(command);
  Arguments words;
  for (std::string word; text >> std::quoted(word, '\'');) words.push_back(word);
  return words;
}

// The commands of the page, after its files are written to the current folder.
std::vector<Arguments> follow(const std::string& page) {
  std::vector<Arguments> commands;
  std::istringstream lines(page);
  std::string language;
  std::string block;
  for (std::string line; std::getline(lines, line);) {
    if (line.starts_with("```")) {
      if (language == "yaml") testing::scratch_file(words_of(block).at(1), block);
      language = line.substr(3);
      block.clear();
    } else if (language == "sh" && line.ends_with('\\')) {
      block += line.substr(0, line.size() - 1);
    } else if (language == "sh") {
      commands.push_back(words_of(std::exchange(block, "") + line));
    } else {
      block += line + '\n';
    }
  }
  return commands;
}

BOOST_AUTO_TEST_CASE(every_command_runs_and_does_what_the_page_says) {
  const std::string page = read_text_file("docs/tutorial.md");
  std::filesystem::current_path(testing::scratch_path(""));
  std::map<std::string, Json> results;
  for (const Arguments& command : follow(page)) {
    BOOST_TEST_CONTEXT(command.at(1)) {
      BOOST_TEST(command.at(0) == "recharm");
      results[command[1]] = json_of({command.begin() + 1, command.end()});
    }
  }
  BOOST_TEST(results.size() == 8U);

  // The truth is the page's model file, and the K* of the particle table.
  const Json& fit = results.at("fit");
  for (const auto& [name, truth] :
       {std::pair("phi.phase", 2.9), {"f0.phase", 2.5}, {"K*(892)0.mass", 0.89555}}) {
    const Json& fitted = fit.at("parameters").at(name);
    BOOST_TEST(std::abs(fitted.at("value").get<double>() - truth) <
               3.5 * fitted.at("error").get<double>());
  }
  BOOST_TEST(testing::near(results.at("fractions")["fractions"]["phi"]["stat"],
                           fit["fractions"]["phi"]["error"], 1e-3));
  BOOST_TEST(std::filesystem::file_size("fit.png") > 10'000U);
  BOOST_TEST(results.at("significance")["significances"].size() == 2U);
  for (const Json& candidate : results.at("significance")["significances"])
    BOOST_TEST(candidate["significance"].get<double>() < 3);
  BOOST_TEST(results.at("limit")["limit"].get<double>() >
             results.at("limit")["fraction"].get<double>());
  BOOST_TEST(results.at("limit")["limit"].get<double>() < 0.02);
  BOOST_TEST(results.at("toys")["failed"] == 0);
  BOOST_TEST(results.at("systematics")["quantities"]["phi.phase"]["shifts"].size() == 3U);
}

}  // namespace
}  // namespace recharm::cli
