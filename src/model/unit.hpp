// Rows, columns, boxes and their like: the groups of cells that hold each digit once.
#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <sudoku/grid.hpp>
#include <sudoku/rules.hpp>

namespace sudoku::inline model {

inline constexpr Geometry nine_by_nine{3, 3};

/// The squarest boxes for a side that are at least as wide as they are tall.
constexpr Geometry squarest_boxes(unsigned side) {
  unsigned rows = 1;
  for (unsigned divisor = 2; divisor * divisor <= side; ++divisor) {
    if (side % divisor == 0) rows = divisor;
  }
  return {rows, side / rows};
}

/// Where candidates are grouped, a cell is a fourth kind: it too takes exactly one of them. The
/// kinds after it belong to other rules, and `Constraints` knows their cells.
enum class UnitKind : std::uint8_t { row, column, box, cell, region, diagonal, window, group };

/// The kinds that a `Unit` has under the standard rules.
inline constexpr std::array unit_kinds{UnitKind::row, UnitKind::column, UnitKind::box};

struct Unit {
  UnitKind kind;
  unsigned index;

  bool operator==(const Unit&) const = default;
};

/// A standard unit's cell at `position`, in reading order.
constexpr Cell cell_of(Geometry geometry, Unit unit, unsigned position) {
  if (unit.kind == UnitKind::row) return geometry.cell_at(unit.index, position);
  if (unit.kind == UnitKind::column) return geometry.cell_at(position, unit.index);
  const unsigned rows = geometry.box_rows();
  const unsigned columns = geometry.box_columns();
  return geometry.cell_at(unit.index / rows * rows + position / columns,
                          unit.index % rows * columns + position % columns);
}

constexpr Unit unit_of(Geometry geometry, UnitKind kind, Cell cell) {
  if (kind == UnitKind::row) return {kind, geometry.row_of(cell)};
  if (kind == UnitKind::column) return {kind, geometry.column_of(cell)};
  return {kind, geometry.box_of(cell)};
}

/// A cell's row, column and box. Rows are numbered first, then columns, then boxes.
using UnitNumbers = std::array<unsigned, 3>;

/// Calls `visit(cell, units)` for each cell in reading order.
template <class Visit>
void for_each_cell(Geometry geometry, Visit visit) {
  const unsigned side = geometry.side();
  Cell cell = 0;
  for (unsigned row = 0; row < side; ++row) {
    unsigned box = geometry.box_at(row, 0);
    for (unsigned column = 0; column < side; ++box) {
      for (const unsigned end = column + geometry.box_columns(); column < end; ++column) {
        visit(cell++, UnitNumbers{row, side + column, 2 * side + box});
      }
    }
  }
}

/// "row", "column", "box" and so on.
std::string name_of(UnitKind kind);
std::string plural_of(UnitKind kind);
/// "row 3", counted from 1; or "the falling diagonal".
std::string name_of(Unit unit);
/// "r4c7", counted from 1.
std::string name_of(Geometry geometry, Cell cell);
/// "the cage at r4c7", by its first cell in reading order.
std::string name_of(Geometry geometry, const Cage& cage);

}  // namespace sudoku::inline model
