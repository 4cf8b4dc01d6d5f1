// Tries the generic kernel at the widths of AVX2 and AVX-512 on processors that have neither.

// Wide vectors pass only between functions of this file, so how they are passed does not matter.
#pragma GCC diagnostic ignored "-Wpsabi"

#include <gtest/gtest.h>

#include "corpus.hpp"
#include "engines/simd/generic_kernel.hpp"
#include "engines/vectors/portable.hpp"

namespace sudoku::inline engines::simd::testing {
namespace {

struct Portable256 : Portable<Word __attribute__((vector_size(32))),
                              std::uint8_t __attribute__((vector_size(16)))> {};
struct Portable512 : Portable<Word __attribute__((vector_size(64))),
                              std::uint8_t __attribute__((vector_size(32)))> {};

Subtree blank_subtree() {
  Subtree tree{.open_cells = 16};
  tree.cells.fill(BoxShape<2, 2>::all_digits);
  return tree;
}

// A 4x4 has fewer cells than there are lanes, and a 9x9 has some left over.
template <class Isa>
void expect_same_as_at_eight_lanes() {
  for (const auto& [geometry, solver] :
       {std::pair<Geometry, Solver>{{2, 2}, run_batch_solver<Isa, BoxShape<2, 2>>},
        {nine, run_batch_solver<Isa, BoxShape<3, 3>>}}) {
    const auto& [puzzles, tallies] = corpus_of(geometry);
    EXPECT_EQ(solutions_of(solver, puzzles), solutions_of(solver_for(Kernel::portable), puzzles));
    EXPECT_EQ(counts_of(solver, puzzles, corpus_limit), tallies);
  }
  const StopSignal never;
  SharedCount shared({1000, 1000, 1}, never);
  EXPECT_EQ(shared.run(blank_subtree(), run_subtree_counter<Isa, BoxShape<2, 2>>).solutions, 288U);
}

TEST(SimdPortable, WorksAtSixteenLanes) { expect_same_as_at_eight_lanes<Portable256>(); }
TEST(SimdPortable, WorksAtThirtyTwoLanes) { expect_same_as_at_eight_lanes<Portable512>(); }

TEST(SimdPortable, TheLaneWithMostToSearchDonates) {
  using Shape = BoxShape<3, 3>;
  constexpr std::size_t emptiest = 20;
  Lanes<Portable512, Shape> lanes;
  for (const std::size_t lane : {std::size_t{0}, emptiest, std::size_t{31}}) {
    const std::string puzzle = (lane == emptiest ? "" : "123456789") + std::string(81, '.');
    lanes.start(lane, read_puzzle<Portable512, Shape>(puzzle.data(), lanes.root(lane)));
  }
  for (int round = 0; round < 5; ++round) lanes.advance(2);
  ASSERT_EQ(lanes.donors(), lanes.busy());
  EXPECT_EQ(lanes.richest_of(lanes.donors()), emptiest);
  lanes.fold_frames();
  EXPECT_EQ(lanes.richest_of(lanes.donors()), emptiest);
}

/// The solutions of a sparse grid in the order that its first rounds find them, in all lanes.
std::vector<std::string> solutions_when_folded_in(int folding_round) {
  using Shape = BoxShape<3, 3>;
  Lanes<Portable256, Shape> lanes;
  const std::string puzzle = "987654321" + std::string(72, '.');
  lanes.start(0, read_puzzle<Portable256, Shape>(puzzle.data(), lanes.root(0)));
  std::vector<std::string> solutions;
  for (int round = 0; round < 70; ++round) {
    if (round == folding_round) lanes.fold_frames();
    for (LaneSet solved = lanes.advance(2).solved; solved != 0;) {
      write_solution<Portable256, Shape>(lanes.take_solution(take_lane(solved)),
                                         solutions.emplace_back(81, ' ').data());
    }
    if (LaneSet idle = lanes.idle(); idle != 0 && lanes.donors() != 0)
      lanes.share(lanes.richest_of(lanes.donors()), take_lane(idle));
  }
  return solutions;
}

TEST(SimdPortable, FoldingFramesAtAnyTimeLeavesTheSearchAsItIs) {
  const std::vector<std::string> never_folded = solutions_when_folded_in(-1);
  ASSERT_GT(never_folded.size(), 20U);
  for (const int round : {0, 1, 9, 55}) EXPECT_EQ(solutions_when_folded_in(round), never_folded);
}

}  // namespace
}  // namespace sudoku::inline engines::simd::testing
