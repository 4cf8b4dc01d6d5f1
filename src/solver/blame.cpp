#include "solver/blame.hpp"

#include <algorithm>
#include <string>

#include "model/rules/constraints.hpp"
#include "model/verify.hpp"
#include "solver/deduce/clash.hpp"
#include "solver/deduce/deduce.hpp"
#include "solver/trial.hpp"
#include "solver/verdict.hpp"

namespace sudoku::solver {
namespace {

/// "r4c7 has no candidate left", "window 2 has no place for 5": true of the givens as they stand.
std::optional<Sentence> find_dead_end(const Puzzle& puzzle) {
  const Geometry geometry = puzzle.geometry();
  const Candidates candidates(puzzle.givens, {}, puzzle.rules);
  std::vector<std::span<const Word>> digits_of(geometry.cell_count());
  for (std::size_t open = 0; open < candidates.open_cells().size(); ++open) {
    const Cell cell = candidates.open_cells()[open];
    digits_of[cell] = candidates.digits(open);
    if (count_bits(digits_of[cell]) == 0) return name_of(geometry, cell) + " has no candidate left";
  }
  for (const auto& [unit, cells] : compile(geometry, puzzle.rules).units) {
    auto lacking = BitSet<words_for(max_side)>::first(geometry.side());
    for (const Cell cell : cells) {
      if (puzzle.givens[cell] != blank) lacking.erase(puzzle.givens[cell] - 1U);
      for (std::size_t i = 0; i < digits_of[cell].size(); ++i)
        lacking.words[i] &= ~digits_of[cell][i];
    }
    if (lacking.empty()) continue;
    return name_of(unit) + " has no place for " +
           Sentence::of(static_cast<Digit>(lacking.lowest() + 1));
  }
  return std::nullopt;
}

/// "the regions, the cages and the rule anti-knight"
std::string list_of(const Rules& rules) {
  std::vector<std::string> parts;
  if (!rules.regions.empty()) parts.emplace_back("the regions");
  if (!rules.cages.empty()) parts.emplace_back("the cages");
  for (const RuleName& rule : names_of(rules.named))
    parts.push_back("the rule " + std::string(rule.name));
  return in_a_series(parts);
}

/// Names a rule without which there is a solution, if one turns up quickly, and else them all.
Sentence blame_rules(const Puzzle& puzzle, const StopSignal& stop) {
  const std::vector<RuleName> named = names_of(puzzle.rules.named);
  for (const RuleName& suspect : named) {
    Puzzle relaxed(puzzle.givens, {}, puzzle.rules);
    relaxed.rules.named = {};
    for (const RuleName& rule : named) {
      if (rule.name != suspect.name) relaxed.rules.named.insert(rule.rules);
    }
    Budget budget(50'000'000);
    const Trial trial = try_solving(relaxed, 2, budget, stop);
    if (!trial.first) continue;
    const std::string rule = "the rule " + std::string(suspect.name);
    if (!trial.has_one_solution()) return "every grid that keeps to the other rules breaks " + rule;
    return "the one grid that keeps to the other rules breaks " + rule + ": " +
           find_breach(*trial.first, puzzle.rules).value().cause;
  }
  return "no way of filling the grid keeps to " + list_of(puzzle.rules);
}

Sentence why_unsolvable(const Puzzle& puzzle, const StopSignal& stop) {
  if (auto clash = find_clash(puzzle)) return clash->cause;
  if (auto on_marks = blame_marks(puzzle, stop)) return on_marks->cause;
  const Rules& rules = puzzle.rules;
  if (auto dead_end = rules.are_standard() ? std::nullopt : find_dead_end(puzzle)) return *dead_end;
  if (rules.regions.empty()) {
    const CandidatesOrVerdict deduced = deduce(Puzzle(puzzle.givens), stop);
    const auto* verdict = std::get_if<Verdict>(&deduced);
    if (verdict && verdict->ruling == Ruling::no_solution) return verdict->cause;
  }
  return rules.are_standard() ? verdict_after(Outcome::exhausted, EngineName::automatic).cause
                              : blame_rules(puzzle, stop);
}

}  // namespace

Verdict no_solution(const Puzzle& puzzle, Causes causes, const StopSignal& stop) {
  if (causes == Causes::unneeded) return {Ruling::no_solution};
  return {Ruling::no_solution, why_unsolvable(puzzle, stop)};
}

std::optional<Verdict> blame_marks(const Puzzle& puzzle, const StopSignal& stop) {
  if (puzzle.marks.empty()) return std::nullopt;
  Budget budget(2'000'000'000);
  const Trial trial = try_solving(Puzzle(puzzle.givens, {}, puzzle.rules), 2, budget, stop);
  if (trial.is_refuted()) return std::nullopt;
  Verdict verdict{Ruling::no_solution, "the marks leave no solution"};
  if (trial.first) verdict.cause += ", though the givens do";
  constexpr std::size_t most_marks_named = 20;
  for (const auto& [cell, digits] : puzzle.marks) {
    if (!trial.has_one_solution() || puzzle.allows(cell, (*trial.first)[cell])) continue;
    verdict.cause += verdict.cells.empty() ? ": " : ", ";
    if (verdict.cells.size() == most_marks_named) {
      verdict.cause += "and more";
      break;
    }
    verdict.cause +=
        name_of(puzzle.geometry(), cell) + " has lost its " + Sentence::of((*trial.first)[cell]);
    verdict.cells.push_back(cell);
  }
  verdict.cause += "; --ignore-marks reads the givens alone";
  return verdict;
}

}  // namespace sudoku::solver
