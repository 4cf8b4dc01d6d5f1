// The guesses of each engine, and of `auto`, on seeded puzzles. A refactoring keeps these numbers;
// a change of search does not, and says in its commit why the new ones are better.
#include <gtest/gtest.h>

#include "solver/batch.hpp"
#include "support/puzzles.hpp"

namespace sudoku::solver {
namespace {

std::uint64_t guesses_on_seeded_puzzles(EngineName engine, unsigned box, unsigned percent_given) {
  Random random(2);
  Settings settings;
  settings.engine = engine;
  std::uint64_t guesses = 0;
  for (unsigned i = 0; i < 200; ++i) {
    const Grid solution = test::random_solution({box, box}, random);
    guesses +=
        solve(test::with_holes(solution, percent_given, random), settings, {}).effort.guesses;
  }
  return guesses;
}

TEST(Signature, Backtrack) {
  EXPECT_EQ(guesses_on_seeded_puzzles(EngineName::backtrack, 3, 31), 2147U);
}
TEST(Signature, Simd) { EXPECT_EQ(guesses_on_seeded_puzzles(EngineName::simd, 3, 31), 2023U); }
TEST(Signature, Learn) { EXPECT_EQ(guesses_on_seeded_puzzles(EngineName::learn, 5, 50), 9441U); }
TEST(Signature, Anneal) {
  EXPECT_EQ(guesses_on_seeded_puzzles(EngineName::anneal, 4, 43), 1971796U);
}
TEST(Signature, Reinforce) {
  EXPECT_EQ(guesses_on_seeded_puzzles(EngineName::reinforce, 4, 43), 3585U);
}

/// What `auto` spends on each kind of question, and a digest of the solutions that it chooses.
struct Signature {
  std::uint64_t to_solve = 0;
  std::uint64_t to_count = 0;
  std::uint64_t to_list = 0;
  std::uint64_t in_a_batch = 0;
  std::uint32_t solutions = 0;
};

enum class Given { digits, altered_digits, digits_and_marks };

std::string signature_of_auto(Geometry geometry, unsigned percent_given, unsigned puzzles,
                              Given given = Given::digits) {
  Random random(3);
  const Settings settings{.kernel = Kernel::portable};
  Signature sum;
  Batch batch;
  batch.reset({}, settings, {}, puzzles);
  for (unsigned i = 0; i < puzzles; ++i) {
    const Grid solution = test::random_solution(geometry, random);
    Puzzle puzzle(test::with_holes(solution, percent_given, random));
    if (given == Given::altered_digits)
      puzzle.givens = test::with_altered_given(puzzle.givens, random);
    for (Cell cell = 0; given == Given::digits_and_marks && cell < geometry.cell_count();
         cell += 2) {
      const auto other = static_cast<Digit>(solution[cell] % geometry.side() + 1);
      if (puzzle.givens[cell] == blank)
        puzzle.marks[cell] = {std::min(solution[cell], other), std::max(solution[cell], other)};
    }
    const Result solved = solve(puzzle, settings, {});
    sum.to_solve += solved.effort.guesses;
    if (const auto* answer = std::get_if<Solved>(&solved.answer)) {
      for (const Digit digit : answer->solution.cells()) sum.solutions = sum.solutions * 31 + digit;
    }
    sum.to_count += count(puzzle, 3, settings, {}).effort.guesses;
    unsigned listed = 0;
    sum.to_list += enumerate(puzzle, settings, {}, [&](const Grid& /*solution*/) {
                     return ++listed < 3 ? Demand::more : Demand::enough;
                   }).effort.guesses;
    batch.add(puzzle);
  }
  solve_many(batch);
  sum.in_a_batch = batch.bulk_effort().guesses;
  for (unsigned i = 0; i < puzzles; ++i) sum.in_a_batch += batch.take_result(i).effort.guesses;
  return "solve " + std::to_string(sum.to_solve) + ", count " + std::to_string(sum.to_count) +
         ", list " + std::to_string(sum.to_list) + ", batch " + std::to_string(sum.in_a_batch) +
         ", solutions " + std::to_string(sum.solutions);
}

TEST(Signature, AutoOnSmallGrids) {
  EXPECT_EQ(signature_of_auto({3, 3}, 31, 100),
            "solve 2236, count 25203, list 1367, batch 1031, solutions 752432972");
  EXPECT_EQ(signature_of_auto({3, 3}, 33, 100, Given::altered_digits),
            "solve 1336, count 15772, list 873, batch 629, solutions 2822443252");
  EXPECT_EQ(signature_of_auto({3, 3}, 10, 50, Given::digits_and_marks),
            "solve 65, count 135, list 130, batch 65, solutions 2379871736");
  EXPECT_EQ(signature_of_auto({4, 4}, 40, 20),
            "solve 614, count 5556, list 1132, batch 598, solutions 3356257280");
  EXPECT_EQ(signature_of_auto({2, 7}, 40, 10),
            "solve 306, count 303, list 303, batch 306, solutions 907084736");
}

TEST(Signature, AutoOnBigGrids) {
  EXPECT_EQ(signature_of_auto({5, 5}, 46, 6),
            "solve 1501, count 303, list 303, batch 1501, solutions 2673247840");
  EXPECT_EQ(signature_of_auto({5, 5}, 47, 6, Given::altered_digits),
            "solve 1952, count 1145, list 1145, batch 1952, solutions 3150396825");
  EXPECT_EQ(signature_of_auto({5, 5}, 30, 3, Given::digits_and_marks),
            "solve 2, count 5, list 5, batch 2, solutions 1042125189");
  EXPECT_EQ(signature_of_auto({6, 6}, 15, 1),
            "solve 6218, count 6277, list 6277, batch 6218, solutions 3595945088");
}

}  // namespace
}  // namespace sudoku::solver
