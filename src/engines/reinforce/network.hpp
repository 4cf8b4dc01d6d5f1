// What depends on what in belief propagation.
//
// A variable says where a box has a digit. Each cell wants exactly one variable. So does each line
// that lacks a digit: for one digit, the boxes of a band are matched with its rows, and the boxes
// of a stack with its columns. A variable thus has a seat in two matchings.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "model/candidates.hpp"
#include "platform/budget.hpp"
#include "platform/random.hpp"

namespace sudoku::inline engines::reinforce {

/// The most rows or columns that a box may have.
inline constexpr unsigned widest_box = 32;

/// The largest matching whose chances are worked out exactly, which takes about k * 2^k steps.
inline constexpr unsigned largest_exact = 6;

/// An option of a variable.
struct Place {
  /// Its index among the open cells.
  std::uint32_t cell;
  /// Its row and its column, as the variable's two matchings number their lines.
  std::array<std::uint8_t, 2> lines;
};

/// A matching of k boxes with k lines has k + 1 rows in the table of weights:
///
///                line 0   line 1   ...
///   start ->   | sum    | sum    |        only where k is over `largest_exact`
///   box 0      | weight | weight |        how much the box wants the line
///   box 1      | weight | weight |
struct Seat {
  std::uint32_t start;
  std::uint8_t size;
  std::uint8_t box;

  bool is_exact() const { return size <= largest_exact; }
  std::uint32_t own_weights() const { return start + (1U + box) * size; }
};

struct Variable {
  /// In its band's matching, and in its stack's.
  std::array<Seat, 2> seats;
  std::uint32_t first_place;
  std::uint16_t place_count;
  Digit digit;
};

struct Network {
  /// Puts the variables in a random order.
  Network(const Candidates& candidates, Random& random);

  /// The cell, row and column that a place takes, each as a number below `cell_count` +
  /// `weight_count`.
  std::array<std::uint32_t, 3> needs_met_by(const Variable& variable, unsigned choice) const {
    const Place& place = places[variable.first_place + choice];
    return {place.cell, cell_count + variable.seats[0].start + place.lines[0],
            cell_count + variable.seats[1].start + place.lines[1]};
  }

  std::vector<Variable> variables;
  std::vector<Place> places;
  std::uint32_t cell_count;
  std::uint32_t weight_count = 0;
  Work work_per_sweep = 0;
};

}  // namespace sudoku::inline engines::reinforce
