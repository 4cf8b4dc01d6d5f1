// The JSON of f-puzzles, which SudokuPad and other programs also write: `grid` has rows with an
// object for each cell, and each kind of constraint is a member beside it.
#include <iterator>
#include <set>

#include "io/programs/programs.hpp"
#include "model/unit.hpp"

namespace sudoku::io::programs {
namespace {

using syntax::Value;

const Value* member_of(const Value& object, std::string_view name) {
  const auto found = std::find_if(object.items.begin(), object.items.end(),
                                  [&](const Value& member) { return member.name == name; });
  return found == object.items.end() ? nullptr : &*found;
}

bool is_unset(const Value& value) {
  return value.items.empty() && (value.text.empty() || is_one_of(value.text, "null false none"));
}

[[noreturn]] void refuse_member(const Value& member) {
  throw BadRecord{member.place,
                  member.kind == Value::Kind::damage
                      ? member.text
                      : in_quotes(member.name) + " holds constraints that are not supported"};
}

bool flag_in(const Value& member) {
  if (is_unset(member) || is_one_of(member.text, "true")) return !is_unset(member);
  throw BadRecord{member.place, in_quotes(member.name) + " must be true or false"};
}

const std::vector<Value>& items_in(const Value& member) {
  if (member.is_list() || is_unset(member)) return member.items;
  throw BadRecord{member.place, in_quotes(member.name) + " must be a list"};
}

unsigned number_in(const Value& value, unsigned least, unsigned most) {
  const std::optional<std::uint32_t> number = whole_number(value.text);
  if (number >= least && number <= most) return *number;
  throw BadRecord{value.place, out_of_range(in_quotes(value.text), least, most)};
}

void add_marks(const Value& member, Cell cell, Puzzle& puzzle) {
  std::set<Digit> digits;
  for (const Value& mark : items_in(member))
    digits.insert(static_cast<Digit>(number_in(mark, 1, puzzle.givens.side())));
  if (!digits.empty()) puzzle.marks[cell].assign(digits.begin(), digits.end());
}

/// A cell names its region only where that is not its box. Corner marks do not limit a cell.
void read_cell_object(const Value& object, Cell cell, Record& game, Labels& regions) {
  if (!object.has_fields()) throw BadRecord{object.place, "a cell must be an object"};
  const unsigned side = game.puzzle->givens.side();
  bool is_given = false;
  for (const Value& member : object.items) {
    if (member.name == "region") {
      if (is_unset(member)) throw BadRecord{member.place, "a cell in no region is not supported"};
      regions[cell] = number_in(member, 0, side - 1);
    } else if (is_unset(member) ||
               is_one_of(member.name, "c carray highlight highlightarray cornerpencilmarks")) {
      continue;
    } else if (member.name == "value") {
      game.position->givens[cell] = static_cast<Digit>(number_in(member, 0, side));
    } else if (member.name == "given") {
      is_given = flag_in(member);
    } else if (member.name == "givenPencilMarks" || member.name == "centerPencilMarks") {
      add_marks(member, cell, member.name.starts_with('g') ? *game.puzzle : *game.position);
    } else {
      refuse_member(member);
    }
  }
  if (is_given) game.puzzle->givens[cell] = game.position->givens[cell];
  if (is_given && game.puzzle->givens[cell] == blank)
    throw BadRecord{object.place, "this given has no value from 1 to " + std::to_string(side)};
  if (is_given) game.puzzle->marks.erase(cell);
  if (game.position->givens[cell] != blank) game.position->marks.erase(cell);
}

Record read_cell_objects(const Value& grid, const Builder& builder) {
  const std::size_t side = grid.items.size();
  for (const Value& row : grid.items) {
    if (row.items.size() != side) {
      throw BadRecord{row.place, "the row has " + counted(row.items.size(), "cell") +
                                     ", expected " + std::to_string(side)};
    }
  }
  const Geometry box = squarest_boxes(static_cast<unsigned>(side));
  Record game = builder.empty_puzzle(side * side, box, grid.place);
  position_in(game);
  Labels boxes(box.cell_count());
  for (Cell cell = 0; cell < boxes.size(); ++cell) boxes[cell] = box.box_of(cell);
  Labels regions = boxes;
  for (Cell cell = 0; cell < regions.size(); ++cell)
    read_cell_object(grid.items[cell / side].items[cell % side], cell, game, regions);
  if (regions_of(regions) != regions_of(boxes)) game.puzzle->rules.regions = regions_of(regions);
  if (game.position == Puzzle(game.puzzle->givens)) game.position.reset();
  return game;
}

/// `R1C2`.
Cell cell_named(const Value& name, unsigned side) {
  std::string_view rest = name.text;
  const unsigned row = whole_number(take_run(rest, is_digit)).value_or(0);
  const unsigned column = whole_number(take_run(rest, is_digit)).value_or(0);
  if (to_lower(name.text) != 'r' + std::to_string(row) + 'c' + std::to_string(column) ||
      row - 1 >= side || column - 1 >= side)
    throw BadRecord{name.place, in_quotes(name.text) + " is not a cell of the grid"};
  return (row - 1) * side + column - 1;
}

Cage read_cage_object(const Value& object, unsigned side) {
  Cage cage;
  for (const Value& member : object.items) {
    if (is_unset(member) || is_one_of(member.name, "outlinec fontc")) continue;
    if (member.name == "cells") {
      for (const Value& name : member.items) cage.cells.push_back(cell_named(name, side));
    } else if (member.name == "value") {
      const std::optional<std::uint32_t> sum = whole_number(trim(member.text));
      if (!sum) throw BadRecord{member.place, in_quotes(member.text) + " is not a sum"};
      if (sum > 0U) cage.sum = sum;
    } else {
      refuse_member(member);
    }
  }
  return cage;
}

struct FlagOfRule {
  std::string_view name;
  Rule rule;
};

constexpr auto flags_of_rules = std::to_array<FlagOfRule>({
    {"diagonal+", Rule::diagonal_up},
    {"diagonal-", Rule::diagonal_down},
    {"antiknight", Rule::anti_knight},
    {"antiking", Rule::anti_king},
    {"disjointgroups", Rule::disjoint},
    {"nonconsecutive", Rule::non_consecutive},
});

void read_constraint(const Value& member, Puzzle& puzzle, const Settings& settings) {
  for (const FlagOfRule& flag : flags_of_rules) {
    if (member.name == flag.name && flag_in(member)) return puzzle.rules.named.insert(flag.rule);
  }
  const unsigned side = puzzle.givens.side();
  if (member.name == "size") {
    if (whole_number(member.text) != side)
      throw BadRecord{member.place, "this is not the size of the grid, " + std::to_string(side)};
  } else if (member.name == "killercage" || member.name == "extraregion") {
    for (const Value& cage : items_in(member))
      puzzle.rules.cages.push_back(read_cage_object(cage, side));
  } else if (is_one_of(member.name, "line rectangle circle text cage")) {
    // Setters draw the constraints that the program lacks.
    if (settings.settles_rules) return;
    throw BadRecord{member.place, in_quotes(member.name) +
                                      " holds drawings, which may stand for further rules; "
                                      "--rules standard says that they do not"};
  } else if (!is_one_of(member.name,
                        "grid title author ruleset solution highlightconflicts disabledlogic "
                        "truecandidatesoptions fogofwar foglight")) {
    refuse_member(member);
  }
}

/// The words in which a sentence may state a rule that the puzzle has. It must have one of `names`.
struct Wording {
  std::string_view names;
  std::string_view words;
  /// Whether its words say what must not be, so that "not" adds nothing.
  bool is_a_ban = false;
};

constexpr Wording cage_wording{
    "cage cages killer",
    "sum sums total totals add adds up small little clue clues value values shown given indicated "
    "top upper left corner dashed dotted if where provided equal equals show shows"};
constexpr Wording region_wording{"region regions irregular jigsaw",
                                 "shape shaped area areas extra grey gray shaded coloured colored"};
constexpr std::string_view linking_words =
    "along also any as at both by cell cells different differ distinct inside on other s their "
    "them these they two unique which within";

Wording wording_of(Rule rule) {
  switch (rule) {
    case Rule::anti_knight:
      return {"knight knights antiknight", "anti chess move apart away separated single", true};
    case Rule::anti_king:
      return {"king kings antiking",
              "anti chess move apart away separated single touch touching diagonally", true};
    case Rule::disjoint:
      return {"position positions disjoint", "group groups set sets relative respective", true};
    case Rule::non_consecutive:
      return {"consecutive nonconsecutive",
              "non adjacent orthogonally neighbouring neighboring share sharing edge", true};
    default: return {"diagonal diagonals", "main long major blue indicated positive negative"};
  }
}

std::vector<Wording> wordings_of(const Rules& rules) {
  std::vector<Wording> wordings;
  for (const FlagOfRule& flag : flags_of_rules) {
    if (rules.named.contains(flag.rule)) wordings.push_back(wording_of(flag.rule));
  }
  if (!rules.cages.empty()) wordings.push_back(cage_wording);
  if (!rules.cages.empty() || !rules.regions.empty()) wordings.push_back(region_wording);
  return wordings;
}

/// The prose less the words that state the puzzle's rules, as if it had only the standard ones.
std::string without_own_rules(std::string_view prose, const Rules& rules) {
  constexpr std::string_view words_of_a_ban =
      "no not cannot can t never same identical equal repeat repeats repeated";
  std::string rest = "The rules are standard. ";
  // Letters of another script may say anything.
  std::copy_if(prose.begin(), prose.end(), std::back_inserter(rest),
               [](char c) { return !is_ascii(c); });
  const std::vector<Wording> wordings = wordings_of(rules);
  while (!prose.empty()) {
    std::string_view sentence = take_run(prose, [](char c) { return !contains(".\n", c); });
    std::vector<std::string_view> words;
    while (!sentence.empty()) words.push_back(take_run(sentence, is_letter));
    std::string known;
    for (const Wording& wording : wordings) {
      const auto is_name = [&](std::string_view word) { return is_one_of(word, wording.names); };
      if (count_in(words, is_name) == 0) continue;
      for (const std::string_view list : {wording.names, wording.words, linking_words})
        known.append(list).append(" ");
      if (wording.is_a_ban) known.append(words_of_a_ban).append(" ");
    }
    for (const std::string_view word : words) {
      if (!is_one_of(word, known)) rest.append(" ").append(word);
    }
  }
  return rest;
}

}  // namespace

bool is_f_puzzles(const Value& object) {
  const Value* grid = member_of(object, "grid");
  return grid != nullptr && grid->is_list() && !grid->items.empty() && grid->items[0].is_list() &&
         !grid->items[0].items.empty() && grid->items[0].items[0].has_fields();
}

Record read_f_puzzles(const Value& object, const Builder& builder, Value& prose) {
  const Value& grid = *member_of(object, "grid");
  Record game = read_cell_objects(grid, builder);
  Puzzle& puzzle = *game.puzzle;
  for (const Value& member : object.items) {
    if (!is_unset(member)) read_constraint(member, puzzle, builder.settings());
  }
  // Another program's objects, whose values are all givens, would read as an empty grid.
  if (game.position && puzzle == Puzzle(Grid(puzzle.geometry())))
    throw BadRecord{grid.place,
                    "no cell is given; f-puzzles has \"given\": true in those that are"};
  if (const Value* title = member_of(object, "title"); title && !is_unset(*title))
    game.id = to_utf8(title->text, 0, max_id_size);
  if (const Value* ruleset = member_of(object, "ruleset"))
    prose = {Value::Kind::string, ruleset->place, "ruleset",
             without_own_rules(ruleset->text, puzzle.rules)};
  return with_checked_rules(std::move(game), object.place, builder);
}

}  // namespace sudoku::io::programs
