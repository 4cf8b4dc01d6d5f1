#include "io/detect/record_shape.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cstring>
#include <functional>
#include <type_traits>
#include <utility>

#include "io/cells/runs.hpp"
#include "io/choose/phrases.hpp"
#include "io/text/ascii.hpp"
#include "io/text/limits.hpp"
#include "io/text/sixteen_bytes.hpp"
#include "platform/target.hpp"

namespace sudoku::io::detect {
namespace {

using namespace text;

constexpr std::string_view cell_symbols = "123456789ABCDEFG";
/// All come before the digits.
constexpr std::string_view blank_symbols = ".0-*";
constexpr std::size_t most_pieces = 200;
constexpr std::size_t longest_word = 64;
constexpr std::size_t shortest_hash = 6;

/// A place that has had so many kinds of word holds names, and takes any that declares no rules.
constexpr std::size_t kinds_of_free_text = 48;

// What a character in a word is. Any other ends the word.
constexpr std::uint8_t decimal = 1;
constexpr std::uint8_t hex_letter = 2;
constexpr std::uint8_t dash = 4;
constexpr std::uint8_t not_hexadecimal = 8;

constexpr std::array<std::uint8_t, 256> word_characters = [] {
  std::array<std::uint8_t, 256> table{};
  for (char c = ' '; c <= 'z'; ++c) {
    std::uint8_t& sort = table[static_cast<unsigned char>(c)];
    if (is_alphanumeric(c) || contains("._+/", c)) sort = not_hexadecimal;
    if (contains("abcdefABCDEF", c)) sort = hex_letter;
    if (is_digit(c)) sort = decimal;
    if (c == '-') sort = dash;
  }
  return table;
}();

std::uint8_t sort_of(char c) { return word_characters[static_cast<unsigned char>(c)]; }

struct ScannedWord {
  std::string_view text;
  /// The same for words that differ only in their digits, and for hashes of one length.
  std::uint64_t kind;
  bool is_hexadecimal;
};

/// A character that is in no word must come before the end of the text.
SUDOKU_INLINE ScannedWord scan_word(const char* start) {
  const char* at = start;
  std::uint64_t pattern = 0;
  unsigned sorts = 0;
  for (std::uint8_t sort = 0; (sort = sort_of(*at)) != 0; ++at) {
    sorts |= sort;
    pattern = std::rotl(pattern, 7) + (sort == decimal ? 1U : static_cast<unsigned char>(*at));
  }
  const std::string_view word(start, static_cast<std::size_t>(at - start));
  const bool is_hash =
      word.size() >= shortest_hash && sorts < not_hexadecimal && (sorts & decimal) != 0;
  if (is_hash) pattern = ~std::uint64_t{sorts << 4 | sort_of(*start)};
  return {word, pattern * 128 + (pattern >> 57) + word.size() * 0x9E3779B97F4A7C15U,
          sorts < not_hexadecimal};
}

/// Whether the word is more than its kind shows: a small grid, or a size such as 3x2.
bool has_telling_digits(std::string_view word, const Charset& charset) {
  if (word.size() >= cells::min_run_size)
    return word.size() > longest_word || cells::is_cell_run(word, charset);
  return word.size() >= 3 && word.size() <= 5 && is_digit(word.front()) &&
         (word[1] == 'x' || word[2] == 'x');
}

/// A solution has no two equal cells side by side in a row, and a map of regions has many.
bool has_lumps(const char* cells, std::size_t count, unsigned side) {
  std::uint8_t pairs = 0;
  for (std::size_t i = 1; i < count; ++i)
    pairs = static_cast<std::uint8_t>(pairs + (cells[i] == cells[i - 1] ? 1 : 0));
  return pairs > side;
}

/// Hands the work the count, as a constant where it is a 9x9's, so that its loops are unrolled.
template <class Work>
SUDOKU_INLINE auto with_count(std::size_t count, Work work) {
  return count == 81 ? work(std::integral_constant<std::size_t, 81>()) : work(count);
}

/// Faster than memcpy for so few.
inline void copy_cells(const char* from, std::size_t count, char* to) {
  constexpr std::size_t step = sizeof(SixteenBytes);
  for (std::size_t at = 0; at + step < count; at += step) std::memcpy(to + at, from + at, step);
  std::memcpy(to + count - step, from + count - step, step);
}

/// Whether two lines of cells have the same symbol wherever both have one.
inline bool do_agree(const char* a, const char* b, std::size_t count) {
  // SSE2 orders only signed bytes.
  using SignedBytes = std::int8_t __attribute__((vector_size(16)));
  const auto difference_at = [&](std::size_t at) {
    SixteenBytes ours;
    SixteenBytes theirs;
    std::memcpy(&ours, a + at, sizeof ours);
    std::memcpy(&theirs, b + at, sizeof theirs);
    const SixteenBytes lower = ours < theirs ? ours : theirs;
    return (ours ^ theirs) & SixteenBytes(SignedBytes(lower) > '0');
  };
  const std::size_t last = count - sizeof(SixteenBytes);
  SixteenBytes differ = difference_at(last);
  for (std::size_t at = 0; at < last; at += sizeof differ) differ |= difference_at(at);
  return !is_any(differ);
}

/// The text is ASCII, and its lines end with line feeds.
Place place_after(std::string_view text, Place start, std::size_t line_count) {
  if (line_count == 0) return {start.line, start.column + text.size()};
  return {start.line + line_count, text.size() - text.rfind('\n')};
}

bool has_lone_return(std::string_view text) {
  for (std::size_t at = text.find('\r'); at != nowhere; at = text.find('\r', at + 1)) {
    if (text.substr(at, 2) != "\r\n") return true;
  }
  return false;
}

/// Null unless the text comes next.
const char* pass_text(const char* at, const char* end, std::string_view text) {
  if (static_cast<std::size_t>(end - at) < text.size()) return nullptr;
  for (const char c : text) {
    if (*at++ != c) return nullptr;
  }
  return at;
}

std::string line_of(const Grid& grid, char blank_symbol) {
  std::string cells;
  for (const Digit digit : grid.cells())
    cells += digit == blank ? blank_symbol : cell_symbols[digit - 1U];
  return cells;
}

/// The offsets of the characters that may be cells, but not in a border that is drawn with them.
std::vector<std::size_t> offsets_of_cells(std::string_view text, std::string_view symbols) {
  std::vector<std::size_t> offsets;
  for (std::size_t start = 0; start < text.size();) {
    const std::string_view line = text.substr(start, text.find('\n', start) - start);
    const bool is_border =
        line.find("---") != nowhere && line.find_first_of("123456789") == nowhere;
    for (std::size_t i = 0; i < line.size() && !is_border; ++i) {
      if (contains(symbols, line[i])) offsets.push_back(start + i);
    }
    start += line.size() + 1;
  }
  return offsets;
}

}  // namespace

RecordShape::RecordShape(Geometry geometry, const Charset& charset)
    : charset_(&charset),
      side_(geometry.side()),
      cell_count_(geometry.cell_count()),
      last_symbol_(cell_symbols[side_ - 1]) {}

/// For the sides at which characters up to the last symbol can be no cells, or can be read as other
/// symbols or another size.
bool RecordShape::has_one_reading(std::string_view cells, char blank) const {
  // Narrow sums, so that the loop is vectorised. Only an empty 16x16 would overflow them.
  const auto count_between = [&](char first, char last) {
    std::uint8_t count = 0;
    for (const char c : cells) {
      if (static_cast<std::uint8_t>(c - first) <= static_cast<std::uint8_t>(last - first)) ++count;
    }
    return count;
  };
  // 64 characters may be the marks of a 4x4, with one slip.
  if (side_ == 8) return count_between('5', '8') > 1;
  // The symbols may count from 0, unless the last is there and zeros are too many or few for one.
  return count_between(':', '@') == 0 && contains(cells, last_symbol_) &&
         (blank != '0' || count_between('0', '0') != side_);
}

/// Whether all are symbols or blanks; or symbols alone, if there is no blank.
template <RecordShape::Mix Wanted>
inline bool RecordShape::are_cells(const char* cells, char blank) const {
  // Counted from just past the blank, with wrap-around, only what lies before `1` is small.
  const auto lowest_allowed = static_cast<std::uint8_t>(blank == 0 ? '1' : blank);
  const auto past_blank = static_cast<std::uint8_t>(blank == 0 ? '0' : blank + 1);
  SixteenBytes lowest = ~SixteenBytes{};
  SixteenBytes lowest_past_blank = lowest;
  SixteenBytes highest{};
  with_count(cell_count_, [&](auto count) {
    for_each_sixteen({cells, count}, [&](SixteenBytes c) {
      const SixteenBytes shifted = c - past_blank;
      lowest = lowest < c ? lowest : c;
      lowest_past_blank = lowest_past_blank < shifted ? lowest_past_blank : shifted;
      highest = highest > c ? highest : c;
    });
  });
  if (is_any((lowest < lowest_allowed) | (highest > static_cast<std::uint8_t>(last_symbol_)) |
             (lowest_past_blank < static_cast<std::uint8_t>('1' - past_blank)))) {
    return false;
  }
  if (Wanted == Mix::givens_and_blanks && blank != 0 &&
      !(is_any(lowest < '1') && is_any(highest > '0'))) {
    return false;
  }
  return side_ < 8 || side_ == 9 || has_one_reading({cells, cell_count_}, blank);
}

// Learning

std::optional<RecordShape> RecordShape::of(std::string_view text, Place start, const Record& record,
                                           const Charset& charset) {
  const Grid& givens = record.puzzle->givens;
  if (givens.side() < 4 || givens.side() > cell_symbols.size() || has_lone_return(text)) return {};
  RecordShape shape(givens.geometry(), charset);
  Frame& frame = shape.frame_;
  std::size_t first = 0;
  char blank = 0;
  if (!shape.find_cells(text, givens, first, blank)) return {};
  // JSON and XML end with their last bracket.
  const bool has_titles = record.layout == Layout::grid && text.back() == '\n';
  shape.add_words(text.substr(0, first), start.column == 1, has_titles);
  shape.cells_piece_ = shape.pieces_.size();
  shape.pieces_.push_back({frame.tail, Kind::cells, blank});
  shape.add_words(text.substr(first + std::max(shape.cell_count_, frame.grid_text.size())), false,
                  has_titles);

  const std::string cells = line_of(givens, '.');
  for (std::size_t index = 0; index < shape.pieces_.size(); ++index) {
    Piece& piece = shape.pieces_[index];
    if (piece.kind != Kind::other_grid) continue;
    piece.agrees = do_agree(cells.data(), piece.word.data(), cells.size());
    shape.other_grids_.push_back(index);
  }

  shape.line_count_ = count_in(text, [](char c) { return c == '\n'; });
  shape.ends_line_ = text.back() == '\n';
  frame.lines_down = record.place.line - start.line;
  frame.column = record.place.column - (frame.lines_down == 0 ? start.column : 0);
  const bool starts_earlier =
      std::pair(record.place.line, record.place.column) < std::pair(start.line, start.column);
  // A word at the very end could run on into the next record.
  if (shape.pieces_.size() > most_pieces || frame.tail.empty() || starts_earlier ||
      (!shape.ends_line_ && !is_ascii(text)) ||
      !shape.find_span(text, record.id, frame.id_start, frame.id_end) ||
      !shape.find_span(text, record.source, frame.source_start, frame.source_end)) {
    return {};
  }
  shape.is_bare_ = text.size() == shape.cell_count_ + 1 && shape.ends_line_ && record.id.empty() &&
                   record.source.size() == shape.cell_count_ && frame.column == 0 &&
                   (blank == 0 || blank == '.' || blank == '0');
  return shape;
}

/// False unless they stand in the text just once, in their order, with no other cell among them.
bool RecordShape::find_cells(std::string_view text, const Grid& givens, std::size_t& first,
                             char& blank) {
  for (const char symbol : blank_symbols) {
    const std::string cells = line_of(givens, symbol);
    blank = contains(cells, symbol) ? symbol : '\0';
    const std::vector<std::size_t> offsets =
        offsets_of_cells(text, std::string(cell_symbols.substr(0, side_)) + blank);
    std::string found;
    for (const std::size_t offset : offsets) found += text[offset];
    const std::size_t start = found.find(cells);
    if (start == nowhere || start != found.rfind(cells)) continue;
    first = offsets[start];
    const std::size_t size = offsets[start + cell_count_ - 1] + 1 - first;
    if (size == cell_count_) return true;
    frame_.grid_text = text.substr(first, size);
    for (std::size_t cell = 0; cell < cell_count_; ++cell) {
      frame_.cell_offsets.push_back(static_cast<std::uint16_t>(offsets[start + cell] - first));
      frame_.grid_text[frame_.cell_offsets.back()] = '\0';
    }
    return true;
  }
  return false;
}

/// What follows the last word is left in the tail.
void RecordShape::add_words(std::string_view text, bool starts_line, bool has_titles) {
  frame_.tail.clear();
  for (;; starts_line = false) {
    frame_.tail += take_while(text, [](char c) { return sort_of(c) == 0; });
    const std::string_view word = take_while(text, [](char c) { return sort_of(c) != 0; });
    if (word.empty()) return;
    const std::string_view before = trim(frame_.tail, " \t");
    const bool is_first = before.empty() ? starts_line : before.back() == '\n';
    const bool is_last = trim(text, " \t\r").starts_with('\n');
    // Above a grid, its digits decide whether it is a title, a size or a row. So it may not change.
    if (has_titles && is_first && (is_last || word.size() >= shortest_hash) &&
        scan_word(word.data()).is_hexadecimal) {
      frame_.tail += word;
      continue;
    }
    Piece& piece = pieces_.emplace_back(Piece{std::exchange(frame_.tail, {})});
    piece.word = word;
    for (const char blank : {'\0', '.', '0'}) {
      if (word.size() != cell_count_ || !are_cells(word.data(), blank)) continue;
      piece.kind = Kind::other_grid;
      piece.blank = blank;
    }
  }
}

/// False unless the part stands in the text just once, as whole pieces. An empty part is anywhere.
bool RecordShape::find_span(std::string_view text, std::string_view part, Mark& start,
                            Mark& end) const {
  if (part.empty()) return true;
  const auto mark_at = [&](std::size_t offset) -> std::optional<Mark> {
    for (std::size_t index = 0; index < pieces_.size(); ++index) {
      const Piece& piece = pieces_[index];
      if (offset <= piece.before.size()) return Mark{index, offset};
      const std::size_t size =
          piece.before.size() + (piece.kind == Kind::cells
                                     ? std::max(cell_count_, frame_.grid_text.size())
                                     : piece.word.size());
      if (offset < size) return std::nullopt;
      offset -= size;
    }
    return Mark{pieces_.size(), offset};
  };
  unsigned count = 0;
  for (std::size_t at = text.find(part); at != nowhere; at = text.find(part, at + 1)) {
    const std::optional<Mark> from = mark_at(at);
    const std::optional<Mark> to = mark_at(at + part.size());
    if (!from || !to) continue;
    ++count;
    start = *from;
    end = *to;
  }
  return count == 1;
}

bool RecordShape::absorb(const RecordShape& sample) {
  const auto may_change = [&](const std::string& word) {
    // After `row`, enough digits are cells.
    return !has_telling_digits(word, *charset_) && !choose::may_declare_rules(word) &&
           !is_one_of(word, "row");
  };
  const auto is_like = [&](const Piece& a, const Piece& b) {
    return a.before == b.before && a.kind == b.kind && a.blank == b.blank && a.agrees == b.agrees &&
           (a.kind != Kind::word || a.word == b.word || (may_change(a.word) && may_change(b.word)));
  };
  if (frame_ != sample.frame_ || !std::equal(pieces_.begin(), pieces_.end(), sample.pieces_.begin(),
                                             sample.pieces_.end(), is_like)) {
    return false;
  }
  for (std::size_t i = 0; i < pieces_.size(); ++i) {
    Piece& piece = pieces_[i];
    if (piece.kind != Kind::word || piece.word == sample.pieces_[i].word) continue;
    for (const char* word : {piece.word.c_str(), sample.pieces_[i].word.c_str()}) {
      std::vector<std::uint64_t>& kinds = piece.word_kinds;
      const std::uint64_t kind = scan_word(word).kind;
      if (kinds.size() < kinds_of_free_text && std::count(kinds.begin(), kinds.end(), kind) == 0)
        kinds.push_back(kind);
    }
  }
  is_confirmed_ = true;
  return true;
}

// Reading

std::string_view RecordShape::up_to_last_word(std::string_view text) {
  while (!text.empty() && sort_of(text.back()) != 0) text.remove_suffix(1);
  return text;
}

inline const char* RecordShape::pass_cells(const char* at, const char* end, char blank,
                                           char* cells) const {
  const std::string_view grid_text = frame_.grid_text;
  const std::size_t size = std::max(cell_count_, grid_text.size());
  if (static_cast<std::size_t>(end - at) < size) return nullptr;
  if (grid_text.empty()) {
    if (!are_cells(at, blank)) return nullptr;
    with_count(size, [&](auto count) { copy_cells(at, count, cells); });
  } else {
    std::uint8_t differs = 0;
    for (std::size_t i = 0; i < size; ++i)
      differs |= static_cast<std::uint8_t>(grid_text[i] == 0 ? 0 : grid_text[i] ^ at[i]);
    char* next = cells;
    for (const std::uint16_t offset : frame_.cell_offsets) *next++ = at[offset];
    if (differs != 0 || !are_cells(cells, blank)) return nullptr;
  }
  if (blank != '.' && blank != '0' && blank != 0)
    std::replace(cells, cells + cell_count_, blank, '.');
  return at + size;
}

inline const char* RecordShape::pass_word(const char* at, const Piece& piece) const {
  const ScannedWord word = scan_word(at);
  const std::vector<std::uint64_t>& kinds = piece.word_kinds;
  const bool is_known = std::find(kinds.begin(), kinds.end(), word.kind) != kinds.end() ||
                        (kinds.size() == kinds_of_free_text && !word.text.empty() &&
                         !choose::may_declare_rules(word.text));
  return is_known && !has_telling_digits(word.text, *charset_) ? at + word.text.size() : nullptr;
}

/// Which grid is the puzzle can depend on whether the other may be its solution.
inline bool RecordShape::other_grids_fit(const char* const* starts, const char* cells) const {
  const auto grid_at = [&](std::size_t index) {
    return starts[index] + pieces_[index].before.size();
  };
  // Reading the copy so soon after it was written would stall.
  if (frame_.grid_text.empty()) cells = grid_at(cells_piece_);
  return std::all_of(other_grids_.begin(), other_grids_.end(), [&](std::size_t index) {
    const Piece& piece = pieces_[index];
    const char* const other = grid_at(index);
    const bool agrees =
        with_count(cell_count_, [&](auto count) { return do_agree(cells, other, count); });
    return agrees == piece.agrees &&
           (agrees || piece.blank != 0 || !has_lumps(other, cell_count_, side_));
  });
}

/// Where the next record starts, or null.
inline const char* RecordShape::fit(const char* at, const char* end, PuzzleLine& line,
                                    char* cells) const {
  std::array<const char*, most_pieces + 1> starts;
  const char** start = starts.data();
  for (const Piece& piece : pieces_) {
    at = pass_text(*start++ = at, end, piece.before);
    if (!at) return nullptr;
    if (piece.kind == Kind::cells) {
      at = pass_cells(at, end, piece.blank, cells);
    } else if (piece.kind == Kind::other_grid) {
      const bool fits =
          static_cast<std::size_t>(end - at) >= cell_count_ && are_cells(at, piece.blank);
      at = fits ? at + cell_count_ : nullptr;
    } else if (piece.word_kinds.empty()) {
      at = pass_text(at, end, piece.word);
    } else {
      at = at == end ? nullptr : pass_word(at, piece);
    }
    if (!at) return nullptr;
  }
  *start = at;
  if (!other_grids_.empty() && !other_grids_fit(starts.data(), cells)) return nullptr;
  const auto between = [&](Mark from, Mark to) {
    return std::string_view(starts[from.piece] + from.offset, starts[to.piece] + to.offset);
  };
  at = pass_text(at, end, frame_.tail);
  if (!at) return nullptr;
  line.id = between(frame_.id_start, frame_.id_end);
  line.source = between(frame_.source_start, frame_.source_end);
  return line.id.size() < max_id_size ? at : nullptr;
}

[[gnu::flatten]] void RecordShape::take(BulkText& text) const {
  if (!is_confirmed_) return;
  if (!text.cells) return take_bare(text);
  const char* const end = text.rest.data() + text.rest.size();
  for (; text.count < text.lines.size(); ++text.count) {
    PuzzleLine& line = text.lines[text.count];
    const char* const start = text.rest.data();
    const char* const next = fit(start, end, line, text.cells + text.count * (cell_count_ + 1));
    if (!next) return;
    Place& place = text.place;
    line.place = {place.line + frame_.lines_down,
                  frame_.column + (frame_.lines_down == 0 ? place.column : 0)};
    place = ends_line_ ? Place{place.line + line_count_, 1}
                       : place_after({start, next}, place, line_count_);
    text.ends[text.count] = next;
    text.rest = {next, end};
  }
}

/// The same for the commonest shape, whose cells can stay where they are.
void RecordShape::take_bare(BulkText& text) const {
  if (!is_bare_) return;
  const std::size_t size = cell_count_ + 1;
  const char blank = pieces_.front().blank;
  const std::size_t most = std::min(text.lines.size() - text.count, text.rest.size() / size);
  const std::span lines = text.lines.subspan(text.count);
  const std::span ends = text.ends.subspan(text.count);
  const std::uint64_t first_line = text.place.line;
  const char* at = text.rest.data();
  std::size_t count = 0;
  for (; count < most && at[size - 1] == '\n' && are_cells<Mix::any>(at, blank); ++count) {
    lines[count] = {{first_line + count, 1}, {}, {at, size - 1}};
    ends[count] = at += size;
  }
  text.count += count;
  text.place.line += count;
  text.rest.remove_prefix(count * size);
}

}  // namespace sudoku::io::detect
