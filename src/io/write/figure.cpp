#include "io/write/figure.hpp"

#include <algorithm>
#include <utility>

#include "io/text/encoding.hpp"
#include "io/write/grid_svg.hpp"
#include "io/write/step_signs.hpp"
#include "io/write/step_svg.hpp"
#include "io/write/step_text.hpp"
#include "model/rules/rules.hpp"
#include "model/sentence.hpp"
#include "model/sorted.hpp"

namespace sudoku::io {
namespace {

constexpr unsigned caption_height = 22;

svg::Hundredths in_hundredths(unsigned units) { return static_cast<int>(units) * 100; }

// The words that go with a grid.

std::string usual_rule(const std::string& digits) {
  return "Fill the grid so that every row, column and heavily outlined area has " + digits +
         ", once each.";
}

std::string all_symbols(const GridPainter& painter, unsigned side) {
  std::vector<std::string> symbols;
  for (unsigned digit = 1; digit <= side; ++digit)
    symbols.push_back(painter.symbol_of(static_cast<Digit>(digit)));
  return in_a_series(symbols);
}

std::string capitalised(std::string_view name) {
  return static_cast<char>(name.front() - 'a' + 'A') + std::string(name.substr(1));
}

std::vector<std::string> state_rules(const Puzzle& puzzle, const GridPainter& painter,
                                     std::string_view symbols) {
  const unsigned side = puzzle.givens.side();
  std::vector<std::string> sentences{usual_rule(
      symbols.empty() ? "the numbers 1 to " + std::to_string(side) : all_symbols(painter, side))};
  for (const RuleName& rule : names_of(puzzle.rules.named))
    sentences.push_back(capitalised(rule.name).append(": ").append(rule.statement));
  if (!puzzle.rules.cages.empty()) {
    sentences.emplace_back(
        "Killer: No digit repeats in a dashed cage, and its digits add up to the number in its "
        "corner.");
  }
  if (!puzzle.marks.empty())
    sentences.emplace_back("A cell that has small digits takes one of them.");
  return sentences;
}

/// What a player must know and the grid does not show, since a book may mix puzzles of all kinds.
std::vector<std::string> notes_on(const Puzzle& puzzle, const GridPainter& painter,
                                  std::string_view symbols) {
  constexpr RuleSet drawn{Rule::diagonal_down, Rule::diagonal_up, Rule::windoku};
  std::string names;
  for (const RuleName& rule : names_of(puzzle.rules.named)) {
    if (!drawn.contains(rule.rules)) names.append(names.empty() ? "" : ", ").append(rule.name);
  }
  std::vector<std::string> notes;
  if (!names.empty()) notes.push_back(capitalised(names));
  for (const Cage* cage : painter.undrawn_cages()) {
    std::string& note = notes.emplace_back("A further cage");
    note += cage->sum ? ", of " + std::to_string(*cage->sum) + ':' : ":";
    for (const Cell cell : cage->cells) note += ' ' + name_of(puzzle.geometry(), cell);
  }
  const std::span<const Digit> givens = puzzle.givens.cells();
  const auto is_shown = [&](unsigned digit) {
    return std::find(givens.begin(), givens.end(), digit) != givens.end();
  };
  for (unsigned digit = 1; !symbols.empty() && digit <= puzzle.givens.side(); ++digit) {
    if (is_shown(digit)) continue;
    notes.push_back("Use " + all_symbols(painter, puzzle.givens.side()));
    break;
  }
  return notes;
}

// The parts of a figure, from the top.

Figure start_figure(const Lettering& lettering) {
  constexpr svg::Hundredths baseline = 1500;
  /// A caption holds this many characters, divided by their size.
  constexpr std::size_t room = 624;
  const std::size_t taken = lettering.aside.empty() ? 0 : lettering.aside.size() + 4;
  std::string title = text::to_utf8(lettering.title, 0, room / lettering.caption_size - taken);
  if (title.size() < lettering.title.size()) title += "...";
  std::string caption = svg::text({100, baseline}, title);
  if (!lettering.aside.empty()) {
    caption += svg::text({in_hundredths(figure_width - 1), baseline}, lettering.aside,
                         R"( text-anchor="end" fill="#555")");
  }
  return {svg::group(svg::attribute("font-size", in_hundredths(lettering.caption_size)), caption),
          caption_height};
}

/// Scales the grid to the width. `margin` is what it needs to the left and above.
void add_grid(Figure& figure, const GridPainter& painter, const std::string& elements,
              unsigned width = figure_width, svg::Hundredths margin = 200) {
  const std::string corner = svg::in_units(-margin) + ' ';
  const std::string extent = svg::in_units(margin + painter.width() + 200);
  figure.elements += "<svg" + svg::attribute("y", in_hundredths(figure.height)) +
                     svg::attribute("width", in_hundredths(width)) +
                     svg::attribute("height", in_hundredths(width)) +
                     svg::attribute("viewBox", corner + corner + extent + ' ' + extent) +
                     " text-anchor=\"middle\">\n" + elements + "</svg>\n";
  figure.height += width;
  figure.side = static_cast<unsigned>(painter.width() / cell_width);
}

void add_line(Figure& figure, std::string_view line, unsigned size) {
  const auto indent = static_cast<unsigned>(std::min(line.find_first_not_of(' '), line.size()));
  figure.height += size + size / 6;
  figure.elements +=
      svg::text({in_hundredths(1 + 4 * indent), in_hundredths(figure.height - 2)},
                line.substr(indent), svg::attribute("font-size", in_hundredths(size)));
}

void add_sentences(Figure& figure, const std::vector<std::string>& sentences) {
  for (const std::string& line : svg::wrapped(sentences, 58)) add_line(figure, line, 12);
}

// Whole figures.

std::vector<PencilMark> open_marks_of(const Puzzle& puzzle) {
  std::vector<PencilMark> marks;
  for (const auto& [cell, digits] : puzzle.marks) {
    if (puzzle.givens[cell] != blank) continue;
    for (const Digit digit : digits) marks.push_back({cell, digit});
  }
  return marks;
}

/// The digits and marks that are shown, and over them the cells that the answer points at.
std::string draw_answer(const GridPainter& painter, const Puzzle& puzzle, const Answer& answer) {
  SignPainter signs;
  const auto point_at = [&](Sign sign, std::span<const Cell> cells) {
    signs.area(sign, painter.outline(cells, area_inset));
  };
  Puzzle shown = puzzle;
  if (const auto* solved = std::get_if<Solved>(&answer)) shown.givens = solved->solution;
  if (const auto* verdict = std::get_if<Verdict>(&answer)) point_at(Sign::unit, verdict->cells);
  if (const auto* explained = std::get_if<Explained>(&answer)) shown = explained->start;
  if (const auto* nudge = std::get_if<Nudge>(&answer)) {
    shown = nudge->position;
    for (const Unit unit : nudge->units) point_at(Sign::unit, painter.cells_of(unit));
    point_at(Sign::unit, nudge->cells);
  }
  if (const auto* mistaken = std::get_if<Mistaken>(&answer)) {
    shown = mistaken->position;
    for (const Mistake& mistake : mistaken->mistakes) point_at(Sign::mistake, {&mistake.cell, 1});
  }
  return painter.background() + signs.elements() + painter.lines() +
         painter.marks(open_marks_of(shown)) + painter.digits(shown.givens);
}

Figure draw_figure(const Subject& subject, const Answer& answer, const Lettering& lettering) {
  Figure figure = start_figure(lettering);
  if (const auto& puzzle = subject.record.puzzle) {
    const GridPainter painter(*puzzle, lettering.symbols);
    add_grid(figure, painter, draw_answer(painter, *puzzle, answer));
    add_sentences(figure, notes_on(*puzzle, painter, lettering.symbols));
    if (std::holds_alternative<Unsolved>(answer) || !puzzle->rules.are_standard())
      figure.rules = state_rules(*puzzle, painter, lettering.symbols);
  }
  add_sentences(figure, sentences_of(subject, answer));
  return figure;
}

/// A step's figure is no taller than a puzzle's, so that as many fit a page. Its grid is smaller,
/// which leaves room for a legend beside it and a few lines below. Any more go into further
/// figures.
void add_step(Figures& figures, const GridPainter& painter, const StepDrawing& drawing,
              const std::vector<std::string>& sentences, Lettering lettering) {
  constexpr unsigned grid_width = 268;
  constexpr unsigned text_size = 9;
  Figure& first = figures.emplace_back(start_figure(lettering));
  first.height -= 2;
  add_grid(first, painter, drawing.grid, grid_width, 2200);
  first.height += 3;
  first.elements += svg::group(
      svg::attribute("transform", "translate(" + std::to_string(grid_width + 4) + " 34)"),
      drawing.legend);
  const std::string continued = std::string(lettering.aside) + ", continued";
  lettering.aside = continued;
  for (const std::string& line : svg::wrapped(sentences, 78)) {
    if (figures.back().height + text_size >= caption_height + figure_width)
      figures.push_back(start_figure(lettering));
    add_line(figures.back(), line, text_size);
  }
}

Figures draw_steps(const Subject& subject, const Explained& explained, const Lettering& lettering) {
  const Puzzle& puzzle = *subject.record.puzzle;
  const GridPainter painter(puzzle, lettering.symbols);
  Position position(explained.start);
  Figures figures;
  std::size_t number = 0;
  for (const Step& step : explained.steps) {
    const std::string label =
        "step " + std::to_string(++number) + " of " + std::to_string(explained.steps.size());
    add_step(figures, painter, draw_step(painter, position, step),
             lines_of(Notation{puzzle.geometry(), subject.record.symbols}, step),
             {lettering.title, label, lettering.caption_size});
    position.take(step);
  }
  if (!puzzle.rules.are_standard())
    figures.front().rules = state_rules(puzzle, painter, lettering.symbols);
  if (explained.beyond_techniques) {
    const Explained rest{
        .steps = {}, .beyond_techniques = true, .start = Puzzle(position.placed())};
    figures.push_back(draw_figure(subject, rest, lettering));
  }
  for (Figure& figure : figures)
    figure.role = puzzle.rules.cages.empty() ? FigureRole::step : FigureRole::crowded_step;
  return figures;
}

}  // namespace

Figures draw_figures(const Subject& subject, const Answer& answer, const Lettering& lettering) {
  const auto* explained = std::get_if<Explained>(&answer);
  if (explained && !explained->steps.empty()) return draw_steps(subject, *explained, lettering);
  return {draw_figure(subject, answer, lettering)};
}

Figure draw_solution(const Puzzle& puzzle, const Grid& solution, const Lettering& lettering) {
  Figure figure = start_figure(lettering);
  const GridPainter painter(puzzle, lettering.symbols);
  add_grid(figure, painter, draw_answer(painter, puzzle, Solved{solution}));
  figure.role = FigureRole::answer;
  return figure;
}

std::vector<std::string> rules_of(std::span<const Figure> figures) {
  std::vector<std::string> sentences;
  for (const Figure& figure : figures) {
    if (figure.rules.empty()) continue;
    if (sentences.empty()) sentences = figure.rules;
    if (sentences.front() != figure.rules.front())
      sentences.front() = usual_rule("all of its puzzle's numbers or symbols");
    for (const std::string& sentence : std::span(figure.rules).subspan(1)) {
      if (!is_among(sentence, sentences)) sentences.push_back(sentence);
    }
  }
  return sentences;
}

}  // namespace sudoku::io
