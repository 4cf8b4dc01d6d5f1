#include "engines/reinforce/reinforce.hpp"

#include <gtest/gtest.h>

#include "engines/anneal/anneal.hpp"
#include "support/naive.hpp"
#include "support/trace.hpp"

namespace sudoku::inline engines::reinforce {
namespace {

std::unique_ptr<Engine> with_annealing(const Candidates& candidates, std::uint64_t seed,
                                       Kernel kernel, unsigned* finishes = nullptr) {
  return make_engine(
      {candidates, {}}, seed, kernel, [=, &candidates](Grid start, std::uint64_t its_seed) {
        if (finishes) ++*finishes;
        return anneal::make_finisher({candidates, {}}, std::move(start), its_seed, kernel);
      });
}

TEST(Reinforce, TakesTheSameWayToASolutionOnEveryKernel) {
  // Matchings of every size, exact and not, and boxes of all shapes.
  const std::vector<std::pair<Geometry, unsigned>> cases{
      {{1, 1}, 0},  {{2, 2}, 100}, {{2, 3}, 0},   {{3, 2}, 30}, {{1, 12}, 30}, {{12, 1}, 20},
      {{5, 5}, 40}, {{6, 6}, 45},  {{3, 10}, 40}, {{9, 9}, 68}, {{2, 17}, 40}, {{32, 1}, 70}};
  for (const auto& [shape, percent] : cases) {
    SCOPED_TRACE(shape.side());
    const Candidates candidates = test::make_candidates(shape, percent);
    const test::Trace expected = test::trace_of(*with_annealing(candidates, 1, Kernel::portable));
    EXPECT_TRUE(expected.solution && test::solves(candidates.placed(), *expected.solution));
    for (const Kernel kernel : all_kernels) {
      if (kernel == Kernel::portable || !is_supported(kernel)) continue;
      EXPECT_EQ(test::trace_of(*with_annealing(candidates, 1, kernel)), expected);
    }
  }
}

TEST(Reinforce, ResumesAsIfUnbrokenInAttemptsAndFinishes) {
  const Candidates candidates = test::make_candidates({5, 5}, 10);
  unsigned finishes = 0;
  for (std::uint64_t seed = 0; seed < 4; ++seed) {
    const test::Trace expected =
        test::trace_of(*with_annealing(candidates, seed, fastest_kernel(), &finishes));
    for (const Work allowance : {1U, 77'777U}) {
      const auto engine = with_annealing(candidates, seed, fastest_kernel());
      EXPECT_EQ(test::broken_trace_of(*engine, allowance), expected);
      EXPECT_EQ(engine->open_cells(), 0);
    }
  }
  EXPECT_GT(finishes, 1);
}

TEST(Reinforce, NeedsLittleWorkAtTheEdgeOfTheHardBand) {
  for (const auto& [shape, percent] :
       {std::pair{Geometry{6, 6}, 51U}, {{7, 7}, 52U}, {{7, 7}, 58U}}) {
    SCOPED_TRACE(percent);
    const Candidates candidates = test::make_candidates(shape, percent);
    test::Trace trace;
    run_for(*with_annealing(candidates, 1, fastest_kernel()), Budget(100'000'000), trace);
    EXPECT_TRUE(trace.solution && test::solves(candidates.placed(), *trace.solution));
  }
}

TEST(Reinforce, UsesNoCandidateThatWasRemoved) {
  Candidates candidates(Grid({3, 3}));
  for (std::size_t cell = 0; cell < 81; cell += 10) candidates.digits(cell)[0] = 0b111;
  const Grid solution =
      test::trace_of(*with_annealing(candidates, 1, fastest_kernel())).solution.value();
  for (Cell cell = 0; cell < 81; cell += 10) EXPECT_LE(solution[cell], 3);
}

TEST(Reinforce, ProvesNothing) {
  test::Trace trace;
  const Candidates impossible(test::grid_from({2, 2}, "12.. .... ..3. ..4."));
  EXPECT_EQ(run_for(*with_annealing(impossible, 1, fastest_kernel()), Budget(2'000'000), trace),
            Outcome::out_of_budget);
}

TEST(Reinforce, GivesUpOnBoxesOverThirtyTwoWide) {
  test::Trace trace;
  const Candidates wide(Grid({1, 33}));
  EXPECT_EQ(run_for(*with_annealing(wide, 1, fastest_kernel()), Budget::unlimited(), trace),
            Outcome::gave_up);
}

}  // namespace
}  // namespace sudoku::inline engines::reinforce
