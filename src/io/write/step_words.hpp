// The phrases from which a step's sentence is made.
#pragma once

#include <string>
#include <string_view>
#include <sudoku/grid.hpp>
#include <vector>

#include "io/write/step_text.hpp"
#include "model/sentence.hpp"

namespace sudoku::io {

class StepWords {
 public:
  explicit StepWords(Notation notation) : notation_(notation) {}

  /// "rows 2 and 6", or "row 2 and box 4".
  static std::string units(const std::vector<Unit>& units);
  static std::string units(const std::vector<MarkGroup>& groups);

  std::string digit(Digit digit) const { return spell(digit, notation_.symbols); }
  /// "2, 5 and 7".
  std::string digits(const std::vector<PencilMark>& marks, std::string_view last = " and ") const;
  std::string cell(Cell cell) const { return name_of(notation_.geometry, cell); }
  /// "r1c2, r1c3 and r4c2".
  std::string cells(const std::vector<Cell>& cells, std::string_view last = " and ") const;
  std::string cells(const std::vector<PencilMark>& marks, std::string_view last = " and ") const;
  /// "r1c2 (3/5) and r4c2 (3/7)", for groups that are cells. One that has every digit shows none.
  std::string cells_with_digits(const std::vector<MarkGroup>& groups) const;
  /// "r1c2 is 5" or "r1c2 is not 5".
  std::string fact(Fact fact) const;
  /// "r1c2 + r1c3 - r2c1 = 7".
  std::string equation(const Equation& equation) const;
  /// How it is known, and what it leaves for its open cells.
  std::string sum(const Sum& sum) const;
  /// "remove 5 from r4c1, r9c8", or "place 5 in r4c7".
  std::string conclusion(const Step& step) const;

 private:
  Notation notation_;
};

/// One short chain fits the step's own line. Otherwise each short chain gets an indented line under
/// it, and so does each link of a long one.
std::vector<std::string> lines_of_chains(Notation notation, const Step& step);

}  // namespace sudoku::io
