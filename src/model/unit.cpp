#include "model/unit.hpp"

#include <algorithm>

namespace sudoku::inline model {

std::string name_of(UnitKind kind) {
  constexpr std::array names{"row",    "column",   "box",    "cell",
                             "region", "diagonal", "window", "disjoint group"};
  return names[static_cast<std::size_t>(kind)];
}

std::string plural_of(UnitKind kind) {
  return name_of(kind) + (kind == UnitKind::box ? "es" : "s");
}

std::string name_of(Unit unit) {
  if (unit.kind == UnitKind::diagonal)
    return unit.index == 0 ? "the falling diagonal" : "the rising diagonal";
  return name_of(unit.kind) + ' ' + std::to_string(unit.index + 1);
}

std::string name_of(Geometry geometry, Cell cell) {
  return 'r' + std::to_string(geometry.row_of(cell) + 1) + 'c' +
         std::to_string(geometry.column_of(cell) + 1);
}

std::string name_of(Geometry geometry, const Cage& cage) {
  return "the cage at " +
         name_of(geometry, *std::min_element(cage.cells.begin(), cage.cells.end()));
}

}  // namespace sudoku::inline model
