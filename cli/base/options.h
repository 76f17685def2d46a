/// \file
/// How a subcommand declares its options. It hides CLI11, which is slow to compile.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "cli/base/request.h"
#include "recharm/minimise.h"

namespace CLI {  // NOLINT(readability-identifier-naming)
class App;
}

namespace recharm::cli {

struct Option {
  /// As `-o,--output`, or in capitals for an argument.
  std::string names;
  std::string help;
  std::string value;  ///< What the help calls its value.
  bool required = false;
  bool takes_several = false;  ///< Whether several values may follow one mention.
};

class Options {
 public:
  Options(CLI::App& command, Request& request) : command_(&command), request_(&request) {}

  /// A place for what only this subcommand is given. It lasts as long as the options.
  template <typename Own>
  Own& own() {
    return *static_cast<Own*>(kept_.emplace_back(std::make_shared<Own>()).get());
  }

  void flag(const Option& option, bool& is_given);
  /// \param text a string, or an optional one
  template <typename Text>
  void text(const Option& option, Text& text) {
    read(option, [&text](const std::string& given) { text = given; });
  }
  /// An option that may be repeated, or any number of arguments.
  void texts(const Option& option, std::vector<std::string>& texts);
  /// An InputError from `read` gets the option's name.
  void read(const Option& option, const std::function<void(const std::string&)>& read);
  /// The same for each time that the option is given.
  void read_each(const Option& option, const std::function<void(const std::string&)>& read);
  template <typename Whole>
  void whole(const Option& option, const Interval& range, Whole& number) {
    read({option.names, option.help, "N", option.required},
         [range, &number](const std::string& text) { number = whole_number(text, range); });
  }
  /// Frees, fixes or bounds parameters. All kinds may share `rules`, which keeps their order.
  void rule(ParameterRule::Kind kind, const std::string& help, std::vector<ParameterRule>& rules,
            bool takes_several = false);
  void exclude(const std::string& name, const std::vector<std::string>& others);

  /// Allows these beside text and JSON.
  void formats(const std::vector<Format>& more) {
    formats_.insert(formats_.end(), more.begin(), more.end());
  }
  /// Markdown, LaTeX and CSV.
  void table_formats() { formats({Format::markdown, Format::latex, Format::csv}); }
  /// Declares `--format`, once the subcommand has said which it has.
  void format();

  void selection(std::vector<std::string>& words);
  // Each of these fills a member of request().
  void model();
  void set();
  void points();
  void seed();
  void threads();

 private:
  CLI::App* command_;
  Request* request_;
  std::vector<std::shared_ptr<void>> kept_;
  std::vector<Format> formats_{Format::text, Format::json};
};

}  // namespace recharm::cli
