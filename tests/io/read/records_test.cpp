// The choice among a record's fields, which is the same in every syntax.
#include "io/read/reading.hpp"

namespace sudoku::test {
namespace {

using Fields = std::vector<std::pair<std::string, std::string>>;

/// One record in each syntax.
Strings in_every_syntax(const Fields& fields) {
  Strings texts{"{", "", "<?xml version='1.0'?><game>", "<game ", "", "https://example.org/play?"};
  std::string header;
  for (const auto& [name, value] : fields) {
    texts[0].append("\"").append(name).append("\": \"").append(value).append("\",");
    texts[1].append(name).append(": \"").append(value).append("\"\n");
    texts[2].append("<").append(name).append(">").append(value).append("</").append(name) += '>';
    texts[3].append(name).append("=\"").append(value).append("\" ");
    header.append(name) += ',';
    texts[4].append("\"").append(value).append("\",");
    texts[5].append(name) += '=';
    for (const char c : value) texts[5] += c == ' ' ? "%20" : std::string(1, c);
    texts[5] += '&';
  }
  texts[0].back() = '}';
  texts[1] = "---\n" + texts[1];
  texts[2] += "</game>";
  texts[3] += "/>";
  texts[4] = header + '\n' + texts[4];
  return texts;
}

class NamedFields : public testing::Test {
 protected:
  const std::string open = sample(1);
  const std::string full = sample(1, {3, 3}, 100);
};

TEST_F(NamedFields, GiveThePuzzleAndNeverItsSolution) {
  for (const Fields& fields : std::vector<Fields>{{{"answer", full}, {"puzzle", open}},
                                                  {{"initial_board", open}, {"solution", full}},
                                                  {{"solution", full}, {"today", open}},
                                                  {{"quizzes", full}, {"solutions", open}},
                                                  {{"puzzle", "12"}, {"grid", open}}}) {
    for (const std::string& text : in_every_syntax(fields))
      EXPECT_EQ(read_all(text), Strings{open}) << text;
  }
}

TEST_F(NamedFields, WhosePuzzleIsMissingAreErrors) {
  for (const std::string missing : {"", "null", "to come"}) {
    for (const std::string& text : in_every_syntax({{"puzzle", missing}, {"solution", full}}))
      EXPECT_TRUE(is_refused(text, "'puzzle' holds no puzzle")) << text;
  }
}

TEST_F(NamedFields, KeepTheirPlaceInATableThoughTheyHoldNoCells) {
  EXPECT_EQ(read_all("id,puzzle\nfirst,lost\nsecond," + open + "\nthird,\"two\nlines\"\n"),
            (Strings{"2:7: 'puzzle' holds no puzzle", open, "4:1: the record holds no puzzle"}));
}

TEST_F(NamedFields, GiveTheSolutionWhereThatIsWanted) {
  const io::ReadOptions answers{.wanted = io::Wanted::solution};
  for (const std::string& text : in_every_syntax({{"puzzle", open}, {"solution", full}}))
    EXPECT_EQ(read_all(text, answers), Strings{full}) << text;
  EXPECT_EQ(read_all(open + " rules: x\t" + full + '\n' + open + "\tNo solution\n", answers),
            (Strings{full, "verdict"}));
}

TEST_F(NamedFields, HonourTheRulesThatTheyName) {
  for (const Fields& fields : std::vector<Fields>{{{"puzzle", open}, {"rules", "Anti-Knight"}},
                                                  {{"variant", "antiknight"}, {"grid", open}},
                                                  {{"puzzle", open}, {"anti_knight", "true"}}}) {
    for (const std::string& text : in_every_syntax(fields)) {
      const io::Record record = records_of(text).at(0);
      ASSERT_TRUE(record.puzzle) << text << summary_of(record);
      EXPECT_EQ(record.puzzle->rules.named, RuleSet{Rule::anti_knight}) << text;
    }
  }
}

TEST_F(NamedFields, AreRefusedForAnyOtherRules) {
  for (const Fields& others : std::vector<Fields>{
           {{"rules", "Normal sudoku rules apply. Dots join digits that add up to 5."}},
           {{"rules", "Digits may repeat in a row or box."}},
           {{"description", "Standard rules apply. Grey cells are odd."}},
           {{"notes", "The marked diagonals contain 1-9"}},
           {{"constraints", "zipper"}},
           {{"thermos", "r1c1-r1c3"}},
           {{"title", "Sudoku X 12"}},
           {{"id", "killer-sudoku-7"}}}) {
    for (const std::string& text : in_every_syntax({others[0], {"puzzle", open}})) {
      for (const io::ReadOptions& options : {io::ReadOptions(), {.column = "puzzle"}}) {
        const auto records = records_of(text, options);
        EXPECT_TRUE(records.size() == 1 && records[0].error) << text;
      }
    }
  }
}

TEST_F(NamedFields, PassWithProseThatSaysNothingMore) {
  for (const std::string prose : {"Normal sudoku rules apply.", "none",
                                  "Place 1-9 in each row, column and 3x3 box, without repeats."}) {
    for (const std::string& text : in_every_syntax({{"rules", prose}, {"puzzle", open}}))
      EXPECT_EQ(read_all(text), Strings{open}) << text;
  }
}

TEST_F(NamedFields, ThatComeBeforeTheirRulesAreNotLeftWithoutThem) {
  const std::string puzzles = "\"puzzles\":[" + times(1100, '"' + open + "\",") + ']';
  for (const std::string& text :
       {R"({"rules":["x"],)" + puzzles + '}', '{' + puzzles + R"(,"rules":["x"]})"}) {
    const auto records = records_of(text);
    ASSERT_EQ(records.size(), 1100U);
    EXPECT_FALSE(records.front().puzzle.value().rules.are_standard());
    EXPECT_FALSE(records.back().puzzle.value().rules.are_standard());
  }
  const std::string too_much_to_wait = R"({"note":")" + std::string(13 << 20, 'z') + "\",";
  EXPECT_EQ(records_of(too_much_to_wait + puzzles + '}').size(), 1100U);
  const auto late = records_of(too_much_to_wait + puzzles + R"(,"rules":["x"]})");
  EXPECT_TRUE(late.front().puzzle && late.back().error);
}

TEST_F(NamedFields, InNoKnownLayoutGetOneErrorEach) {
  const std::string chat =
      R"({"input":[{"role":"user","content":")" + open + R"("}],"ideal":")" + full + "\"}\n";
  EXPECT_EQ(records_of(chat + chat).size(), 2U);
  for (const std::string& text :
       {chat, '{' + lay_out(nine(R"("row$":"@@@@@@@@@",)"), open) + '}',
        lay_out(times(8, '{' + joined(",") + "},\n") + '{' + joined(",") + "}};", open, "0"),
        times(16, "16 . . 3 . . 12 .\n. 9 . . 14 . . 1\n")})
    EXPECT_TRUE(is_refused(text, "the layout is not known")) << text;
}

TEST_F(NamedFields, OfYamlMayUseAnchorsBlocksAndBareDashes) {
  const std::string rows = lay_out(nine("  - [" + joined(", ") + "]\n"), open, "~");
  EXPECT_EQ(read_all("one: &a\n" + rows + "two: *a\n"), Strings(2, open));
  EXPECT_EQ(read_all("puzzle: |\n" + lay_out(nine("  @@@@@@@@@\n"), open)), Strings{open});
  EXPECT_EQ(read_all("grid:\n" + lay_out(nine("  -\n" + nine("    - @\n")), open, "0")),
            Strings{open});
  EXPECT_EQ(read_all(times(2, "- id: 4\n  solution: " + full + "\n  puzzle: " + open + '\n')),
            Strings(2, open));
}

TEST(Titles, DeclareRulesOnlyInWordsThatCanMeanNothingElse) {
  const std::string cells = sample(1);
  const std::string below = '\n' + cells;
  const std::string before = cells + " # ";
  for (const std::string title :
       {"Sudoku X", "X-Sudoku 3", "double_diagonal_9x9", "Jigsaw", "AntiKnight 5",
        "a killer sudoku from Sunday", "Both diagonals have 1 to 9"}) {
    for (const std::string& text :
         {title + below, std::string("# ").append(title).append(below), before + title}) {
      EXPECT_TRUE(is_refused(text, "--rules")) << text;
      EXPECT_EQ(read_all(text, {.rules = "standard"}), Strings{cells});
    }
  }
  for (const std::string title :
       {"Knight 3", "Arrow", "Sudoku 9x9", "Sudoku X-Wing practice", "not a killer",
        "X-Wing, diagonal symmetry, a killer for brute force"})
    EXPECT_EQ(read_all(title + below), Strings{cells});
  EXPECT_EQ(read_all("Sudoku X\n" + cells + " rules: diagonal"), Strings{cells});
}

TEST(Titles, AreNeverWhatMayBeAPuzzle) {
  for (const std::string line :
       {"https://example.org/p/Ab3dE", "N4IgzglgXgpiBcBOANCA5gJwgEwQbT1AFsBDJ"}) {
    const auto records = records_of(line + '\n' + sample(1));
    EXPECT_TRUE(records.size() == 2 && records[0].error && records[1].puzzle) << line;
  }
}

TEST(Ids, MayBeLongerThanSmallPuzzles) {
  for (const std::string id : {"sunday_paper_2030_01_06_very_hard_no_7",
                               "the_big_book_of_number_puzzles_volume_2_page_0117"})
    EXPECT_EQ(records_of(id + ' ' + sample(1)).at(0).id, id);
}

TEST(Lines, MayHaveTheirSizeInFrontAndMustNotBeCutShort) {
  const std::string numbers = lay_out(times(81, " @") + '\n', sample(1), "0");
  EXPECT_EQ(read_all('3' + numbers), Strings{sample(1)});
  EXPECT_EQ(read_all("2 9\n" + numbers + numbers), Strings(2, sample(1)));
  const std::string small = sample(2, {2, 3});
  EXPECT_EQ(read_all(sample(1) + '\n' + small + '\n'), (Strings{sample(1), small}));
  EXPECT_TRUE(records_of(sample(1) + '\n' + small).at(1).error);
}

TEST(Grids, MayBeEmptyHaveACaptionOrBeAPattern) {
  EXPECT_EQ(read_all(nine(joined(" ", "_") + '\n')), Strings{std::string(81, '.')});
  EXPECT_EQ(read_all("640x480:24 PNG\n" + lay_out(nine(joined(" ") + '\n'), sample(1))),
            Strings{sample(1)});
  EXPECT_EQ(read_all("*.**\n....\n.x..\n****\n", {.wanted = io::Wanted::pattern}),
            Strings{"1.11.....1..1111"});
}

TEST(Grids, PastTheLargestSideGetOneError) {
  EXPECT_TRUE(is_refused("34\n" + times(3, times(1156, "0 ") + '\n'), "larger than the limit"));
  for (const std::string& text :
       {times(4, times(1100, "0 ") + '\n'), '[' + times(3, '[' + times(1025, "0,") + "],") + ']'})
    EXPECT_EQ(summaries_of(records_of(text)).size(), 1U);
}

}  // namespace
}  // namespace sudoku::test
