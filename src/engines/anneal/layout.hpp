// Options and items as plain numbers, for grids whose side fits in so many words. Each field has
// the same power of two for its stride, so that moving between them takes shifts and small tables.
//
//   an option's code:  | row | column | digit |
//   an item's id:            | major  | minor |     among the items of its kind
#pragma once

#include <array>
#include <cstdint>

#include "model/bit_set.hpp"
#include "model/items.hpp"
#include "platform/target.hpp"

namespace sudoku::inline engines::anneal {

using Code = std::uint32_t;
using ItemId = std::uint32_t;

/// Everything about where an option is.
struct Site {
  std::size_t row;
  std::size_t column;
  std::size_t digit;
  std::size_t box;
  /// In the order of `item_kinds`.
  std::array<std::size_t, 4> items;
};

template <std::size_t Words>
class Layout {
 public:
  static constexpr unsigned stride = Words * word_bits;

  /// What a row or a column adds to the numbers of its cells' boxes and spots.
  struct Line {
    unsigned box;
    unsigned spot;
    unsigned chute;  ///< its band or stack, times the stride
  };

  struct Box {
    Code corner;
    unsigned band;   ///< times the stride
    unsigned stack;  ///< likewise
  };

  explicit Layout(const ItemMap& map) {
    for (Index i = 0; i < map.geometry().side(); ++i) {
      rows_[i] = {map.box_at(i, 0), map.spot_at(i, 0), map.band_of(i) * stride};
      columns_[i] = {map.box_at(0, i), map.spot_at(0, i), map.stack_of(i) * stride};
      const Option corner = map.option_of({UnitKind::box, i, 0}, 0);
      boxes_[i] = {code_of(corner), map.band_of(corner.row) * stride,
                   map.stack_of(corner.column) * stride};
      spots_[i] = code_of(map.option_of({UnitKind::box, 0, 0}, i));
    }
  }

  static Code code_of(Option option) {
    return (option.row * stride + option.column) * stride + option.digit;
  }
  static ItemId id_of(Item item) { return item.major * stride + item.minor; }

  const Line& row(std::size_t index) const { return rows_[index]; }
  const Line& column(std::size_t index) const { return columns_[index]; }
  const Box& box(std::size_t index) const { return boxes_[index]; }

  template <UnitKind Kind>
  Code option_of(ItemId item, unsigned number) const {
    const unsigned major = item / stride;
    const unsigned minor = item % stride;
    if constexpr (Kind == UnitKind::cell) return item * stride + number;
    if constexpr (Kind == UnitKind::row) return (major * stride + number) * stride + minor;
    if constexpr (Kind == UnitKind::column) return number * stride * stride + item;
    return boxes_[major].corner + spots_[number] + minor;
  }

  SUDOKU_INLINE Site site_of(std::size_t code) const {
    const std::size_t row = code / stride / stride;
    const std::size_t column = code / stride % stride;
    const std::size_t digit = code % stride;
    const std::size_t box = rows_[row].box + columns_[column].box;
    return {row,
            column,
            digit,
            box,
            {code / stride, row * stride + digit, code % (stride * stride), box * stride + digit}};
  }

 private:
  std::array<Line, stride> rows_{};
  std::array<Line, stride> columns_{};
  std::array<Box, stride> boxes_{};
  std::array<Code, stride> spots_{};
};

}  // namespace sudoku::inline engines::anneal
