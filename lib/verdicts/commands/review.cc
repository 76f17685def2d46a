#include "lib/verdicts/commands/review.h"

#include <utility>

namespace recharm {
namespace {

Review judged(Review review, const std::vector<std::string>& set) {
  if (!set.empty()) {
    const auto with_paper = [&](const std::string& one) { return review.qualified(one); };
    review.before = review.ledger;
    review.ledger = std::make_shared<Ledger>(what_if(*review.before, transformed(set, with_paper)));
  }
  review.reproduction = review.judge(*review.ledger);
  if (review.own_papers.empty() || !set.empty()) return review;
  for (const FieldAssessment* field : review.reproduction.fields()) {
    if (review.reproduction.is_unexplained(*field))
      review.hints[field->field] = hint_for(*review.ledger, *field);
  }
  return review;
}

}  // namespace

Review reproduce(const Ledger& papers, const ReproduceOptions& options) {
  Review review{{papers, options.selection}};
  review.all = options.all;
  return judged(std::move(review), options.set);
}

Review check(const Ledger& papers, const CheckOptions& options) {
  if (options.explain && !options.set.empty())
    throw InputError(option("explain") + " excludes " + option("set"));
  std::vector<std::string> words = options.selection;
  words.insert(words.begin(), options.file);
  Review review{{papers, words, /*first_is_file=*/true}};
  review.all = options.all;
  review.explain = options.explain;
  return judged(std::move(review), options.set);
}

Review explain(const Ledger& papers, const ExplainOptions& options) {
  if (options.selection.empty()) throw InputError("explain needs an ID; 'list' shows them");
  Review review{{papers, options.selection}};
  review.explain = true;
  return judged(std::move(review), {});
}

}  // namespace recharm
