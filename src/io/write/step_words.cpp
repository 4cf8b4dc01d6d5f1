#include "io/write/step_words.hpp"

#include <algorithm>

#include "model/sorted.hpp"

namespace sudoku::io {

std::string StepWords::digits(const std::vector<PencilMark>& marks, std::string_view last) const {
  std::vector<std::string> names;
  for (const Digit each : digits_of(marks)) names.push_back(digit(each));
  return in_a_series(names, last);
}

std::string StepWords::units(const std::vector<Unit>& units) {
  const UnitKind kind = units.front().kind;
  const bool is_plural =
      units.size() > 1 && kind != UnitKind::diagonal &&
      std::all_of(units.begin(), units.end(), [&](Unit unit) { return unit.kind == kind; });
  std::vector<std::string> names;
  names.reserve(units.size());
  for (const Unit unit : units)
    names.push_back(is_plural ? std::to_string(unit.index + 1) : name_of(unit));
  if (!is_plural) return in_a_series(names);
  return plural_of(kind) + ' ' + in_a_series(names);
}

std::string StepWords::units(const std::vector<MarkGroup>& groups) {
  std::vector<Unit> theirs;
  theirs.reserve(groups.size());
  for (const MarkGroup& group : groups) theirs.push_back(*group.unit);
  return units(theirs);
}

std::string StepWords::cells(const std::vector<Cell>& cells, std::string_view last) const {
  std::vector<std::string> names;
  names.reserve(cells.size());
  for (const Cell each : cells) names.push_back(cell(each));
  return in_a_series(names, last);
}

std::string StepWords::cells(const std::vector<PencilMark>& marks, std::string_view last) const {
  return cells(cells_of(marks), last);
}

std::string StepWords::cells_with_digits(const std::vector<MarkGroup>& groups) const {
  std::vector<std::string> names;
  for (const MarkGroup& group : groups) {
    std::string& name = names.emplace_back(cell(group.marks.front().cell));
    if (group.marks.size() == notation_.geometry.side()) continue;
    name += " (";
    for (const PencilMark& mark : group.marks) name += digit(mark.digit) + '/';
    name.back() = ')';
  }
  return in_a_series(names);
}

std::string StepWords::fact(Fact fact) const {
  return cell(fact.mark.cell) + (fact.holds ? " is " : " is not ") + digit(fact.mark.digit);
}

std::string StepWords::equation(const Equation& equation) const {
  std::string text;
  for (const Cell each : equation.added) text += (text.empty() ? "" : " + ") + cell(each);
  for (const Cell each : equation.subtracted) text += " - " + cell(each);
  return text + " = " + std::to_string(equation.total);
}

std::string StepWords::sum(const Sum& sum) const {
  const auto& [added, subtracted, total] = sum.whole;
  std::string text;
  if (sum.area.empty()) {
    text = name_of(notation_.geometry, Cage{added}) + " adds up to " + std::to_string(total);
  } else {
    const unsigned side = notation_.geometry.side();
    const auto of_units = static_cast<int>(sum.area.size() * side * (side + 1) / 2);
    const bool is_one = sum.area.size() == 1;
    text = units(sum.area) + (is_one ? " adds" : " add") + " up to " + std::to_string(of_units) +
           " and the cages inside";
    if (!sum.reaching_out.empty()) {
      text += (sum.reaching_out.size() == 1 ? ", with the one at " : ", with those at ") +
              cells(sum.reaching_out) + ',';
    }
    const bool is_turned = !is_among(sum.open.added.front(), added);
    text += " to " + std::to_string(of_units - total) + ", hence " +
            equation(is_turned ? Equation{subtracted, added, -total} : sum.whole);
  }
  const bool has_placed_digits =
      sum.open.added.size() + sum.open.subtracted.size() < added.size() + subtracted.size();
  return has_placed_digits ? text + ", which leaves " + equation(sum.open) : text;
}

std::string StepWords::conclusion(const Step& step) const {
  if (step.placement) {
    return "place " + digit(step.placement->digit) + " in " + cell(step.placement->cell);
  }
  // Digits that leave the same cells are named together.
  std::vector<std::vector<PencilMark>> batches;
  for (const Digit removed : digits_of(step.removals)) {
    std::vector<PencilMark> marks = step.removals;
    std::erase_if(marks, [&](const PencilMark& mark) { return mark.digit != removed; });
    auto batch = std::find_if(
        batches.begin(), batches.end(),
        [&](const std::vector<PencilMark>& other) { return cells_of(other) == cells_of(marks); });
    if (batch == batches.end()) batch = batches.emplace(batch);
    batch->insert(batch->end(), marks.begin(), marks.end());
  }
  std::string text;
  for (const std::vector<PencilMark>& batch : batches) {
    text += text.empty() ? "remove " : "; ";
    text += digits(batch) + " from " + cells(batch, ", ");
  }
  return text;
}

}  // namespace sudoku::io
