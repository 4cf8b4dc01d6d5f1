#include "engines/reinforce/schedule.hpp"

#include <algorithm>

namespace sudoku::inline engines::reinforce {
namespace {

/// Until then the beliefs only find their level.
constexpr float first_steered_sweep = 8;
/// The share of the variables that are still in doubt at the freezing.
constexpr float frozen_share = 0.055F;
/// In paces: how long the settling lasts, how soon it lowers the doubt by a factor of e, and how
/// long the stirring takes to reach its full strength.
constexpr float settling_time = 0.4F;
constexpr float settling_decay = 0.12F;
constexpr float warming_time = 0.3F;
/// Defects need about this much doubt around them to move at all.
constexpr float settled_doubt = 9;
/// The defects can be judged only after so many sweeps.
constexpr float least_frozen_age = 30;

/// The best level differs from grid to grid, so the replicas spread over the likely ones.
float stirred_doubt(unsigned lane) { return 28 + 3 * static_cast<float>(lane); }

/// About where the doubt starts to fall. The more places a variable has, the more it takes.
float first_push(const Network& network) {
  const auto variables = static_cast<float>(network.variables.size());
  return 0.62F *
         std::max(1 - 5.5F * variables / static_cast<float>(network.places.size() + 1), 0.0F);
}

}  // namespace

Schedule::Schedule(const Network& network, float pace, unsigned lane)
    : lane_(lane),
      variables_(static_cast<float>(network.variables.size())),
      pace_(pace),
      push_(first_push(network)),
      lasting_push_(push_) {}

void Schedule::press(Pressure& pressure) const {
  const float stirring =
      is_frozen_ ? std::clamp(paces_since_settling() / warming_time, 0.0F, 1.0F) : 0;
  const float relief = 1 + std::min(push_, 0.0F);
  pressure.cell_cavity[lane_] = 0.89F * relief;
  pressure.line_cavity[lane_] = (is_frozen_ ? 0.97F : 0.948F) * relief;
  pressure.feedback[lane_] = std::max(push_, 0.0F);
  // A defect can hide in a short cycle, whose beliefs then stay vague. Forcing them drives it out.
  pressure.impatience[lane_] = 1.1F * stirring;
}

bool Schedule::is_over(unsigned fewest_defects) const {
  if (!is_frozen_) return age_ > 4 * pace_;
  // A few defects may well end, but a crowd will not, so the time allowed falls with their number.
  const auto defects = static_cast<float>(fewest_defects);
  return age_ * defects * defects > 50 * pace_ && age_ > least_frozen_age;
}

void Schedule::note_sweep(float doubt) {
  ++age_;
  if (is_frozen_) {
    target_doubt_ = std::max(target_doubt_ * (1 - 1 / (settling_decay * pace_)),
                             paces_since_settling() < 0 ? settled_doubt : stirred_doubt(lane_));
    steer((doubt - target_doubt_) / (doubt + target_doubt_),
          {.lasting = 0.0023F, .passing = 0.047F});
  } else if (doubt <= frozen_share * variables_) {
    is_frozen_ = true;
    age_ = 0;
    target_doubt_ = doubt;
  } else {
    if (age_ <= first_steered_sweep) target_doubt_ = doubt;
    target_doubt_ -= variables_ / pace_;
    steer((doubt - target_doubt_) / variables_, {.lasting = 0.08F, .passing = 0.4F});
  }
}

float Schedule::paces_since_settling() const { return age_ / pace_ - settling_time; }

// A proportional-integral controller.
void Schedule::steer(float error, Gains gains) {
  constexpr float weakest = -0.5F;
  constexpr float strongest = 0.7F;
  lasting_push_ = std::clamp(lasting_push_ + gains.lasting * error, weakest, strongest);
  push_ = std::clamp(lasting_push_ + gains.passing * error, weakest, strongest);
}

}  // namespace sudoku::inline engines::reinforce
