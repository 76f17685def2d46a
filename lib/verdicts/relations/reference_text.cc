#include "lib/verdicts/relations/reference_text.h"

#include <fmt/core.h>
#include <yaml-cpp/emitter.h>

#include "lib/base/io/text.h"

namespace recharm::relations {

std::string reference_text(const Found& found, const std::string& paper, bool is_whole) {
  const latex::PaperSource& source = found.paper();
  std::vector<bool> is_written(source.numerals.size(), is_whole);
  for (const auto& [id, relation] : found.relations()) {
    is_written[id] = true;
    for (const NumeralId input : inputs_of(relation.term.formula)) is_written[input] = true;
  }
  YAML::Emitter out;
  // In single quotes a backslash is itself.
  const auto write = [&](const char* key, const std::string& text) {
    if (!text.empty()) out << key << YAML::SingleQuoted << text;
  };
  out << YAML::Comment(
             "Imported from LaTeX. Each run of digits is an entry, with no unit and no power of "
             "ten.")
      << YAML::BeginMap << "format" << 1;
  write("paper", paper);
  write("title", source.title.size() > 1000 ? excerpt(source.title) : source.title);
  out << "values" << YAML::BeginMap;
  for (NumeralId id = 0; id < source.numerals.size(); ++id) {
    if (!is_written[id]) continue;
    const Numeral& numeral = source.numerals[id];
    out << numeral.name << YAML::Flow << YAML::BeginMap;
    write("printed", (numeral.is_bound ? "< " : "") + numeral.meaning);
    write("what", numeral.what);
    write("where",
          fmt::format("{}:{}", one_line(source.files[numeral.place.file]), numeral.place.line));
    if (const auto relation = found.relations().find(id); relation != found.relations().end())
      write("formula", spelled(relation->second.term.formula,
                               [&](NumeralId input) { return source.numerals[input].name; }));
    if (const auto reason = found.left().find(id); reason != found.left().end())
      write("taken", reason->second);
    out << YAML::EndMap;
  }
  out << YAML::EndMap << YAML::EndMap;
  return std::string(out.c_str()) + '\n';
}

}  // namespace recharm::relations
