#include "engines/reinforce/network.hpp"

#include <algorithm>
#include <bit>
#include <tuple>

#include "model/bit_span.hpp"
#include "model/items.hpp"

namespace sudoku::inline engines::reinforce {
namespace {

/// One digit in one band or stack. The bits are the lines and the boxes that have a place for it.
struct Strip {
  std::uint32_t lines = 0;
  std::uint32_t boxes = 0;
  std::uint32_t start = 0;

  /// The two differ only where there is no solution.
  unsigned size() const {
    return static_cast<unsigned>(std::max(std::popcount(lines), std::popcount(boxes)));
  }
};

/// Where an option lies in a strip.
struct Crossing {
  std::size_t strip;
  unsigned line;
  unsigned box;
};

std::uint8_t rank_among(std::uint32_t members, unsigned member) {
  return static_cast<std::uint8_t>(std::popcount(members & ((1U << member) - 1)));
}

/// Calls `visit(open cell, subject, crossings)` for each option. The subject is box * side + digit.
template <class Visit>
void for_each_option(const Candidates& candidates, Visit visit) {
  const Geometry geometry = candidates.geometry();
  const ItemMap map(geometry);
  const std::size_t side = geometry.side();
  for (std::uint32_t open = 0; open < candidates.open_cells().size(); ++open) {
    const unsigned row = geometry.row_of(candidates.open_cells()[open]);
    const unsigned column = geometry.column_of(candidates.open_cells()[open]);
    const unsigned band = map.band_of(row);
    const unsigned stack = map.stack_of(column);
    for_each_bit(candidates.digits(open), [&](unsigned digit) {
      visit(open, map.box_at(row, column) * side + digit,
            std::array{
                Crossing{band * side + digit, map.row_in_band(row), stack},
                Crossing{(widest_box + stack) * side + digit, map.column_in_stack(column), band}});
    });
  }
}

Work work_to_update(const Variable& variable) {
  Work work = 15 + Work{4} * variable.place_count;
  for (const Seat& seat : variable.seats) {
    const unsigned size = seat.size;
    work += 3 * size + (seat.is_exact() ? (size << size) / 10 : 0);
  }
  return work;
}

}  // namespace

Network::Network(const Candidates& candidates, Random& random)
    : places(candidates.count()),
      cell_count(static_cast<std::uint32_t>(candidates.open_cells().size())) {
  const std::size_t side = candidates.geometry().side();
  std::vector<Strip> strips(2 * side * widest_box);
  std::vector<std::uint16_t> place_counts(side * side);
  for_each_option(candidates, [&](std::uint32_t, std::size_t subject, const auto& crossings) {
    ++place_counts[subject];
    for (const Crossing& crossing : crossings) {
      strips[crossing.strip].lines |= 1U << crossing.line;
      strips[crossing.strip].boxes |= 1U << crossing.box;
    }
  });
  for (Strip& strip : strips) {
    strip.start = weight_count;
    weight_count += (strip.size() + 1) * strip.size();
  }

  std::vector<std::uint32_t> subjects;
  for (std::uint32_t subject = 0; subject < place_counts.size(); ++subject) {
    if (place_counts[subject] != 0) subjects.push_back(subject);
  }
  random.shuffle(subjects);
  std::vector<std::array<Seat, 2>> seats(side * side);
  for_each_option(candidates, [&](std::uint32_t, std::size_t subject, const auto& crossings) {
    for (unsigned way = 0; way < 2; ++way) {
      const Strip& strip = strips[crossings[way].strip];
      seats[subject][way] = {strip.start, static_cast<std::uint8_t>(strip.size()),
                             rank_among(strip.boxes, crossings[way].box)};
    }
  });
  // Variables of one shape stand together, so that the processor predicts their loops.
  const auto shape_of = [&](std::uint32_t subject) {
    return std::tuple(seats[subject][0].size, seats[subject][1].size, place_counts[subject]);
  };
  std::stable_sort(subjects.begin(), subjects.end(),
                   [&](std::uint32_t a, std::uint32_t b) { return shape_of(a) < shape_of(b); });

  std::vector<std::uint32_t> next_place(side * side);
  std::uint32_t first_place = 0;
  for (const std::uint32_t subject : subjects) {
    variables.push_back({seats[subject], first_place, place_counts[subject],
                         static_cast<Digit>(subject % side + 1)});
    work_per_sweep += work_to_update(variables.back());
    next_place[subject] = first_place;
    first_place += place_counts[subject];
  }
  for_each_option(candidates, [&](std::uint32_t cell, std::size_t subject, const auto& crossings) {
    const auto& [band, stack] = crossings;
    places[next_place[subject]++] = {cell,
                                     {rank_among(strips[band.strip].lines, band.line),
                                      rank_among(strips[stack.strip].lines, stack.line)}};
  });
}

}  // namespace sudoku::inline engines::reinforce
