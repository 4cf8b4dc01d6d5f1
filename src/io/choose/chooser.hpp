// Chooses the puzzle, or the solution, in what a syntax has read, whichever syntax that was.
#pragma once

#include <span>

#include "io/choose/terms.hpp"

namespace sudoku::io::choose {

/// Whether a record's title, or the name of a field among its like, serves as a puzzle's id.
enum class Naming { by_id_alone, by_any_name };

class Chooser {
 public:
  explicit Chooser(const Builder& builder, Naming naming = Naming::by_any_name)
      : builder_(builder), naming_(naming) {}

  /// The puzzles, verdicts and errors of a whole document: at least one.
  Records in_document(const Value& document) const;

  /// The same for the items of the innermost of some open values, where it is a list of puzzles
  /// that should not be held any longer. It takes them away.
  Records take_from_long_list(std::span<Value> open, syntax::Load held) const;

 private:
  /// How much a value must look like a puzzle.
  enum class Trust {
    named,      ///< whatever it holds is meant as one
    unnamed,    ///< dates, ids and lists of other things are passed over
    searching,  ///< only the field that --column names will do, in a record further in
  };

  class Choice;

  // These give nothing where the value holds no puzzle.
  Records in_value(const Value& value, Trust trust, std::optional<Geometry> box) const;
  Records in_text(const Value& value, Trust trust) const;
  Records in_list(const Value& list, Trust trust, std::optional<Geometry> box) const;
  Records in_items(const Value& list, Trust trust, std::optional<Geometry> box) const;
  Records in_record(const Value& record, Trust trust) const;
  /// Of a record that is sound. In choice.cpp.
  Records in_fields(const Value& record, Trust trust) const;

  Record in_f_puzzles(const Value& object) const;
  /// Throws BadRecord.
  Record in_link(std::string_view link, Place place) const;
  Record no_puzzle_in(const Value& value) const;

  const Builder& builder_;
  Naming naming_;
};

Records only(Record&& record);
/// Whether it is a record, or a list of them.
bool holds_records(const Value& value);

// lists.cpp: lists of cells and of rows.

/// Whether a value in a list is one cell.
bool is_cell(const Value& value);
/// Whether most are digits or blanks, as in a puzzle and unlike in a list of names.
bool is_mostly_cells(std::span<const WrittenCell> cells, const Charset& charset);

/// The rows of a list whose items are all cells or rows; the cells of a flat list make one.
std::optional<std::vector<Row>> rows_of_list(const Value& list, const Builder& builder);
bool look_like_puzzles(std::span<const Row> rows, const Charset& charset);
/// The grid that the rows make, or the puzzle that each of them is.
Records puzzles_in_rows(std::span<const Row> rows, const Value& list, std::optional<Geometry> box,
                        const Builder& builder);

}  // namespace sudoku::io::choose
