#include "engines/reinforce/attempt.hpp"

#include <algorithm>
#include <functional>

namespace sudoku::inline engines::reinforce {
namespace {

constexpr std::uint32_t sweeps_between_sums = 32;

/// All places are about equally likely. The noise sets the replicas apart.
Messages vague_messages(const Network& network, Random& random) {
  constexpr std::uint32_t odds_and_prior_of_one = 0x3F80'3F80;
  Messages messages;
  messages.of_places.resize(network.places.size());
  for (auto& message : messages.of_places) {
    std::uint64_t noise = random.next();
    for (std::uint32_t& lane : message) {
      lane = odds_and_prior_of_one - static_cast<std::uint32_t>((noise & 0xFF) << 16);
      noise >>= 8;
    }
  }
  PerReplica<float> even{};
  even.fill(0.3F);
  messages.weights.assign(network.weight_count, even);
  messages.favourites.resize(network.variables.size());
  messages.unrest.resize(network.variables.size());
  return messages;
}

}  // namespace

Attempt::Attempt(const Candidates& candidates, const EntryPoints& kernel, float pace,
                 Random& random)
    : candidates_(candidates),
      kernel_(kernel),
      network_(candidates, random),
      messages_(vague_messages(network_, random)),
      takers_(network_.cell_count + network_.weight_count),
      taken_(network_.variables.size()),
      best_(network_.variables.size()),
      fewest_defects_(3 * network_.cell_count) {
  for (unsigned lane = 0; lane < replicas; ++lane) schedules_.emplace_back(network_, pace, lane);
  for (const Variable& variable : network_.variables) {
    for (const std::uint32_t need : network_.needs_met_by(variable, 0)) {
      fewest_defects_ -= takers_[need][0] == 0 ? 1U : 0U;
      for (std::uint16_t& takers : takers_[need]) ++takers;
    }
  }
  defects_.fill(fewest_defects_);
}

Work Attempt::sweep() {
  if (sweeps_++ % sweeps_between_sums == 0) kernel_.add_up(network_, messages_);
  Pressure pressure{};
  for (const Schedule& schedule : schedules_) schedule.press(pressure);
  const PerReplica<float> doubt = kernel_.sweep(network_, messages_, pressure);
  for (unsigned lane = 0; lane < replicas; ++lane) schedules_[lane].note_sweep(doubt[lane]);
  if (std::any_of(schedules_.begin(), schedules_.end(), std::mem_fn(&Schedule::is_frozen)))
    follow_favourites();
  return network_.work_per_sweep + 100;
}

bool Attempt::is_over() const {
  return std::all_of(schedules_.begin(), schedules_.end(),
                     [&](const Schedule& schedule) { return schedule.is_over(fewest_defects_); });
}

Grid Attempt::best_grid() const {
  Grid grid = candidates_.placed();
  for (std::size_t index = 0; index < best_.size(); ++index) {
    const Variable& variable = network_.variables[index];
    const Place& place = network_.places[variable.first_place + best_[index]];
    grid[candidates_.open_cells()[place.cell]] = variable.digit;
  }
  return grid;
}

void Attempt::follow_favourites() {
  for (std::size_t index = 0; index < taken_.size(); ++index) {
    const PerReplica<std::uint32_t>& favourites = messages_.favourites[index];
    PerReplica<std::uint32_t>& taken = taken_[index];
    if (favourites == taken) continue;
    const Variable& variable = network_.variables[index];
    for (unsigned lane = 0; lane < replicas; ++lane) {
      if (favourites[lane] == taken[lane]) continue;
      for (const std::uint32_t need : network_.needs_met_by(variable, taken[lane]))
        defects_[lane] += --takers_[need][lane] == 0 ? 1U : 0U;
      for (const std::uint32_t need : network_.needs_met_by(variable, favourites[lane]))
        defects_[lane] -= takers_[need][lane]++ == 0 ? 1U : 0U;
    }
    taken = favourites;
  }
  for (unsigned lane = 0; lane < replicas; ++lane) keep_if_best(lane);
}

void Attempt::keep_if_best(unsigned lane) {
  if (defects_[lane] >= fewest_defects_) return;
  fewest_defects_ = defects_[lane];
  for (std::size_t index = 0; index < best_.size(); ++index) best_[index] = taken_[index][lane];
}

}  // namespace sudoku::inline engines::reinforce
