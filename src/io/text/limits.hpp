// What the readers refuse, so that no input takes unbounded time or memory.
// docs/formats.md states these limits.
#pragma once

#include <cstddef>
#include <string>
#include <sudoku/grid.hpp>

namespace sudoku::io::text {

inline constexpr std::size_t megabyte = std::size_t{1} << 20;

/// A 1024x1024 on one line takes 5 MB. Arrays and XML are not read by the line.
inline constexpr std::size_t max_line_bytes = 16 * megabyte;
inline constexpr std::size_t max_puzzle_bytes = 32 * megabyte;
/// An element of XML may count twice.
inline constexpr std::size_t max_nesting = 128;

/// Room for the longest side, with labels and margins.
inline constexpr std::size_t widest_row = max_side + 8;

/// How far detection may look ahead: the largest grid, with a hundred blank lines after each row.
inline constexpr std::size_t max_window_lines = 128 * widest_row;

/// Of one document, at once: the largest puzzle, its solution and as many again.
inline constexpr std::size_t max_held_values = 3 * megabyte;

/// How long the puzzles of a list inside a record wait for the record's end.
inline constexpr std::size_t max_waiting_values = 500'000;
inline constexpr std::size_t max_waiting_bytes = 12 * megabyte;

/// A longer id or title is cut short.
inline constexpr std::size_t max_id_size = 200;

/// Since the last puzzle or verdict.
inline constexpr std::size_t max_bytes_without_puzzle = 16 * megabyte;
inline constexpr std::size_t max_lines_without_puzzle = 1'000'000;
inline constexpr std::size_t max_bad_records_in_a_row = 100'000;

inline std::string in_megabytes(std::size_t bytes) {
  return std::to_string(bytes / megabyte) + " MB";
}

}  // namespace sudoku::io::text
