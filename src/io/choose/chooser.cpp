#include "io/choose/chooser.hpp"

#include <algorithm>
#include <functional>
#include <utility>

#include "io/cells/row_style.hpp"
#include "io/cells/runs.hpp"
#include "io/programs/programs.hpp"

namespace sudoku::io::choose {
namespace {

const Value* find_damage(const Value& value) {
  const auto found = std::find_if(value.items.begin(), value.items.end(), [](const Value& item) {
    return item.kind == Value::Kind::damage;
  });
  return found == value.items.end() ? nullptr : &*found;
}

/// What one speaker in a chat says is prose, whatever cells it has.
bool is_message(const Value& record) {
  return std::any_of(record.items.begin(), record.items.end(),
                     [](const Value& field) { return field.name == "role"; });
}

/// Whether a list's items are puzzles or records, and need not or cannot wait for what follows.
bool is_long_list(const Value& list, bool is_in_record, syntax::Load held) {
  if (!list.is_list() || list.items.empty() || is_cell(list.items.front())) return false;
  const Value& first = list.items.front();
  const bool has_whole_items =
      first.has_fields() || (!first.items.empty() && !is_cell(first.items.front()));
  if (has_whole_items && !is_in_record) return true;
  // Rules may follow in the record, so the list waits for them while it can.
  if (is_in_record && !list.is_partial && held.values < max_waiting_values &&
      held.bytes < max_waiting_bytes)
    return false;
  // Up to the length of a row, the items may be the rows of one grid.
  if (list.items.size() > std::max<std::size_t>(first.items.size(), max_side) + 1) return true;
  return (has_whole_items || first.items.size() > max_side) && held.values > max_held_values / 2;
}

/// Several lines as one, without those that are borders.
std::string without_line_ends(std::string_view text) {
  // Where dashes are the blanks, a row may have nothing else.
  const bool has_other_blanks = text.find_first_of(".0") != nowhere;
  std::string joined;
  while (!text.empty()) {
    const std::string_view line = take_run(text, [](char c) { return c != '\n' && c != '\r'; });
    const bool is_border =
        (has_other_blanks || contains(line, '+')) && line.find_first_not_of(" -+=|") == nowhere;
    if (!is_border) joined.append(joined.empty() ? "" : " ").append(line);
  }
  return joined;
}

}  // namespace

Records only(Record&& record) {
  Records records;
  records.push_back(std::move(record));
  return records;
}

bool holds_records(const Value& value) {
  return value.has_fields() || (!value.items.empty() && holds_records(value.items.front()));
}

Records Chooser::in_document(const Value& document) const {
  const bool searches = !builder_.settings().column.empty() && holds_records(document);
  Records records = in_value(document, searches ? Trust::searching : Trust::named, std::nullopt);
  if (records.empty() && !document.is_partial) records.push_back(no_puzzle_in(document));
  return records;
}

Record Chooser::no_puzzle_in(const Value& value) const {
  const std::string& column = builder_.settings().column;
  const bool is_small = value.kind != Value::Kind::row && value.items.size() < 5 &&
                        count_in(value.items, is_cell) == value.items.size();
  if (column.empty() || !value.has_fields())
    return builder_.malformed({value.place, std::string(unknown_layout), is_small}, Layout::grid);
  return builder_.malformed({value.place, "there is no puzzle under " + in_quotes(to_utf8(column))},
                            Layout::grid);
}

Records Chooser::in_value(const Value& value, Trust trust, std::optional<Geometry> box) const {
  if (value.is_text()) return in_text(value, trust);
  if (value.is_list()) return in_list(value, trust, box);
  if (value.has_fields()) return in_record(value, trust);
  return only(builder_.malformed({value.place, value.text}, Layout::grid));
}

Records Chooser::in_record(const Value& record, Trust trust) const {
  if (const Value* damage = find_damage(record); damage && !record.is_partial)
    return in_value(*damage, trust, {});
  if (record.items.empty() || is_message(record)) return {};
  if (builder_.settings().wanted == Wanted::puzzle && programs::is_f_puzzles(record))
    return only(in_f_puzzles(record));
  return in_fields(record, trust);
}

Record Chooser::in_f_puzzles(const Value& object) const {
  Value prose;
  Record record = builder_.attempt(object.place, Layout::grid, [&] {
    return programs::read_f_puzzles(object, builder_, prose);
  });
  Terms terms(builder_);
  terms.note(prose);
  terms.apply_to(record);
  return record;
}

Records Chooser::in_text(const Value& value, Trust trust) const {
  if (value.text.size() < 6 || trust == Trust::searching) return {};
  const Charset& charset = builder_.charset();
  const std::size_t clauses = find_clause(value.text);
  std::string folded = charset.fold(std::string_view(value.text).substr(0, clauses));
  if (contains(trim(folded, " \t\r\n"), '\n')) folded = without_line_ends(folded);
  const std::string_view text = trim(folded, " \t\r\n");
  const PlacedText placed{text, {value.place.line, value.place.column + offset_of(text, folded)}};
  const programs::Code* code =
      programs::is_link(text) ? nullptr : programs::find_code(text, value.name);
  const std::string_view link = code ? "" : syntax::find_link(text);
  if (!code && clauses == nowhere && text.size() < min_run_size) return {};

  Record record = builder_.attempt(value.place, Layout::line, [&] {
    if (!link.empty()) return in_link(link, placed.place_of(link));
    Record read = code ? programs::read_code(*code, placed, builder_) : builder_.from_text(placed);
    if (clauses == nowhere) return read;
    const std::vector<Value> fields = clauses_in(std::string_view(value.text).substr(clauses),
                                                 placed.place_of(text.substr(text.size())));
    Terms terms(builder_);
    for (const Value& field : fields) terms.note(field);
    terms.apply_to(read);
    return read;
  });
  // Under a name that says nothing, prose may have a few numbers.
  const auto is_cell_sign = [](char c) { return c == '.' || is_digit(c); };
  const bool is_doubtful = trust == Trust::unnamed && code == nullptr &&
                           !is_cell_run(text, charset) && count_in(text, is_cell_sign) < 32;
  if (record.puzzle) return is_doubtful && record.is_fragment ? Records() : only(std::move(record));
  // An error counts only where the text was meant as a puzzle.
  const bool is_meant =
      link.empty() ? code != nullptr || is_mostly_cells(split_whole(placed, charset), charset)
                   : trust == Trust::named;
  return is_meant && !is_doubtful ? only(std::move(record)) : Records();
}

Record Chooser::in_link(std::string_view link, Place place) const {
  if (const programs::Code* code = programs::find_code(link))
    return programs::read_code(*code, {link, place}, builder_);
  const Value parts = syntax::parse_link(link, place);
  Records records = in_record(parts, Trust::named);
  if (records.empty())
    throw BadRecord{place,
                    "this link holds no puzzle in a form that is known; export the puzzle as text"};
  return std::move(records.front());
}

Records Chooser::in_list(const Value& list, Trust trust, std::optional<Geometry> box) const {
  if (list.items.empty()) return {};
  const std::optional<std::vector<Row>> rows = rows_of_list(list, builder_);
  if (!rows) return in_items(list, trust, box);
  const bool is_named_grid =
      trust == Trust::named && (list.name.empty() || !is_cell(list.items.front()));
  if (trust == Trust::searching ||
      (!is_named_grid && !look_like_puzzles(*rows, builder_.charset())))
    return {};
  return puzzles_in_rows(*rows, list, box, builder_);
}

/// Each item is a puzzle or holds some. One that does not is an error, unless none does.
Records Chooser::in_items(const Value& list, Trust trust, std::optional<Geometry> box) const {
  const Value* damage = find_damage(list);
  const Value& first = list.items.front();
  const bool is_of_rows =
      is_cell(first) || (first.is_list() && !first.items.empty() && is_cell(first.items.front()) &&
                         first.items.size() < 81);
  if (damage && is_of_rows && !list.is_partial) return in_value(*damage, trust, box);
  Records records;
  bool holds_any = list.is_partial && trust == Trust::named;
  for (const Value& item : list.items) {
    Records own = in_value(item, trust, box);
    holds_any |= !own.empty();
    if (own.empty() && !item.is_partial) own.push_back(no_puzzle_in(item));
    move_to_end(own, records);
  }
  if (!holds_any) records.clear();
  return records;
}

Records Chooser::take_from_long_list(std::span<Value> open, syntax::Load held) const {
  Value& list = open.back();
  const bool is_in_record = count_in(open, std::mem_fn(&Value::has_fields)) > 0;
  if (!is_long_list(list, is_in_record, held)) return {};
  Role role = Role::puzzle;
  for (const Value& outer : open.subspan(1))
    role = std::max(role, outer.name.empty() ? role : role_of(outer.name));
  if (role > Role::solution) return {};

  for (Value& outer : open) outer.is_partial = true;
  const bool searches = !builder_.settings().column.empty() && holds_records(list);
  const bool is_wanted = role != Role::solution || builder_.settings().wanted == Wanted::solution;
  // The last item stays, so that the records round it are still seen to hold puzzles.
  std::vector<Value> kept;
  if (is_in_record) {
    kept.push_back(std::move(list.items.back()));
    list.items.pop_back();
  }
  const Trust trust = searches                ? Trust::searching
                      : role == Role::unknown ? Trust::unnamed
                                              : Trust::named;
  Records records = is_wanted ? in_list(list, trust, std::nullopt) : Records();
  list.items = std::move(kept);
  for (; !open.empty(); open = open.first(open.size() - 1)) {
    if (!open.back().has_fields()) continue;
    Terms terms(builder_);
    for (const Value& field : open.back().items) {
      if (!field.is_partial) terms.note(field);
    }
    for (Record& record : records) terms.apply_to(record);
  }
  return records;
}

}  // namespace sudoku::io::choose
