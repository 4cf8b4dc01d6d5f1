// The placed options as bit sets, laid out so that all of an item's options are judged at once.
#pragma once

#include <array>
#include <vector>

#include "engines/anneal/layout.hpp"
#include "platform/huge_pages.hpp"
#include "platform/target.hpp"

namespace sudoku::inline engines::anneal {

template <std::size_t Words>
class Occupancy {
 public:
  using Set = BitSet<Words>;

  [[gnu::cold]] explicit Occupancy(const ItemMap& map)
      : bands_(fill_on_huge_pages<InChute>(map.geometry().box_columns() * stride)),
        stacks_(fill_on_huge_pages<InChute>(map.geometry().box_rows() * stride)) {
    const unsigned height = map.geometry().box_rows();
    const unsigned width = map.geometry().box_columns();
    for (unsigned line = 0; line < map.geometry().side(); ++line) {
      for (unsigned i = 0; i < height; ++i) {
        row_masks_[line].neighbours.insert(map.band_of(line) * height + i);
        column_masks_[line].spots.insert(map.spot_at(i, line));
      }
      for (unsigned i = 0; i < width; ++i) {
        column_masks_[line].neighbours.insert(map.stack_of(line) * width + i);
        row_masks_[line].spots.insert(map.spot_at(line, i));
      }
      row_masks_[line].neighbours.erase(line);
      column_masks_[line].neighbours.erase(line);
    }
  }

  /// Adds the option, or takes it out.
  SUDOKU_INLINE void toggle(const Layout<Words>& layout, const Site& site) {
    const auto& down = layout.row(site.row);
    const auto& across = layout.column(site.column);
    const Bit digit(site.digit);
    const Bit row(site.row);
    const Bit column(site.column);
    digit.flip_in(rows_[site.row].digits);
    digit.flip_in(columns_[site.column].digits);
    digit.flip_in(boxes_[site.box].digits);
    digit.flip_in(bands_[down.chute + site.column].digits);
    digit.flip_in(stacks_[across.chute + site.row].digits);
    row.flip_in(columns_[site.column].cells);
    row.flip_in(digits_[site.digit].rows);
    column.flip_in(rows_[site.row].cells);
    column.flip_in(digits_[site.digit].columns);
    Bit(down.spot + across.spot).flip_in(boxes_[site.box].cells);
    InChute& band = bands_[down.chute + site.digit];
    band.lines ^= column_masks_[site.column].neighbours;
    band.spots ^= row_masks_[site.row].spots;
    InChute& stack = stacks_[across.chute + site.digit];
    stack.lines ^= row_masks_[site.row].neighbours;
    stack.spots ^= column_masks_[site.column].spots;
  }

  /// Three sets of an open item's options. An option would evict as many placed ones as there are
  /// sets that hold it: one that is in the way twice, in a line and in the box, is in one set only.
  template <UnitKind Kind>
  SUDOKU_INLINE std::array<Set, 3> blockers(const Layout<Words>& layout, ItemId item) const {
    const std::size_t major = item / stride;
    const std::size_t minor = item % stride;
    if constexpr (Kind == UnitKind::cell) {
      const auto& down = layout.row(major);
      const auto& across = layout.column(minor);
      const Set in_line = stacks_[across.chute + major].digits | bands_[down.chute + minor].digits;
      return {rows_[major].digits, columns_[minor].digits,
              boxes_[down.box + across.box].digits - in_line};
    } else if constexpr (Kind == UnitKind::row) {
      return {rows_[major].cells, digits_[minor].columns,
              bands_[layout.row(major).chute + minor].lines};
    } else if constexpr (Kind == UnitKind::column) {
      return {columns_[major].cells, digits_[minor].rows,
              stacks_[layout.column(major).chute + minor].lines};
    } else {
      return {boxes_[major].cells, bands_[layout.box(major).band + minor].spots,
              stacks_[layout.box(major).stack + minor].spots};
    }
  }

 private:
  static constexpr unsigned stride = Layout<Words>::stride;

  /// A member that is to be flipped in several sets.
  struct Bit {
    explicit Bit(std::size_t member)
        : word(Words == 1 ? 0 : member / word_bits), mask(Word{1} << member % word_bits) {}
    void flip_in(Set& set) const { set.words[word] ^= mask; }

    std::size_t word;
    Word mask;
  };

  struct InUnit {
    Set digits;
    Set cells;
  };

  struct OfDigit {
    Set rows;
    Set columns;
  };

  /// Entry i of a band or a stack tells what digit i rules out there. For a 5 in a band:
  ///
  ///     . . . | . . . | . . .      lines  000 101 000   the other columns of its box
  ///     . . . | . 5 . | . . .      spots  000 111 000   its row, in any of the boxes
  ///     . . . | . . . | . . .
  ///
  /// It also holds the digits of line i where that line crosses the band or stack.
  struct InChute {
    Set lines;
    Set spots;
    Set digits;
  };

  struct LineMasks {
    Set neighbours;  ///< the other lines through its boxes
    Set spots;       ///< where it runs through a box
  };

  std::array<InUnit, stride> rows_{};
  std::array<InUnit, stride> columns_{};
  std::array<InUnit, stride> boxes_{};
  std::array<OfDigit, stride> digits_{};
  std::array<LineMasks, stride> row_masks_{};
  std::array<LineMasks, stride> column_masks_{};
  std::vector<InChute> bands_;
  std::vector<InChute> stacks_;
};

}  // namespace sudoku::inline engines::anneal
