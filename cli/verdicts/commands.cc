// The subcommands on printed numbers.
#include "cli/base/commands.h"

#include <algorithm>

#include "recharm/model.h"
#include "recharm/review.h"

namespace recharm::cli {
namespace {

int print_review(std::ostream& out, const Request& request, Review review) {
  review.for_referee = request.format == Format::markdown || request.format == Format::latex;
  print(out, request, review);
  return review.passes() ? exit_done : exit_failed;
}

int print_source_check(std::ostream& out, const Request& request, const CheckOptions& own) {
  if (!own.selection.empty() || !own.set.empty() || own.all || own.explain) {
    throw InputError(
        "LaTeX is checked whole, one paper at a time; for names, --set, --all or --explain, make "
        "it a reference file with 'recharm import'");
  }
  const SourceReview review = check_source({own.file});
  if (request.format == Format::text || request.format == Format::html) {
    warn_of(request, review);
    out << (request.format == Format::text ? to_text(review) : to_html(review));
  } else {
    print(out, request, review);
  }
  return review.passes() ? exit_done : exit_failed;
}

std::vector<std::string> files_among(std::vector<std::string> words) {
  std::erase_if(words, std::not_fn(is_reference_file));
  return words;
}

}  // namespace

Command list_command(Options& options) {
  auto& own = options.own<ListOptions>();
  options.selection(own.selection);
  options.flag({"--results", "List the Bazel targets of the results instead"}, own.results);
  options.flag({"--findings", "List the findings instead"}, own.findings);
  options.flag({"--particles", "List the built-in particle table instead"}, own.particles);
  options.text(
      {"--find", "Only what has all these words in its ID, its meaning or its paper's title",
       "WORDS"},
      own.find);
  options.table_formats();
  options.exclude("--results", {"--findings"});
  options.exclude("--particles", {"--results", "--findings", "--find", "SELECTION"});
  return on_ledger([&own](const Ledger& papers, const Request& request, std::ostream& out) {
    print(out, request, list(papers, own));
    return exit_done;
  });
}

Command reproduce_command(Options& options) {
  auto& own = options.own<ReproduceOptions>();
  options.selection(own.selection);
  options.flag({"--all", "Show every row"}, own.all);
  options.set();
  options.threads();
  options.table_formats();
  return on_ledger([&own](const Ledger& papers, const Request& request, std::ostream& out) {
    own.set = request.assignments;
    return print_review(out, request, reproduce(papers, own));
  });
}

Command explain_command(Options& options) {
  auto& own = options.own<ExplainOptions>();
  options.texts(
      {"ID", "The ID of an entry or of a finding. For an entry of your own, its file and its name"},
      own.selection);
  options.threads();
  options.table_formats();
  return on_ledger([&own](const Ledger& papers, const Request& request, std::ostream& out) {
    return print_review(out, request, explain(papers, own));
  });
}

Command new_command(Options& options) {
  auto& own = options.own<NewOptions>();
  options.text(
      {.names = "FILE", .help = "It must not exist yet. - is standard output", .required = true},
      own.file);
  return on_ledger([&own](const Ledger& papers, const Request& request, std::ostream& out) {
    leave_room_for_json(own.file, request);
    if (own.file == "-") {
      out << starter_manuscript(papers, "draft");
    } else {
      print(out, request, new_manuscript(papers, own));
    }
    return exit_done;
  });
}

Command check_command(Options& options) {
  auto& own = options.own<CheckOptions>();
  options.texts(
      {.names = "FILE",
       .help = "LaTeX: a .tex file, its folder or its archive. Or a reference file with formulas, "
               "or - for standard input, and then any of its entries to check only those",
       .required = true},
      own.selection);
  options.flag({"--all", "Show the entries with no formula too"}, own.all);
  options.flag({"--explain", "Show how each verdict arises"}, own.explain);
  options.set();
  options.threads();
  options.table_formats();
  options.formats({Format::html});
  return on_ledger([&own](const Ledger& papers, const Request& request, std::ostream& out) {
    own.file = own.selection.front();
    own.selection.erase(own.selection.begin());
    own.set = request.assignments;
    if (is_paper_source(own.file)) return print_source_check(out, request, own);
    if (request.format == Format::html)
      throw InputError({"--format"},
                       "html shows the tables of a paper's LaTeX, so it needs that source");
    return print_review(out, request, check(papers, own));
  });
}

Command import_command(Options& options) {
  auto& own = options.own<ImportOptions>();
  options.text({.names = "SOURCE",
                .help = "LaTeX: a .tex file, its folder or its archive. A submission to HEPData: "
                        "its folder, its archive or one table. Or an .opt file of AmpGen",
                .required = true},
               own.source);
  options.text({"-o,--output",
                "The reference file or model file, which must not exist yet. - is standard output",
                "FILE", true},
               own.output);
  return [&own](const std::vector<Paper>& /*papers*/, const Request& request, std::ostream& out) {
    leave_room_for_json(own.output, request);
    if (is_opt_file(own.source)) {
      const bool is_printed = own.output == "-";
      const ImportResult result = import_model(own.source, is_printed ? "" : own.output);
      if (is_printed) {
        warn_of(request, result);
        out << result.text;
      } else {
        print(out, request, result);
      }
      return exit_done;
    }
    if (own.output != "-") {
      print(out, request, import_source(own));
      return exit_done;
    }
    if (is_hepdata(own.source)) {
      const HepdataImport read = import_hepdata(own);
      warn_of(request, read);
      out << read.text;
      return exit_done;
    }
    const SourceReview review = check_source({own.source});
    warn_of(request, review);
    out << to_reference_file(review);
    return exit_done;
  };
}

Command average_command(Options& options) {
  auto& own = options.own<AverageOptions>();
  auto& plot = options.own<std::optional<std::string>>();
  options.texts({"ITEM",
                 "An ID, a pattern, a reference file, or a number in quotes: '1.27 +- 0.06' or "
                 "'NAME = 1.27 +- 0.06'"},
                own.items);
  options.texts({"--correlate",
                 "The errors with this label are correlated between all items, fully or by RHO",
                 "LABEL[=RHO]"},
                own.correlate);
  options.text(
      {"--correlation", "Of the total errors: one number for all pairs, or a file with the matrix",
       "RHO|FILE"},
      own.correlation);
  options.exclude("--correlation", {"--correlate"});
  options.read({"--asymmetric",
                "What enters for an asymmetric error: the PDG's rule (the default), the side "
                "facing the average, the mean or the larger one",
                "pdg|facing|mean|larger"},
               [&own](const std::string& text) {
                 own.asymmetric =
                     static_cast<Asymmetry>(place_among("method", text, asymmetry_names()));
               });
  options.read({"--scale", "Whether a poor chi-square enlarges the error, as it does by default",
                "pdg|none"},
               [&own](const std::string& text) {
                 own.scale = place_among("scaling", text, {"pdg", "none"}) == 0;
               });
  options.text(plot_option("the items"), plot);
  options.table_formats();
  return on_ledger([&own, &plot](const Ledger& papers, const Request& request, std::ostream& out) {
    std::vector<std::string> inputs = files_among(own.items);
    inputs.push_back(own.correlation);
    if (plot) check_plot(*plot, inputs);
    const AverageResult result = average(papers, own);
    if (plot) try_output(request, [&] { write_plot(*plot, result); });
    if (const Combination& made = result.combination; request.format == Format::csv) {
      if (!made.rules.states_correlations()) request.note("the items are taken as uncorrelated");
      std::ranges::for_each(made.warnings, request.warn);
      if (!made.disagreement.empty()) request.warn(made.disagreement);
    }
    print(out, request, result);
    return exit_done;
  });
}

Command combine_command(Options& options) {
  auto& own = options.own<CombineOptions>();
  auto& plot = options.own<std::optional<std::string>>();
  options.texts(
      {.names = "SOURCE",
       .help = "A file that lists the measurements. Or two or more reference files, tables or "
               "patterns, whose entries are matched by their names",
       .required = true},
      own.sources);
  options.texts({"--correlate",
                 "The errors with this label are correlated between all values, fully or by RHO",
                 "LABEL[=RHO]"},
                own.correlate);
  options.text(
      {"--contour", "Find the regions of these two observables at 68.3 % and 95.4 %", "X,Y"},
      own.contour);
  options.text(plot_option("the contours"), plot);
  options.table_formats();
  return on_ledger([&own, &plot](const Ledger& papers, const Request& request, std::ostream& out) {
    if (plot) check_plot(*plot, own.sources);
    const CombineResult result = combine(papers, own);
    if (plot) try_output(request, [&] { write_plot(*plot, result); });
    if (const std::string poor = disagreement(result);
        request.format == Format::csv && !poor.empty())
      request.warn(poor);
    print(out, request, result);
    return exit_done;
  });
}

Command scan_command(Options& options) {
  auto& own = options.own<ScanOptions>();
  auto& plot = options.own<std::optional<std::string>>();
  auto& output = options.own<std::string>() = "-";
  options.read_each(
      {.names = "WORDS",
       .help =
           "ID LOW:HIGH [SELECTION]: the input, its range such as '30:60 deg', and the results. "
           "These are those of the input's paper by default, and may be a reference file of your "
           "own",
       .required = true},
      [&own](const std::string& word) {
        if (is_reference_file(word) || !own.range.empty()) return own.selection.push_back(word);
        (own.input.empty() ? own.input : own.range) = word;
      });
  options.whole({"--steps", "How many values the input takes; 21 by default"}, {2, 10001},
                own.steps);
  options.text(plot_option("the results"), plot);
  options.text({"-o,--output", "Write the table to this file, and not to standard output", "FILE"},
               output);
  options.threads();
  options.table_formats();
  return on_ledger(
      [&own, &plot, &output](const Ledger& papers, Request request, std::ostream& out) {
        if (own.range.empty())
          throw InputError("scan needs an ID and a range, as in: scan ID '30:60 deg'");
        check_main_output(output, files_among(own.selection));
        if (plot) check_plot(*plot, files_among(own.selection));
        if (plot) check_distinct({output, *plot});
        own.progress = request.progress;
        const Scan result = scan(papers, own);
        if (plot && result.results.size() > most_scan_panels) {
          request.warn("the plot shows the first " + std::to_string(most_scan_panels) +
                       " results; name those that it should show");
        }
        if (plot) try_output(request, [&] { write_plot(*plot, result); });
        if (request.format == Format::text) request.format = Format::csv;
        for (const Convention* convention : result.conventions) {
          if (request.format == Format::csv) request.note("convention: " + convention->statement());
        }
        write_main_output(output, out, [&](std::ostream& file) { print(file, request, result); });
        return exit_done;
      });
}

Command cite_command(Options& options) {
  auto& own = options.own<CiteOptions>();
  options.selection(own.selection);
  options.threads();
  options.formats({Format::bibtex});
  options.table_formats();
  return on_ledger([&own](const Ledger& papers, const Request& request, std::ostream& out) {
    const Citation citation = cite(papers, own);
    if (request.format == Format::text || request.format == Format::bibtex) {
      warn_of(request, citation);
      out << to_bibtex(citation);
    } else {
      print(out, request, citation);
    }
    return exit_done;
  });
}

Command export_command(Options& options) {
  auto& own = options.own<ExportOptions>();
  options.selection(own.selection);
  options.text({"--hepdata", "A new or empty folder for the submission", "DIR", true}, own.hepdata);
  options.threads();
  return on_ledger([&own](const Ledger& papers, const Request& request, std::ostream& out) {
    print(out, request, export_hepdata(papers, own));
    return exit_done;
  });
}

}  // namespace recharm::cli
