#include "lib/verdicts/relations/misses.h"

#include <algorithm>
#include <utility>

#include "lib/base/io/text.h"
#include "lib/base/io/transformed.h"

namespace recharm::relations {
namespace {

class MissJudge {
 public:
  MissJudge(const Found& found, const View& view, const Miss& miss, Term term)
      : found_(found),
        view_(view),
        miss_(miss),
        slot_(miss.slot),
        support_(miss.support),
        reading_(*miss.support.reading),
        table_(found.paper().tables[slot_.cross->table]),
        printed_(found.numeral(slot_.id)),
        term_(std::move(term)),
        parts_(parts_of(found, reading_, slot_, false)),
        sizes_(transformed(parts_, [](const Term& part) { return abs(part); })),
        is_typo_(is_one_digit_off(term_, printed_)) {}

  std::string excuse() const {
    if (is_past_any_correlation() && !mentions(table_.caption, {"not shown", "not listed"}))
      return "";
    if (caption_disowns_it()) return "the caption says that the parts need not add up to it";
    const auto is_unread = [&](std::size_t line) {
      const latex::Cell& cell = *slot_.cross->cells[line];
      return !cell.number && std::ranges::any_of(cell.text, is_digit);
    };
    if (std::ranges::any_of(reading_.lines, is_unread)) return "one of its parts could not be read";
    if (needs_commented_row()) return "it follows only with a row that is commented out";
    if (is_scaled_from_neighbour()) return "it follows from the rounded total beside it";
    const bool is_mean_or_product = reading_.kind() == Kind::average ||
                                    reading_.operation == Operation::product ||
                                    (role() == Role::average && !adds_squares());
    if (is_mean_or_product) return is_slip_of_mean_or_product() ? "" : unknown;
    if (is_error()) {
      // Errors that add linearly do so only roughly, since no correlation is complete.
      if (reading_.operation == Operation::sum_of_sizes && relative_miss() < 0.3) return unknown;
      if (!(is_witnessed() && miss_.is_beside_slip) &&
          !(is_typo_ && (is_witnessed() || miss_.has_peer)))
        return "it follows only if the errors of its parts are correlated";
    }
    if (std::string reason = adds_squares() ? excuse_of_squares() : ""; !reason.empty())
      return reason;
    if (!adds_squares() && may_be_no_sum()) return unknown;
    // Which rows count as alternatives is only inferred.
    if (reading_.largest_from != SIZE_MAX && !is_below_a_part() &&
        !(is_typo_ && (relative_miss() >= 0.01 || typo_evidence(term_, printed_) > 1)))
      return unknown;
    return (is_witnessed() ? is_witnessed_slip() : is_lone_slip()) ? "" : unknown;
  }

 private:
  static constexpr const char* unknown =
      "it does not follow, and nothing shows how the authors made it";

  const std::string& label() const { return view_.lines[miss_.line].label; }
  Role role() const { return role_of(label()); }
  bool is_error() const { return slot_.error != Slot::value; }
  bool adds_squares() const { return reading_.operation == Operation::quadrature || is_error(); }
  bool is_witnessed() const { return support_.is_witnessed() || support_.is_certain(); }
  double size() const { return std::abs(printed_.value); }
  bool is_raised() const { return size() > std::abs(term_.value); }
  bool is_below_a_part() const { return size() + printed_.half_unit < largest(sizes_).low; }
  double relative_miss() const {
    return std::abs(printed_.value - term_.value) / std::max(size(), std::abs(term_.value));
  }

  // As the result of a fit of its own would be.
  bool is_within_its_error() const {
    const Printed& cell = *slot_.cross->at(miss_.line);
    return !is_error() && cell.value && !cell.errors.empty() &&
           std::abs(printed_.value - term_.value) < found_.numeral(cell.errors[0].up).value;
  }

  bool caption_disowns_it() const {
    // Correlations that the other cells do not show cannot be large in this one.
    const bool is_blatant =
        is_typo_ && (reading_.operation == Operation::sum && !is_error()
                         ? support_.held >= 2 && is_witnessed() && !is_within_its_error()
                         : support_.is_all_but_unanimous() && relative_miss() > 0.25);
    const std::string& caption = table_.caption;
    // A remark on sums in quadrature is none on the plain sum of yields.
    const bool denies_adding =
        (adds_squares() || !mentions(caption, {"quadrat"})) &&
        mentions(caption, {"not necessarily", "not add", "not sum", "not equal", "not simply",
                           "not the sum", "not the quadrat", "differ from the"});
    return !is_blatant && !mentions(caption, {"rounding"}) &&
           (denies_adding ||
            mentions(caption, {"not shown", "not listed", "only the", "dominant", "separate fit",
                               "simultaneous", "combined fit", "independent fit", "interference",
                               "overlap", "more than one"}));
  }

  bool needs_commented_row() const {
    if (!view_.lines_are_rows || is_error()) return false;
    const std::size_t last = std::min(
        view_.lines[std::max(miss_.line, reading_.lines.back())].index, table_.rows.size() - 1);
    const auto holds_with = [&](const Terms& parts) {
      return holds(reading_.operation == Operation::sum ? sum(parts) : quadrature(parts), printed_);
    };
    Terms more{term_};
    for (std::size_t row = view_.lines[reading_.lines.front()].index; row <= last; ++row) {
      for (const std::vector<double>& values : table_.rows[row].commented) {
        if (slot_.cross->index >= values.size()) continue;
        more.emplace_back(values[slot_.cross->index], false);
        if (holds_with({term_, more.back()}) || holds_with(more)) return true;
      }
    }
    return false;
  }

  // A column may give the one before it in other units, and its total too, after that was rounded.
  bool is_scaled_from_neighbour() const {
    if (is_error() || slot_.cross == view_.crosses.data() || parts_.size() < 3) return false;
    const Cross& neighbour = *std::prev(slot_.cross);
    const Printed* cell = neighbour.at(miss_.line);
    if (cell == nullptr || !cell->value) return false;
    const Slot other{*cell->value, &neighbour, Slot::value, 0, cell->exponent};
    const Terms sources = parts_of(found_, reading_, other, false);
    if (sources.size() != parts_.size()) return false;
    const auto most = std::ranges::max_element(sizes_, {}, &Term::value) - sizes_.begin();
    const Term scale = parts_[most] / sources[most];
    const auto is_scaled = [&](const Term& part, const Term& source) {
      const Term scaled = scale * source;
      return scaled.low <= part.high && part.low <= scaled.high;
    };
    const Term scaled_total = found_.numeral(other.id).value * scale;
    const bool is_moved_by_rounding =
        scaled_total.value < term_.low || scaled_total.value > term_.high;
    return is_moved_by_rounding && holds(scaled_total, printed_) &&
           std::abs(scale.value - 1) > 0.5 && std::ranges::equal(parts_, sources, is_scaled);
  }

  // No weights put a mean outside its parts.
  bool is_slip_of_mean_or_product() const {
    const bool is_outside = reading_.kind() == Kind::average && miss_.has_held_error &&
                            !may_be_mean(parts_, printed_) && !is_within_its_error();
    return is_typo_ &&
           (is_outside || (support_.is_certain() && support_.held >= 4 * support_.missed));
  }

  // No correlation makes an error larger than the linear sum of its parts. A source that is not
  // listed could, unless the cell has another error for it.
  bool is_past_any_correlation() const {
    const double linear = sum(sizes_).high;
    return slot_.error >= 0 && reading_.operation == Operation::sum && is_typo_ &&
           support_.missed <= (size() > 3 * linear ? 2U : 1U) &&
           size() - printed_.half_unit > (miss_.has_held_error ? 1 : 1.5) * linear;
  }

  std::string excuse_of_squares() const {
    const std::string caption = replaced(lower_case(view_.context), "uncorrelat", "");
    if (is_raised() && size() - printed_.half_unit <= sum(sizes_).high &&
        reading_.operation != Operation::sum_of_sizes &&
        (mentions(caption, {"correlated", "linear"}) ||
         mentions(table_.surroundings,
                  {"added linearly", "summed linearly", "linear sum", "fully correlated"})))
      return "the paper says that parts are correlated or added linearly, which could give it";
    if (is_error() && !miss_.is_beside_slip &&
        mentions(caption, {"post-fit", "postfit", "after the fit", "correlat"}))
      return "the errors of its parts come from one fit, and may be correlated";
    if (mentions(caption, {"correlat"}) && !(is_typo_ && is_witnessed()))
      return "the caption speaks of correlations";
    if (is_raised() && gap(term_, printed_) <= 0.5 && support_.held < 3)
      return "it follows if it was rounded upwards";
    return "";
  }

  // A column of ratios or of relative changes may stand among those of counts.
  bool may_be_no_sum() const {
    const std::string& head = slot_.cross->label;
    if (names_union(label()) && role() != Role::total && is_within_its_error()) return true;
    // A mean would have another error.
    if (miss_.has_held_error && is_witnessed()) return false;
    if (mentions(head, {"effic", "ε", "purity", "ratio", "mean", "accept"})) return true;
    return may_be_mean(parts_, printed_) && mentions(head, {"%", "diff", "change", "relative"}) &&
           typo_evidence(term_, printed_) < 3;
  }

  bool is_lone_slip() const {
    if (label() == unnamed_total && !says_quadrature(found_, view_, miss_.line, slot_))
      return false;
    if (!adds_squares() && mentions(view_.context, {"fit fraction"})) return false;
    const bool is_lone = support_.missed <= std::max<std::size_t>(support_.held, 1);
    // Parts that are counted twice could only put it lower.
    if (reading_.operation == Operation::quadrature && is_lone && slot_.side == 0 && is_raised() &&
        says_quadrature(found_, view_, miss_.line, slot_) && reading_.penalty <= 0.01 &&
        reading_.lines.size() == miss_.line && relative_miss() < 0.3)
      return true;
    if (!is_telling_typo(reading_, term_, printed_)) return false;
    const double of_typo = typo_evidence(term_, printed_) - reading_.penalty;
    if (role() != Role::total && support_.held == 0) return miss_.has_held_error && of_typo > 2;
    // Among many misses, one is a digit off by chance.
    if (role() == Role::total && support_.missed <= 2 &&
        (miss_.has_held_error || miss_.has_peer ||
         (of_typo > 3 && reading_.lines.back() < miss_.line)))
      return true;
    const bool is_usual_total = support_.held > 0 || (view_.lines_are_rows && parts_.size() >= 3 &&
                                                      reading_.lines.back() < miss_.line);
    return is_lone && is_usual_total && (adds_squares() || !is_below_a_part());
  }

  bool is_witnessed_slip() const {
    if (!adds_squares() && miss_.has_held_error && (is_typo_ || support_.is_certain())) return true;
    if (!adds_squares() && is_below_a_part())
      return is_typo_ && (support_.is_all_but_unanimous() || typo_evidence(term_, printed_) > 3 ||
                          (support_.missed == 1 && printed_.meaning.size() > 2));
    const double ratio = printed_.value / term_.value;
    const bool has_point_shifted =
        std::abs(ratio / 10 - 1) < 0.005 || std::abs(ratio * 10 - 1) < 0.005;
    // Among numbers of one or two digits, a small slip is a large part of the number.
    const bool is_near = relative_miss() < 0.3 || (support_.held >= 3 && gap(term_, printed_) < 5);
    return is_typo_ || has_point_shifted || is_near ||
           (support_.is_certain() && (adds_squares() ? is_below_a_part() : term_.value == 0));
  }

  const Found& found_;
  const View& view_;
  const Miss& miss_;
  const Slot& slot_;
  const Support& support_;
  const Reading& reading_;
  const latex::Table& table_;
  const Numeral& printed_;
  Term term_;
  Terms parts_;
  Terms sizes_;
  bool is_typo_;
};

}  // namespace

bool is_telling_typo(const Reading& reading, const Term& term, const Numeral& printed) {
  return is_one_digit_off(term, printed) &&
         (reading.penalty <= 0.01 || evidence(term, printed) > reading.penalty + 4 ||
          typo_evidence(term, printed) > reading.penalty + 2);
}

bool may_be_mean(const Terms& parts, const Numeral& printed) {
  return std::ranges::any_of(parts, [&](const Term& x) { return x.low <= printed.value; }) &&
         std::ranges::any_of(parts, [&](const Term& x) { return x.high >= printed.value; });
}

bool says_quadrature(const Found& found, const View& view, std::size_t line, const Slot& slot) {
  return mentions(found.paper().tables[slot.cross->table].caption + view.lines[line].label,
                  {"quadrat"});
}

std::string excuse_for(const Found& found, const View& view, const Miss& miss) {
  const Reading* reading = miss.support.reading;
  const std::optional<Term> term =
      reading != nullptr ? total_of(found, *reading, miss.slot, false) : std::nullopt;
  return term && !parts_of(found, *reading, miss.slot, false).empty()
             ? MissJudge(found, view, miss, *term).excuse()
             : "no reading of the table gives it, and nothing shows what the authors did";
}

}  // namespace recharm::relations
