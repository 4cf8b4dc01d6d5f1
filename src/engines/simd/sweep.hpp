// The deductions, a box at a time and with no branch: locked candidates, naked and hidden singles.
//
// A segment is the cells that a box shares with a row or a column. A box sees the rest of the grid
// only through the digits that its neighbours' segments can still hold. In a band, a digit takes
// one segment of each box and of each row, so it can be in * only if it can be in both a's or both
// b's:
//
//     +-----+-----+-----+
//     |  *  |     |     |      That one test clears the row of a placed digit, and finds
//     |     |  a  |  b  |      pointing and claiming candidates. It leaves a digit that has one
//     |     |  b  |  a  |      place in a row with one place in a box, so singles need only be
//     +-----+-----+-----+      sought in boxes. Stacks are treated alike.
//
// Judging a digit by its pattern in a band is the idea of JCZSolve and the other band solvers.
#pragma once

#include <array>
#include <bit>
#include <cstddef>
#include <utility>

#include "engines/simd/layout.hpp"
#include "engines/vectors/singles.hpp"
#include "platform/target.hpp"

SUDOKU_KERNEL_BEGIN
namespace sudoku::inline engines::simd {

template <class Isa, class Shape>
class Sweeper {
 public:
  using V = Vector<Isa>;

  /// The boxes of the first diagonal note their segments before any other box asks for them.
  SUDOKU_PHASE explicit Sweeper(Board<Isa, Shape>& board) : board_(board) {
    for (std::size_t band = 0; band < Shape::bands; ++band) {
      for (std::size_t stack = 0; stack < Shape::stacks; ++stack)
        if (band != stack) note_segments(band, stack, box_at(band, stack));
    }
  }

  /// Boxes go by diagonals. Those on one share no line, so the processor can overlap them.
  SUDOKU_PHASE void sweep() {
#pragma GCC unroll 1
    for (std::size_t diagonal = 0; diagonal < Shape::bands; ++diagonal) {
#pragma GCC unroll 1
      for (std::size_t stack = 0, band = diagonal; stack < Shape::stacks; ++stack) {
        visit(band, stack);
        if (++band == Shape::bands) band = 0;
      }
    }
  }

  /// The digits that some row, column or box has no place for.
  SUDOKU_PHASE V missing_digits() const {
    V everywhere = ~V{};
    for (const auto& band : bands_) everywhere &= in_every_line(band) & in_every_box(band);
    for (const auto& stack : stacks_) everywhere &= in_every_line(stack);
    return everywhere ^ Shape::all_digits;
  }

 private:
  static constexpr std::size_t side = Shape::side;
  static constexpr std::size_t rows = Shape::rows;
  static constexpr std::size_t columns = Shape::columns;

  using Box = std::array<V, side>;
  /// The digits of a box's parallel segments.
  template <std::size_t Lines>
  using Segments = std::array<V, Lines>;
  /// A band or a stack. It has as many boxes as lines.
  template <std::size_t Lines>
  using Chute = std::array<Segments<Lines>, Lines>;

  SUDOKU_INLINE void visit(std::size_t band, std::size_t stack) {
    Box box = box_at(band, stack);
    const auto in_row = allowed_digits(bands_[band], stack, std::make_index_sequence<rows>());
    const auto in_column =
        allowed_digits(stacks_[stack], band, std::make_index_sequence<columns>());
    for (std::size_t i = 0; i < side; ++i) box[i] &= in_row[i / columns] & in_column[i % columns];
    place_singles<Isa>(box);
    note_segments(band, stack, box);
    V* const corner = &board_[Shape::cell_at(band, stack, 0)];
    for (std::size_t i = 0; i < side; ++i) corner[Shape::cell_at(0, 0, i)] = box[i];
  }

  SUDOKU_INLINE Box box_at(std::size_t band, std::size_t stack) const {
    const V* const corner = &board_[Shape::cell_at(band, stack, 0)];
    Box box;
    for (std::size_t i = 0; i < side; ++i) box[i] = corner[Shape::cell_at(0, 0, i)];
    return box;
  }

  SUDOKU_INLINE void note_segments(std::size_t band, std::size_t stack, const Box& box) {
    for (std::size_t row = 0; row < rows; ++row)
      bands_[band][stack][row] = join<columns, 1>(&box[row * columns]);
    for (std::size_t column = 0; column < columns; ++column)
      stacks_[stack][band][column] = join<rows, columns>(&box[column]);
  }

  /// The digits of `Count` sets that lie `Step` apart.
  template <std::size_t Count, std::size_t Step>
  SUDOKU_INLINE static V join(const V* sets) {
    if constexpr (Count == 1) {
      return sets[0];
    } else if constexpr (Count == 2) {
      return sets[0] | sets[Step];
    } else {
      return Isa::any(join<Count - 2, Step>(sets + 2 * Step), sets[0], sets[Step]);
    }
  }

  template <std::size_t Lines>
  SUDOKU_INLINE static V in_every_line(const Chute<Lines>& chute) {
    V digits = ~V{};
    for (std::size_t line = 0; line < Lines; ++line) {
      Segments<Lines> along;
      for (std::size_t box = 0; box < Lines; ++box) along[box] = chute[box][line];
      digits &= join<Lines, 1>(along.data());
    }
    return digits;
  }

  SUDOKU_INLINE static V in_every_box(const Chute<rows>& band) {
    V digits = ~V{};
    for (const Segments<rows>& box : band) digits &= join<rows, 1>(box.data());
    return digits;
  }

  /// For each segment of a box, the digits that the chute's other boxes can put in its other lines.
  template <std::size_t Lines, std::size_t... Line>
  SUDOKU_INLINE static Segments<Lines> allowed_digits(const Chute<Lines>& chute, std::size_t box,
                                                      std::index_sequence<Line...> /*lines*/) {
    std::array<const V*, Lines - 1> others;
    for (std::size_t i = 0; i < others.size(); ++i) others[i] = chute[i < box ? i : i + 1].data();
    constexpr unsigned all_lines = (1U << Lines) - 1;
    return {fitting_digits<all_lines ^ 1U << Line>(others.data())...};
  }

  /// The digits that can take a segment in each of a set of lines, from as many boxes. The first
  /// box takes one of the `Choices`.
  template <unsigned LineSet, unsigned Choices = LineSet>
  SUDOKU_INLINE static V fitting_digits(const V* const* boxes) {
    constexpr int line = std::countr_zero(Choices);
    constexpr unsigned chosen = 1U << line;
    if constexpr (LineSet == chosen) {
      return boxes[0][line];
    } else if constexpr (Choices == chosen) {
      return boxes[0][line] & fitting_digits<LineSet ^ chosen>(boxes + 1);
    } else {
      return fitting_digits<LineSet, chosen>(boxes) |
             fitting_digits<LineSet, Choices ^ chosen>(boxes);
    }
  }

  Board<Isa, Shape>& board_;
  std::array<Chute<rows>, Shape::bands> bands_;
  std::array<Chute<columns>, Shape::stacks> stacks_;
};

}  // namespace sudoku::inline engines::simd
SUDOKU_KERNEL_END
