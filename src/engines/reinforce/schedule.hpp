// How hard each sweep pushes one replica's beliefs towards certainty.
//
// Under a fixed pressure beliefs either stay vague or freeze all at once, with many defects. So the
// schedule sets a course for the doubt, and steers the pressure up and down to hold it there:
//
//     doubt   \                                   freezing:  it falls steadily
//               \                                 settling:  it draws together round the defects
//                 \..__     __________            stirring:  it is held up, so that they wander
//                      `---'                                 until they meet
//             freezing | settling | stirring
#pragma once

#include "engines/reinforce/kernels.hpp"

namespace sudoku::inline engines::reinforce {

class Schedule {
 public:
  /// `pace` is about the number of sweeps that the freezing takes.
  Schedule(const Network& network, float pace, unsigned lane);

  /// Sets its lane of the pressure.
  void press(Pressure& pressure) const;

  bool is_frozen() const { return is_frozen_; }

  /// Whether going on is no longer worth while, with so many defects at the least so far.
  bool is_over(unsigned fewest_defects) const;

  void note_sweep(float doubt);

 private:
  struct Gains {
    float lasting;
    float passing;
  };

  /// Negative while it settles.
  float paces_since_settling() const;
  void steer(float error, Gains gains);

  unsigned lane_;
  float variables_;
  float pace_;
  bool is_frozen_ = false;
  /// In sweeps since the start, or since the freezing.
  float age_ = 0;
  float target_doubt_ = 0;
  /// Above 0 this is the feedback. Below, it takes from the cavities.
  float push_;
  float lasting_push_;
};

}  // namespace sudoku::inline engines::reinforce
