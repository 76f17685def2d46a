/// \file
/// The kinds of page. Each writes Markdown for Doxygen, and adds to the search.
#pragma once

#include "lib/verdicts/reports/summary.h"
#include "tools/site/site.h"

namespace recharm::site {

void draw_figures(Site& site);
/// From a validation test, whose `///` lines are prose.
void write_result_page(Site& site, const ResultPage& result);
/// With the pages of its results.
void write_paper_page(Site& site, const Summary& summary);
void write_findings_page(Site& site);
void write_front_page(Site& site);
void write_manual(Site& site);
/// Last, since it checks that every work has been cited.
void write_bibliography(Site& site);

/// What the front page and the page of a paper lead with.
std::string at_a_glance(const Site& site, const Summary& summary);
std::string badge(Verdict verdict);
std::string citation(const Work& work);

}  // namespace recharm::site
