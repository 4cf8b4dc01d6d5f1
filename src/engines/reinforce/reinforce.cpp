#include "engines/reinforce/reinforce.hpp"

#include <algorithm>
#include <optional>
#include <utility>

#include "engines/meter.hpp"
#include "engines/reinforce/attempt.hpp"

namespace sudoku::inline engines::reinforce {
namespace {

constexpr std::size_t most_options = std::size_t{1} << 23;

float candidates_per_cell(const Candidates& candidates) {
  return static_cast<float>(candidates.count()) /
         static_cast<float>(candidates.open_cells().size() + 1);
}

/// In such a grid the defects of a quick attempt add up to a crowd, and another attempt costs far
/// more than a long finish.
bool is_vast(const Candidates& candidates) { return candidates.open_cells().size() > 16'000; }

// Slow freezing leaves fewer defects, so attempts get slower: steeply at first, and then gently,
// since from there on luck counts for as much. With many candidates a quick one is often enough.
float first_pace(const Candidates& candidates) {
  float tightness = 12 / std::max(candidates_per_cell(candidates), 12.0F);
  if (is_vast(candidates)) tightness = std::max(tightness, 0.7F);
  return 60 + 0.04F * tightness * tightness * static_cast<float>(candidates.open_cells().size());
}
float pace_after(float pace, std::size_t variables) {
  return pace * (pace < 0.3F * static_cast<float>(variables) ? 2.5F : 1.05F);
}

/// From 0 to 10: how much more room than in the tightest grids the finisher has to move in. The
/// more it has, the earlier it takes over, and the longer it goes on.
unsigned room_in(const Candidates& candidates) {
  return static_cast<unsigned>(std::clamp(candidates_per_cell(candidates) - 7, 0.0F, 10.0F));
}

const EntryPoints& entry_points_of([[maybe_unused]] Kernel kernel) {
#if defined(__x86_64__)
  // The replicas fill a register of AVX2.
  if (kernel == Kernel::avx2 || kernel == Kernel::avx512) return avx2_kernel;
#endif
  return portable_kernel;
}

/// Goes from an attempt to its finish, if it came near enough for one, and on to the next attempt.
class Reinforcer final : public Engine {
 public:
  Reinforcer(const Candidates& candidates, std::uint64_t seed, Kernel kernel,
             MakeFinisher make_finisher)
      : candidates_(candidates),
        kernel_(entry_points_of(kernel)),
        make_finisher_(std::move(make_finisher)),
        random_(seed),
        room_(room_in(candidates)),
        pace_(first_pace(candidates)),
        defects_(3 * static_cast<unsigned>(candidates.open_cells().size())) {}

  Outcome run(Budget& budget, const StopSignal& stop, const SolutionSink& sink) override {
    if (solution_ || (guesses_ == 0 && !is_within_limits())) return Outcome::gave_up;
    Meter meter(budget, stop);
    while (!solution_) {
      // What a step costs is known only after it.
      if (const auto interruption = meter.charge(0)) return *interruption;
      if (finish_) {
        if (finish(budget, stop) == Outcome::stopped) return Outcome::stopped;
      } else if (!attempt_) {
        budget.spend(start_attempt());
      } else if (attempt_->fewest_defects() > room_ && !attempt_->is_over()) {
        budget.spend(sweep());
      } else {
        end_attempt();
      }
    }
    defects_ = 0;
    return sink(*solution_) == Demand::enough ? Outcome::enough : Outcome::gave_up;
  }

  std::uint64_t guesses() const override { return guesses_; }
  unsigned open_cells() const override {
    return ((attempt_ ? attempt_->fewest_defects() : defects_) + 2) / 3;
  }
  float promise() const override { return promise_; }

 private:
  bool is_within_limits() const {
    const Geometry geometry = candidates_.geometry();
    return std::max(geometry.box_rows(), geometry.box_columns()) <= widest_box &&
           candidates_.count() <= most_options;
  }

  Work start_attempt() {
    attempt_.emplace(candidates_, kernel_, pace_, random_);
    pace_ = pace_after(pace_, candidates_.open_cells().size());
    work_on_attempt_ = 0;
    return 40 * candidates_.count() + 4 * candidates_.geometry().cell_count();
  }

  Work sweep() {
    const Work work = attempt_->sweep();
    work_on_attempt_ += work;
    ++guesses_;
    return work;
  }

  void end_attempt() {
    const unsigned most_defects_to_finish = 30 + 5 * room_;
    promise_ = promise_after(attempt_->fewest_defects(), defects_);
    defects_ = attempt_->fewest_defects();
    Grid best = attempt_->best_grid();
    attempt_.reset();
    if (defects_ == 0) {
      solution_ = std::move(best);
    } else if (defects_ <= most_defects_to_finish) {
      const unsigned patience = (2 + 3 * room_) * (is_vast(candidates_) ? 3 : 1);
      finish_.emplace(make_finisher_(std::move(best), random_.next()),
                      patience * work_on_attempt_ / std::max(defects_, 4U));
    }
  }

  Outcome finish(Budget& budget, const StopSignal& stop) {
    const SolutionSink keep = [&](const Grid& solution) {
      solution_ = solution;
      return Demand::enough;
    };
    const Outcome outcome = finish_->run(budget, stop, keep, guesses_);
    if (outcome == Outcome::gave_up) finish_.reset();
    return outcome;
  }

  const Candidates& candidates_;
  const EntryPoints& kernel_;
  MakeFinisher make_finisher_;
  Random random_;
  unsigned room_;
  float pace_;
  /// Those of the last attempt.
  unsigned defects_;
  float promise_ = 1;
  std::optional<Attempt> attempt_;
  Work work_on_attempt_ = 0;
  std::optional<Finish> finish_;
  std::optional<Grid> solution_;
  std::uint64_t guesses_ = 0;
};

}  // namespace

std::unique_ptr<Engine> make_engine(Standard<Candidates> candidates, std::uint64_t seed,
                                    Kernel kernel, MakeFinisher make_finisher) {
  return std::make_unique<Reinforcer>(*candidates, seed, kernel, std::move(make_finisher));
}

}  // namespace sudoku::inline engines::reinforce
