#include "io/write/step_text.hpp"

#include <utility>
#include <vector>

#include "io/write/step_words.hpp"
#include "model/sorted.hpp"

namespace sudoku::io {
namespace {

/// Says why a step's conclusion follows.
class StepReason : private StepWords {
 public:
  StepReason(Notation notation, const Step& step)
      : StepWords(notation), step_(step), bases_(step.bases), marks_(marks_of(step.bases)) {}

  std::string text() const {
    if (!step_.deadly.empty()) return deadly_pattern() + "; " + way_out();
    if (step_.sum) return sum(*step_.sum) + ways_to_make_sum();
    switch (step_.technique) {
      case Technique::leftovers: return leftovers();
      case Technique::common_peer:
        return places(bases_.front()) + ", which all see " + cells(step_.removals);
      case Technique::locked_non_consecutive:
        return places(bases_.front()) + ", which are all beside " + cells(step_.removals);
      case Technique::non_consecutive_cell:
        return cells(marks_) + " is " + digits(marks_, " or ") +
               ", and a cell beside it must differ from it by 2 or more";
      case Technique::last_cell: return units(bases_) + " lacks only " + digits(marks_);
      case Technique::hidden_single:
        return "in " + units(bases_) + ", " + digits(marks_) + " fits in only one cell";
      case Technique::naked_single: return cells(marks_) + " has only one digit left";
      case Technique::direct_pointing:
      case Technique::direct_claiming:
      case Technique::direct_hidden_pair:
      case Technique::direct_hidden_triple: return direct();
      case Technique::skyscraper:
      case Technique::two_string_kite:
      case Technique::turbot_fish:
      case Technique::grouped_turbot_fish:
      case Technique::three_strong_links:
      case Technique::four_strong_links: return strong_links();
      case Technique::xy_wing:
      case Technique::xyz_wing: return pivot_wing();
      case Technique::wxyz_wing:
      case Technique::vwxyz_wing: return set_wing();
      case Technique::aligned_pair_exclusion: return exclusion(2);
      case Technique::aligned_triple_exclusion: return exclusion(3);
      default: return covered(bases_);
    }
  }

 private:
  using Groups = std::vector<MarkGroup>;

  Groups all_but_last_base() const { return {bases_.begin(), bases_.end() - 1}; }

  std::string places(const MarkGroup& group) const {
    return "in " + name_of(*group.unit) + ", " + digits(group.marks) + " fits only in " +
           cells(group.marks);
  }

  std::string one_alternative() const {
    return cells(step_.alternatives, " or ") + " is " + digits(step_.alternatives, " or ");
  }

  /// Sets, fish, pointing and claiming.
  std::string covered(const Groups& bases) const {
    const std::vector<PencilMark> marks = marks_of(bases);
    if (!bases.front().unit) {
      return "in " + name_of(*step_.covers.front().unit) + ", " + cells(marks) + " hold only " +
             digits(marks);
    }
    if (!step_.covers.front().unit) {
      return "in " + name_of(*bases.front().unit) + ", " + digits(marks) + " fit only in " +
             cells(marks);
    }
    return "in " + units(bases) + ", " + digits(marks) + " fits only in " + units(step_.covers);
  }

  std::string direct() const {
    return covered(all_but_last_base()) + ", which leaves one cell for " +
           digits(bases_.back().marks) + " in " + name_of(*bases_.back().unit);
  }

  std::string strong_links() const {
    std::string text;
    for (const MarkGroup& base : bases_) text += places(base) + "; ";
    text += units(step_.covers) + (step_.covers.size() == 1 ? " takes" : " each take");
    return text + " only one of them, which means that " + one_alternative();
  }

  std::string pivot_wing() const {
    return "whichever digit " + cells_with_digits({bases_.back()}) + " takes, " +
           (step_.technique == Technique::xyz_wing ? "it or one of " : "one of ") +
           cells_with_digits(all_but_last_base()) + " is " + digits(step_.alternatives);
  }

  std::string set_wing() const {
    const std::string text = cells_with_digits(bases_) + " need " + std::to_string(bases_.size()) +
                             " digits from " + digits(marks_);
    if (step_.argument == Argument::doubly_linked) {
      return text + ", and none can repeat there, which means that they use them all";
    }
    return text + ", and only " + digits(step_.alternatives) +
           " can repeat there, which means that " + one_alternative();
  }

  std::string removed_marks() const {
    std::vector<std::string> facts;
    for (const PencilMark& mark : step_.removals)
      facts.push_back(digit(mark.digit) + " in " + cell(mark.cell));
    return in_a_series(facts, " or ");
  }

  std::string exclusion(std::ptrdiff_t size) const {
    return "every way to fill " + cells_with_digits({bases_.begin(), bases_.begin() + size}) +
           " with " + removed_marks() +
           " repeats a digit in a unit or leaves no digit for one of " +
           cells_with_digits({bases_.begin() + size, bases_.end()});
  }

  /// "1+2+4 or 1+3+3", or "9-5".
  std::string combinations() const {
    std::vector<std::string> ways;
    for (const std::vector<Digit>& way : step_.combinations) {
      std::string& text = ways.emplace_back(digit(way.front()));
      for (std::size_t i = 1; i < way.size(); ++i)
        text += (i < step_.sum->open.added.size() ? '+' : '-') + digit(way[i]);
    }
    return in_a_series(ways, " or ");
  }

  /// Nothing for a sum with one open cell.
  std::string ways_to_make_sum() const {
    if (bases_.empty()) return "";
    if (step_.technique == Technique::cage_combinations) {
      return "; of the digits that its cells have, " +
             (step_.combinations.empty()
                  ? "no set that makes this has " + digits(step_.removals, " or ")
                  : "only " + combinations() + " makes this");
    }
    const bool is_locked = bases_.front().unit.has_value();
    const bool is_needed = !step_.alternatives.empty();
    const std::string own = cells_with_digits({bases_.begin() + (is_locked ? 1 : 0), bases_.end()});
    const std::string text =
        is_locked ? "; " + places(bases_.front()) + "; with that digit, " : "; ";
    if (!step_.combinations.empty()) {
      return text + own + " can only be " + combinations() +
             (is_needed ? ", which means that " + one_alternative() : "");
    }
    if (is_needed) return text + "every way to fill " + own + " has " + digits(step_.alternatives);
    return text + "no way to fill " + own + " has " + removed_marks();
  }

  std::string leftovers() const {
    const auto& [lines, regions, of_lines, of_regions] = *step_.leftovers;
    const std::string text = units(lines) + (lines.size() == 1 ? " has" : " have") +
                             " the same digits as " + units(regions) + ", and hence " +
                             cells(of_lines) + " the same as " + cells(of_regions) + "; ";
    const bool is_needed = !step_.alternatives.empty();
    const Cell concluded = (is_needed ? step_.alternatives : step_.removals).front().cell;
    const std::string others = is_among(concluded, of_lines) ? "the latter" : "the former";
    if (!is_needed) return text + others + " cannot hold " + digits(step_.removals, " or ");
    return text + digits(step_.alternatives) + " stands in " + others + ", which means that " +
           one_alternative();
  }

  std::string deadly_pattern() const {
    if (step_.technique == Technique::bivalue_universal_grave) {
      return "without " + digits(step_.alternatives) + " in " + cells(step_.alternatives) +
             ", every cell would have two digits and every digit two places in each unit, which "
             "never gives just one solution";
    }
    return "if " + cells(step_.deadly) + " held only " + digits(step_.deadly) +
           ", swapping them would give a second solution";
  }

  std::string way_out() const {
    std::string text = "hence " + one_alternative();
    switch (step_.argument) {
      case Argument::naked_set:
        return text + ", which makes a naked set in " + name_of(*step_.covers.front().unit) +
               " with " + cells_with_digits(bases_);
      case Argument::hidden_set:
        return text + ", which in " + name_of(*bases_.front().unit) + " leaves " + digits(marks_) +
               " just enough cells among " + cells(marks_);
      case Argument::locked_digit: return text + ", and " + places(bases_.front());
      default: return text;
    }
  }

  const Step& step_;
  const Groups& bases_;
  std::vector<PencilMark> marks_;  ///< of the bases
};

}  // namespace

std::vector<std::string> lines_of(Notation notation, const Step& step) {
  if (!step.chains.empty()) return lines_of_chains(notation, step);
  return {std::string(step.name) + ": " + StepReason(notation, step).text() + ", so " +
          StepWords(notation).conclusion(step)};
}

std::string describe(Notation notation, const Step& step) {
  std::string text;
  for (const std::string& line : lines_of(notation, step)) {
    if (!text.empty()) text += text.ends_with('.') || text.ends_with(':') ? " " : ". ";
    text += line.substr(line.find_first_not_of(' '));
  }
  return text;
}

std::vector<std::string> lines_of(Notation notation, const Explained& explained) {
  std::vector<std::string> lines;
  for (const Step& step : explained.steps) {
    for (std::string& line : lines_of(notation, step)) lines.push_back(std::move(line));
  }
  if (explained.beyond_techniques)
    lines.emplace_back("No known technique goes further: from here it takes trial and error");
  if (lines.empty()) lines.emplace_back("The grid is already full");
  return lines;
}

std::vector<std::string> lines_of(Notation notation, const Nudge& nudge) {
  std::vector<std::string> places;
  for (const Unit unit : nudge.units) places.push_back(name_of(unit));
  for (const Cell cell : nudge.cells) places.push_back(name_of(notation.geometry, cell));
  return {std::string(nudge.technique) + ": look at " + in_a_series(places)};
}

std::vector<std::string> lines_of(Notation notation, const Mistaken& mistaken, const Grid& givens) {
  const StepWords words(notation);
  std::vector<std::string> lines;
  for (const auto& [kind, cell, digit] : mistaken.mistakes) {
    const bool is_in_marks = kind == Mistake::Kind::lost_mark;
    std::string& line = lines.emplace_back("Mistake: ");
    if (!digit) {
      line += (is_in_marks ? "look again at the marks of " : "look again at ") + words.cell(cell);
      continue;
    }
    line += words.fact({{cell, *digit}, is_in_marks});
    if (is_in_marks) line += ", which its marks have lost";
    if (kind == Mistake::Kind::changed_given) line += "; the given is " + words.digit(givens[cell]);
  }
  return lines;
}

}  // namespace sudoku::io
