#include "lib/verdicts/commands/citation.h"

#include <algorithm>
#include <set>

#include <fmt/core.h>

#include "lib/base/document/latex_text.h"
#include "lib/base/document/layout.h"
#include "lib/base/io/text.h"
#include "lib/base/io/version.h"
#include "lib/base/numbers/written_number.h"
#include "lib/verdicts/ledger/evaluation.h"
#include "lib/verdicts/reports/explanation.h"

namespace recharm {
namespace {

// The entries that were asked for, then the others that were read for them.
std::vector<const Entry*> entries_used(const Ledger& ledger, const Reproduction& reproduction) {
  std::vector<const Entry*> used = transformed(reproduction.entries, &Assessment::entry);
  std::set<std::string> inputs;
  for (const FieldAssessment* field : reproduction.fields())
    inputs.insert(field->inputs.begin(), field->inputs.end());
  for (const Examination& examination : reproduction.findings) {
    for (const Exhibit& exhibit : examination.exhibits) {
      inputs.merge(Evaluation(ledger).run(exhibit.evidence->calculation).trace.entries);
    }
  }
  for (const Entry* entry : used) inputs.erase(entry->id);
  for (const std::string& id : inputs) used.push_back(&ledger.entry(id));
  return used;
}

// An arXiv number starts with its year, as 2403.10877 and hep-ph/0310359 do. Empty if `text` has
// neither such a number nor a year.
std::string year_in(std::string_view text) {
  while (!text.empty()) {
    const std::string_view digits = text.substr(0, text.find_first_not_of("0123456789"));
    const bool is_old_number =
        text.starts_with('/') && text.find_first_not_of("0123456789", 1) >= 8 && text.size() >= 8;
    if (is_old_number) return fmt::format("{}{}", text[1] == '9' ? 19 : 20, text.substr(1, 2));
    text.remove_prefix(std::max<std::size_t>(digits.size(), 1));
    const bool is_new_number = digits.size() == 4 && text.starts_with('.') && text.size() >= 5 &&
                               text.find_first_not_of("0123456789", 1) >= 5;
    if (is_new_number) return fmt::format("20{}", digits.substr(0, 2));
    if (written::is_year(digits)) return std::string(digits);
  }
  return "";
}

Work work_of(const ReferenceFile& file) {
  const auto known = std::ranges::find(bibliography(), file.paper, &Work::paper);
  if (known != bibliography().end()) return *known;
  return {.key = file.paper,
          .title = file.title.empty() ? file.paper : file.title,
          .year = year_in(file.version),
          .note = file.version,
          .paper = file.paper};
}

const Work* source_of(const Entry& input) {
  for (const Work& work : bibliography()) {
    const auto fits = [&](const std::string& pattern) { return matches(pattern, input.where); };
    if (std::ranges::any_of(work.source_of, fits)) return &work;
  }
  return nullptr;
}

void add_work(Citation& citation, const Work& work, const std::string& id) {
  const auto known = std::ranges::find(citation.works, work.key,
                                       [](const CitedWork& cited) { return cited.work.key; });
  (known == citation.works.end() ? citation.works.emplace_back(CitedWork{work}) : *known)
      .entries.push_back(id);
}

std::vector<std::string> targets_of(const Ledger& ledger, const Reproduction& reproduction) {
  std::set<std::string> used;
  for (const FieldAssessment* field : reproduction.fields()) {
    if (field->calculation != nullptr) used.insert(field->calculation->target);
  }
  for (const Examination& examination : reproduction.findings) {
    for (const Exhibit& exhibit : examination.exhibits)
      used.insert(exhibit.evidence->calculation.target);
  }
  std::vector<std::string> targets = ledger.targets();
  std::erase_if(targets, [&](const std::string& target) { return !used.contains(target); });
  return targets;
}

std::string sentence_of(const Citation& citation, bool is_recomputed) {
  std::vector<std::string> papers;
  std::vector<std::string> sources;
  for (const CitedWork& cited : citation.works)
    (cited.work.paper.empty() ? sources : papers).push_back(cited.work.key);
  std::string from;
  if (!papers.empty())
    from = fmt::format(" from the numbers printed in~\\cite{{{}}}", join(papers, ","));
  if (!sources.empty())
    from += fmt::format("{} from~\\cite{{{}}}", from.empty() ? "" : ", with inputs",
                        join(sources, ","));
  const std::string program = fmt::format("Recharm~{}~\\cite{{recharm}}", version);
  if (!is_recomputed)
    return fmt::format("Taken{}, as listed in {}, which does not recompute it.", from, program);
  const std::vector<std::string> labels = transformed(
      citation.targets,
      [](const std::string& target) { return fmt::format("\\texttt{{{}}}", latex_words(target)); });
  return fmt::format(
      "Recomputed{}{} using {}{}.", from, sources.empty() ? "" : ",", program,
      labels.empty()
          ? ""
          : fmt::format(" ({} {})", labels.size() == 1 ? "target" : "targets", join(labels, ", ")));
}

// BibTeX knows no comment: an @ starts an entry wherever it stands.
std::string bibtex_comment(std::string_view text) {
  return replaced(wrapped("% ", replaced(one_line(text), "@", "(at)")), "\n  ", "\n% ");
}

// The outside inputs that cannot be cited as they are, under what is wrong with them.
std::map<std::string, std::vector<std::string>> doubts_of(const Citation& citation) {
  std::map<std::string, std::vector<std::string>> doubts;
  for (const Entry* input : citation.uncited)
    doubts["These inputs have a source for which no citation was confirmed:"].push_back(
        input->id + ": " + input->where);
  for (const Entry* input : citation.unconfirmed)
    doubts["These inputs have values that could not be confirmed:"].push_back(input->id + ": " +
                                                                              input->where);
  return doubts;
}

}  // namespace

Citation cite(const Ledger& papers, const CiteOptions& options) {
  Citation citation{{papers, options.selection}};
  const Ledger& ledger = *citation.ledger;
  Reproduction reproduction = citation.judge(ledger);
  // An entry does not rest on the findings about it.
  const auto is_named = [&](const std::string& name) {
    return std::ranges::count(citation.names, name) > 0;
  };
  std::erase_if(reproduction.findings, [&](const Examination& examination) {
    return !reproduction.entries.empty() && !citation.names_only_papers() &&
           !is_named(examination.finding->id) &&
           std::ranges::none_of(examination.exhibits, [&](const Exhibit& exhibit) {
             return is_named(exhibit.evidence->calculation.target);
           });
  });
  citation.targets = targets_of(ledger, reproduction);
  const auto is_printed = [](const Entry& entry) {
    return !entry.outside && entry.kind != EntryKind::derived;
  };
  const std::vector<const Entry*> used = entries_used(ledger, reproduction);
  for (const Entry* entry : used) {
    if (is_printed(*entry)) add_work(citation, work_of(ledger.file_of(*entry)), entry->id);
  }
  for (const Examination& examination : reproduction.findings) {
    const std::string& id = examination.finding->id;
    const ReferenceFile& file = *ledger.find_file(paper_of(id));
    if (std::ranges::any_of(file.entries, is_printed)) add_work(citation, work_of(file), id);
  }
  for (const Entry* entry : used) {
    if (!entry->outside) continue;
    if (!entry->confirmed) citation.unconfirmed.push_back(entry);
    if (const Work* work = source_of(*entry)) {
      add_work(citation, *work, entry->id);
    } else {
      citation.uncited.push_back(entry);
    }
  }
  citation.sentence = sentence_of(
      citation, !citation.targets.empty() ||
                    std::ranges::any_of(reproduction.entries, &Assessment::is_recomputed));
  citation.works.push_back({{.key = "recharm",
                             .collaboration = "The Recharm authors",
                             .title = "Recharm: executable charm-decay papers",
                             .year = "2026",
                             .note = fmt::format("Version {}", version)}});
  return citation;
}

std::string to_bibtex(const Work& work) {
  // An article must have all of these.
  const bool is_article = !work.journal.empty() && !work.year.empty() && !work.title.empty();
  std::string text = fmt::format("@{}{{{}", is_article ? "article" : "misc", work.key);
  const auto field = [&](std::string_view name, const std::string& value) {
    if (!value.empty()) text += fmt::format(",\n  {} = {{{}}}", name, value);
  };
  const auto kept_as_it_is = [](const std::string& words) {
    return words.empty() ? "" : "{" + latex_words(words) + "}";
  };
  field("author", work.authors.empty() ? kept_as_it_is(work.collaboration)
                                       : latex_words(join(work.authors, " and ")));
  if (!work.authors.empty())
    field("collaboration", latex_words(replaced(work.collaboration, " Collaboration", "")));
  if (work.byline().empty()) field("key", latex_words(work.key));
  field("title", kept_as_it_is(work.title));
  if (is_article) {
    field("journal", latex_words(work.journal));
    field("volume", work.volume);
    field("pages", work.pages);
  } else {
    Work undated = work;
    undated.year.clear();
    field("howpublished",
          latex_words(!work.journal.empty() || work.arxiv.empty() ? undated.publication()
                                                                  : "arXiv:" + work.arxiv));
  }
  field("year", work.year.empty() ? year_in(work.arxiv) : work.year);
  field("eprint", work.arxiv);
  if (!work.arxiv.empty()) field("archivePrefix", "arXiv");
  field("doi", work.doi);
  field("note", latex_words(work.note));
  return text + "\n}\n";
}

std::string to_bibtex(const Citation& citation) {
  std::string text = bibtex_comment(citation.sentence);
  for (const auto& [title, inputs] : doubts_of(citation)) {
    text += "%\n" + bibtex_comment(title);
    for (const std::string& input : inputs) text += bibtex_comment("- " + input);
  }
  for (const CitedWork& cited : citation.works) text += '\n' + to_bibtex(cited.work);
  return text;
}

Document report(const Citation& citation) {
  Document document;
  document.record({"key", "authors", "title", "publication", "arxiv", "doi", "note"});
  std::vector<Spans> rows;
  for (const auto& [work, entries] : citation.works) {
    rows.push_back({Span::code(work.key), work.byline(), work.title,
                    std::string(trim(work.publication())), work.arxiv, work.doi, work.note});
    document.record(transformed(rows.back(), [](const Span& cell) { return CsvCell(cell.text); }));
  }
  document.table({"key", "authors", "title", "publication", "arXiv", "DOI", "note"},
                 std::move(rows));
  for (const auto& [title, inputs] : doubts_of(citation)) {
    document.paragraph({title});
    add_list(document, "", inputs);
  }
  return document;
}

}  // namespace recharm
