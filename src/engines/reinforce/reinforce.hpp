// The `reinforce` engine: belief propagation whose beliefs are fed back until they freeze.
#pragma once

#include <cstdint>
#include <memory>

#include "engines/finish.hpp"
#include "model/candidates.hpp"
#include "model/standard.hpp"
#include "platform/kernel.hpp"

namespace sudoku::inline engines::reinforce {

/// Each run resumes the last, and takes the path of an unbroken run, whatever the kernel.
/// It proves nothing: with no solution it runs on, and asked for a second it gives up. So it does
/// on boxes of more than 32 rows or columns, and on more than 2^23 candidates.
/// All set-up happens in `run`. The candidates must outlive the engine.
std::unique_ptr<Engine> make_engine(Standard<Candidates> candidates, std::uint64_t seed,
                                    Kernel kernel, MakeFinisher make_finisher);

}  // namespace sudoku::inline engines::reinforce
