// Other programs' formats for puzzles with rules. Each is compared with the same puzzle in clauses.
#include <map>

#include "io/read/reading.hpp"

namespace sudoku::test {
namespace {

const std::string small_jigsaw = "4............23. regions: AAABABBBCCDDCCDD";
const std::string killer_of_four = "cages: abbcaadceddfeeff sums: a=9 b=3 c=7 d=6 e=8 f=7";
const std::string no_givens(81, '.');
/// The boxes, but r1c4 and r3c3 have changed places.
const std::string jigsaw_of_four =
    "111122333"
    "111222333"
    "112222333" +
    times(3, "444555666") + times(3, "777888999");

/// With regions and cages in the order of their first cells.
Puzzle renumbered(Puzzle puzzle) {
  std::map<Region, Region> numbers;
  for (Region& region : puzzle.rules.regions)
    region = numbers.try_emplace(region, static_cast<Region>(numbers.size())).first->second;
  std::sort(puzzle.rules.cages.begin(), puzzle.rules.cages.end(),
            [](const Cage& a, const Cage& b) { return a.cells < b.cells; });
  return puzzle;
}

testing::AssertionResult reads_as(const std::string& text, const std::string& plain,
                                  const io::ReadOptions& options = {}) {
  const auto records = records_of(text, options);
  const auto expected = records_of(plain);
  const auto is_same = [](const io::Record& a, const io::Record& b) {
    return a.puzzle && b.puzzle && renumbered(*a.puzzle) == renumbered(*b.puzzle);
  };
  if (std::equal(records.begin(), records.end(), expected.begin(), expected.end(), is_same))
    return testing::AssertionSuccess();
  return testing::AssertionFailure() << testing::PrintToString(read_all(text, options)) << " and "
                                     << testing::PrintToString(read_all(plain));
}

/// The text that `write` gives for each cell of a 9x9.
template <class Write>
std::string for_cells(Write write) {
  std::string text;
  for (unsigned cell = 0; cell < 81; ++cell) text += write(cell);
  return text;
}

std::string in_base(unsigned number, unsigned base, std::size_t width) {
  std::string text(width, '0');
  for (; number > 0; number /= base)
    text[--width] = "0123456789abcdefghijklmnopqrstuvwxyz"[number % base];
  return text;
}

/// Each row of each box is a cage, whose sum stands in its first cell.
unsigned sum_at(unsigned cell) { return 6 + cell / 3 % 19; }
unsigned shown_sum(unsigned cell) { return cell % 3 == 0 ? sum_at(cell) : 0; }
unsigned colour_at(unsigned cell) { return cell / 3 % 2; }
unsigned region_at(unsigned cell) { return static_cast<unsigned>(jigsaw_of_four[cell] - '1'); }

std::string triples() {
  const auto label = [](unsigned cell) { return in_base(cell / 3, 36, 1); };
  return " cages: " + for_cells(label) + " sums:" + for_cells([&](unsigned cell) {
           return cell % 3 == 0 ? ' ' + label(cell) + '=' + std::to_string(sum_at(cell)) : "";
         });
}

TEST(Programs, SoloIdsHaveDiagonalsRegionsAndCages) {
  EXPECT_TRUE(reads_as("2x2x:1m2_4", "1.............24 rules: diagonal"));
  const std::string regions = ",b_cbba_a_ba";
  const std::string cages = ",_aa__aaba___aaa";
  const std::string sums = ",9_3a7b6a8b7d";
  EXPECT_TRUE(reads_as("4j:4l2_3a" + regions, small_jigsaw));
  EXPECT_TRUE(reads_as("2x2k:p" + cages + sums, killer_of_four));
  EXPECT_TRUE(reads_as("4jxkdb:4l2_3a" + regions + cages + sums,
                       small_jigsaw + " rules: x " + killer_of_four));
  EXPECT_TRUE(reads_as("7j:zw,zq" + std::string(42, '_'), "regions: " + for_cells([](unsigned at) {
                                                            return at < 49
                                                                       ? in_base(at / 7 + 10, 36, 1)
                                                                       : "";
                                                          })));
  EXPECT_TRUE(
      reads_as("SAVEFILE:41:Simon Tatham's Portable Puzzle Collection\nGAME    :4:Solo\n"
               "CPARAMS :2:4j\nDESC    :20:4l2_3a" +
                   regions,
               small_jigsaw));
  EXPECT_TRUE(is_refused("4j:4l2_3a", "1:10: the Solo game id lacks its regions"));
  EXPECT_TRUE(is_refused("4j:4l2_3a" + regions + 'a', "1:11: these borders do not fit"));
  EXPECT_TRUE(is_refused("4j:p" + cages, "is one more than"));
  EXPECT_TRUE(is_refused("2x2:p" + cages + sums, "more parts"));
  EXPECT_TRUE(is_refused("2x2k:p" + cages + ",a3a7b6a8b7d", "r1c1 has no sum"));
}

TEST(Programs, SudokuWikiLinksTakeRulesFromTheirPage) {
  const std::string site = "https://www.sudokuwiki.org/";
  const std::string cells = sample(1);
  EXPECT_TRUE(reads_as(site + "sudoku.htm?bd=" + cells, cells));
  EXPECT_TRUE(reads_as(site + "SudokuX.aspx?bd=" + cells, cells + " rules: diagonal"));
  EXPECT_TRUE(reads_as("see " + site + "Windoku.aspx?bd=" + cells, cells + " rules: windoku"));
  EXPECT_TRUE(reads_as(site + "ColourSudoku.aspx?bd=" + cells, cells + " rules: disjoint"));
  EXPECT_TRUE(reads_as(site + "Jigsaw.aspx?shape=33&bd=" + cells + "&jigmap=" + jigsaw_of_four,
                       cells + " regions: " + jigsaw_of_four));
  EXPECT_TRUE(is_refused(site + "Jigsaw.aspx?shape=7&bd=" + cells, "&jigmap="));
  EXPECT_TRUE(is_refused("shape=7&bd=" + cells, "&jigmap="));
  EXPECT_TRUE(is_refused(site + "KillerSudoku.aspx?bd=" + cells, "has no cages"));
  EXPECT_TRUE(is_refused(site + "str8ts.htm?bd=" + cells, "Str8ts"));
}

TEST(Programs, SudokuWikiKillersAreCellsOfOneColourThatTouch) {
  const std::string page = "https://www.sudokuwiki.org/killersudoku.aspx?bd=";
  const std::string colours =
      for_cells([](unsigned at) { return in_base(colour_at(at) + 1, 10, 1); });
  const std::string sums = for_cells([](unsigned at) { return in_base(shown_sum(at), 10, 2); });
  EXPECT_TRUE(reads_as(page + colours + ',' + sums, no_givens + triples()));
  EXPECT_TRUE(reads_as(colours + ',' + sums, no_givens + triples()));
  const std::string both =
      for_cells([](unsigned at) { return in_base(8 * shown_sum(at) + colour_at(at), 32, 2); });
  EXPECT_TRUE(reads_as(page + both + ',' + times(81, "vu"), no_givens + triples()));
  EXPECT_TRUE(is_refused(page + colours + ",00" + sums.substr(2), "r1c1 has no sum"));
  EXPECT_TRUE(is_refused(page + colours + ",0606" + sums.substr(4), "r1c1 has two sums"));
  EXPECT_TRUE(is_refused(page + colours + ',' + sums.substr(1), "1:131: the board has 161"));
}

TEST(Programs, SudokuWikiPacksEveryGameAndSize) {
  const std::string given = '5' + no_givens.substr(1);
  const auto content = [](unsigned at) { return at == 0 ? 5U : at == 1 ? 9 + 2U : 18 + 6U; };
  const auto caged = [&](unsigned at) {
    return colour_at(at) << 16 | shown_sum(at) << 10 | content(at);
  };
  const std::string plain = for_cells([&](unsigned at) { return in_base(content(at), 36, 2); });
  EXPECT_TRUE(reads_as("X9B" + plain, given + " rules: diagonal"));
  EXPECT_TRUE(reads_as("w9b" + plain, given + " rules: windoku"));
  EXPECT_TRUE(reads_as("J9B" + for_cells([&](unsigned at) {
                         return in_base(region_at(at) << 10 | content(at), 36, 3);
                       }),
                       given + " regions: " + jigsaw_of_four));
  EXPECT_TRUE(reads_as("L9B" + for_cells([&](unsigned at) { return in_base(caged(at), 36, 4); }),
                       given + triples()));
  EXPECT_TRUE(reads_as("M9B" + for_cells([&](unsigned at) {
                         return in_base(region_at(at) << 19 | caged(at), 36, 5);
                       }),
                       given + " regions: " + jigsaw_of_four + triples()));
  EXPECT_TRUE(reads_as("X6B06" + times(35, "00"), '6' + std::string(35, '.') + " rules: x"));
  EXPECT_TRUE(reads_as("SGB000g" + times(255, "0000"), 'G' + std::string(255, '.')));

  const Puzzle position = records_of("X9B" + plain).at(0).position.value();
  EXPECT_EQ(position.givens[1], 2);
  EXPECT_EQ(position.marks.at(2), (std::vector<Digit>{2, 3}));
  EXPECT_TRUE(is_refused("X9B" + plain.substr(1), "161 characters, expected 162"));
  EXPECT_TRUE(is_refused("X9Bzz" + plain.substr(2), "1:4: 'zz' is not a cell"));
  EXPECT_TRUE(is_refused("T9B" + plain, "Str8ts"));
}

/// A 4x4 with these first cells and further members.
std::string f_puzzle(const std::string& members, const std::string& first_row = "{},{},{},{}",
                     const std::string& second_row = "{},{},{},{}") {
  return R"({"size":4,"title":"Thermo","author":"A","grid":[[)" + first_row + "],[" + second_row +
         ']' + times(2, ",[{},{},{},{}]") + ']' + members + "}\r\n";
}

TEST(Programs, FPuzzlesHasEachRuleAsAMember) {
  const std::string empty(16, '.');
  for (const auto& [member, rule] :
       std::map<std::string, std::string>{{"diagonal+", "diagonal-up"},
                                          {"diagonal-", "diagonal-down"},
                                          {"antiknight", "anti-knight"},
                                          {"antiking", "anti-king"},
                                          {"disjointgroups", "disjoint"},
                                          {"nonconsecutive", "non-consecutive"}}) {
    const std::string plain = empty + " rules: ";
    EXPECT_TRUE(reads_as(f_puzzle(",\"" + member + "\":true"), plain + rule));
    EXPECT_TRUE(reads_as(f_puzzle(",\"" + member + R"(":false,"arrow":[])"), empty));
  }
  const std::string caged = f_puzzle(
      R"(,"killercage":[{"cells":["R1C1","R1C2"],"value":"3"}],"extraregion":[{"cells":["R4C3","R4C4"]}])");
  const std::string plain = empty + " cages: aa............bb sums: a=3\n";
  EXPECT_TRUE(reads_as(caged + caged, plain + plain));
  EXPECT_TRUE(reads_as('[' + caged + ',' + caged + ']', plain + plain));
}

TEST(Programs, FPuzzlesTellsGivensFromAPlayersWork) {
  const std::string text = f_puzzle(
      "",
      R"({"value":4,"given":true,"c":"#A8A8A8"},{"value":1},{"region":0,"givenPencilMarks":[3,2]},{})",
      R"({"centerPencilMarks":[1,2]},{"region":1},{},{})");
  const io::Record game = records_of(text).at(0);
  Puzzle expected = records_of("4............... regions: AAABABBBCCDDCCDD").at(0).puzzle.value();
  expected.marks[2] = {2, 3};
  EXPECT_EQ(game.puzzle, expected);
  EXPECT_EQ(game.id, "Thermo");
  EXPECT_EQ(game.position.value().givens[1], 1);
  EXPECT_EQ(game.position.value().marks, (Marks{{4, {1, 2}}}));
}

TEST(Programs, FPuzzlesDropsNoConstraint) {
  for (
      const auto& [members, words] : std::map<std::string, std::string>{
          {R"(,"thermometer":[{"lines":[["R1C1","R1C2"]]}])", "'thermometer' holds"},
          {R"(,"negative":["ratio"])", "'negative' holds"},
          {R"(,"newrule":true)", "'newrule' holds"},
          {R"(,"circle":[{"cells":["R1C1"]}])", "--rules standard"},
          {R"(,"antiking":"maybe")", "true or false"},
          {R"(,"killercage":[{"cells":["R1C5"]}])", "'R1C5' is not a cell"},
          {R"(,"killercage":[{"cells":["R1C1"],"value":"<3"}])", "'<3' is not a sum"},
          {R"(,"killercage":[{"cells":["R1C1"],"unique":"no"}])", "'unique' holds"},
          {R"(,"killercage":[{"cells":["R1C1","R1C1"]}])", "r1c1 twice"},
          {R"(,"ruleset":"Cells a knight's move apart differ.")", "--rules anti-knight"},
          {R"(,"antiking":true,"ruleset":"A king's move apart, digits differ. Grey cells are odd.")",
           "further rules"}})
    EXPECT_TRUE(is_refused(f_puzzle(members), words)) << members;
  EXPECT_TRUE(reads_as(
      f_puzzle(
          R"(,"antiking":true,"ruleset":"Normal rules apply.\nA king's move apart, digits differ.")"),
      "................ rules: anti-king"));
  EXPECT_TRUE(is_refused(f_puzzle("", R"({"region":1},{},{},{})"), "has 5 cells, not 4"));
  EXPECT_TRUE(is_refused(f_puzzle("", R"({"region":null},{},{},{})"), "in no region"));
  EXPECT_TRUE(is_refused(f_puzzle("", R"({"value":5,"given":true},{},{},{})"), "out of range"));
  EXPECT_TRUE(is_refused(f_puzzle("", R"({"value":1},{},{},{})"), "no cell is given"));
  EXPECT_TRUE(is_refused(f_puzzle("", "{},{},{}"), "3 cells, expected 4"));
}

TEST(Programs, InteractiveSolverStringsComeInAnyOrder) {
  EXPECT_TRUE(
      reads_as(".Jigsaw~0001011122332233.~R1C1_4~R4C2_2~R4C3_3.NoBoxes.Shape~4x4", small_jigsaw));
  EXPECT_TRUE(reads_as(".Diagonal~1.Windoku.DisjointSets.AntiKnight.AntiKing.AntiConsecutive.",
                       no_givens + " rules: diagonal-up,windoku,disjoint,knight,king,nc"));
  EXPECT_TRUE(reads_as(".Shape~16x16.Diagonal~-1.Given~RgCg_16",
                       std::string(255, '.') + "G rules: diagonal-down"));
  EXPECT_TRUE(reads_as(
      "https://example.org/?q=.Shape%7E4x4.Cage%7E3%7ER1C1%7ER1C2.AllDifferent%7ER4C3%7ER4C4",
      "cages: aa............bb sums: a=3"));
  // The boxes stay unless the string says otherwise.
  EXPECT_TRUE(reads_as(".Shape~4x4.Jigsaw~0001011122332233", "cages: aaababbbccddccdd"));
  EXPECT_TRUE(reads_as(".Shape~4x4.NoBoxes", "regions: aaaabbbbccccdddd"));
  EXPECT_EQ(records_of(".~R1C1_1_2_3~R1C1_2_3_4").at(0).puzzle.value().marks, (Marks{{0, {2, 3}}}));
}

TEST(Programs, InteractiveSolverFilesHoldOnePuzzleOrOneALine) {
  const std::string line = ".Shape~4x4.Diagonal~1.Diagonal~-1.~R1C1_1~R4C3_2~R4C4_4\r\n";
  const std::string file =
      ".Shape~4x4\n# both\n.Diagonal~1\n.Diagonal~-1\n.~R1C1_1~R4C3_2~R4C4_4\n";
  const std::string plain = "1.............24 rules: diagonal\n";
  EXPECT_TRUE(reads_as(line + line, plain + plain));
  EXPECT_TRUE(reads_as(file + '\n' + file, plain + plain));
  EXPECT_TRUE(
      is_refused(file + ".Thermo~R1C1~R1C2\n", "6:2: 'Thermo' is a constraint that is not"));
}

TEST(Programs, InteractiveSolverFaultsAreNamed) {
  EXPECT_TRUE(is_refused(".AntiKnight.Arrow~R1C1~R1C2", "1:13: 'Arrow'"));
  EXPECT_TRUE(is_refused(".GlobalEntropy", "'GlobalEntropy'"));
  EXPECT_TRUE(is_refused(".Or\n.~R1C1_1\n.~R1C1_2\n.End", "'Or'"));
  EXPECT_TRUE(is_refused(".Shape~9x9~0-8", "digits from 1"));
  EXPECT_TRUE(is_refused(".Shape~4x6", "must be square"));
  EXPECT_TRUE(is_refused(".~R1Ca_1", "'R1Ca' is not a cell"));
  EXPECT_TRUE(is_refused(".~R1C1_10", "1:8: '10' is not a digit"));
  EXPECT_TRUE(is_refused(".Cage~x~R1C1", "'x' is not a sum"));
  EXPECT_TRUE(is_refused(".Shape~4x4.NoBoxes.Jigsaw~0000011122332233", "not of 4 cells"));
}

TEST(Programs, AndokuLinesHaveRegionsAndALetter) {
  const std::string cells = sample(2);
  EXPECT_TRUE(reads_as(cells + "||X", cells + " rules: diagonal"));
  EXPECT_TRUE(reads_as(cells + "||c", cells + " rules: disjoint"));
  EXPECT_TRUE(reads_as(cells + '|' + jigsaw_of_four + "|H",
                       cells + " rules: windoku regions: " + jigsaw_of_four));
  const std::string row(9, '.');
  EXPECT_TRUE(reads_as(cells + "||P", cells + " rules: diagonal-up cages: " + row +
                                          times(3, ".aaa.....") + row + times(3, ".....bbb.") +
                                          row));
  EXPECT_TRUE(is_refused(cells + "||Q", "1:84: 'Q' is none of"));
  EXPECT_TRUE(
      is_refused(cells + '|' + jigsaw_of_four.substr(1) + "|X", "the regions have 80 cells"));
  EXPECT_TRUE(reads_as(cells + '|' + sample(2, {3, 3}, 100) + "|H", cells));
}

TEST(Programs, FPuzzlesProseMayStateOnlyTheRulesThatThePuzzleHas) {
  const auto with_prose = [](const std::string& prose) {
    return f_puzzle(R"(,"antiknight":true,"diagonal+":true,"nonconsecutive":true,)"
                    R"("killercage":[{"cells":["R1C1","R1C2"],"value":"5"}],"ruleset":")" +
                    prose + '"');
  };
  for (const std::string prose :
       {"Digits in a cage must sum to the small clue in its top left corner, and cannot repeat.",
        "Cells separated by a knight\u2019s move (in chess) can't contain the same digit.",
        "Normal sudoku rules apply. Digits may not repeat along the marked diagonal.",
        "Orthogonally adjacent cells may not contain consecutive digits."})
    EXPECT_TRUE(records_of(with_prose(prose)).at(0).puzzle) << prose;
  for (const std::string prose :
       {"Digits in a cage multiply to its clue.", "Digits may repeat in cages.",
        "Cages show their sums, and the corners are odd.",
        "Cells a knight's move apart do not sum to 5.", "Digits increase along the diagonal."})
    EXPECT_TRUE(is_refused(with_prose(prose), "--rules")) << prose;
}

TEST(Programs, RegionLettersFollowTheCells) {
  const std::string cells = sample(3);
  const std::string plain = cells + " regions: " + jigsaw_of_four;
  for (const std::string between : {"", " ", ",", "|", "\t", "  "}) {
    EXPECT_TRUE(reads_as("4............23." + between + "AAABABBBCCDDCCDD", small_jigsaw))
        << between;
    EXPECT_TRUE(reads_as(std::string(cells).append(between).append(jigsaw_of_four), plain))
        << between;
  }
  EXPECT_TRUE(reads_as(cells + '|' + jigsaw_of_four + '|', plain));
  EXPECT_TRUE(reads_as("4............23.\nAAABABBBCCDDCCDD\n", small_jigsaw));
  EXPECT_TRUE(reads_as("b17," + cells + ',' + jigsaw_of_four, plain));
  EXPECT_TRUE(is_refused(cells + '2' + jigsaw_of_four.substr(1), "has 10 cells, not 9"));
}

TEST(Programs, PerfectSudokuKillersMayBeWrapped) {
  const auto field = [](unsigned at) {
    return std::to_string(256 * sum_at(at) + at / 3 * 3) + ':';
  };
  const std::string fields = for_cells(field);
  EXPECT_TRUE(reads_as("3x3::k:" + fields, no_givens + triples()));
  EXPECT_TRUE(reads_as("3x3:d:k:" + fields.substr(0, 102) + "\r\n" + fields.substr(102),
                       no_givens + " rules: diagonal" + triples()));
  EXPECT_TRUE(reads_as("3x3::k:768:768:" + times(79, "0:"),
                       "cages: aa" + no_givens.substr(2) + " sums: a=3"));
  EXPECT_TRUE(is_refused("3x3::k:" + fields.substr(5), "too few cells"));
  EXPECT_TRUE(is_refused("3x3::k:" + fields + "7:", "too many cells"));
  EXPECT_TRUE(is_refused("3x3::k:" + fields.substr(0, fields.size() - 2), "cut short"));
  EXPECT_TRUE(is_refused("3x3::k:768:" + fields.substr(5), "r1c1 has two sums"));
  EXPECT_TRUE(is_refused("3x3::k:7a8:" + fields.substr(5), "1:8: '7a8' is not a number"));
}

TEST(Programs, SumoCueHasKillersAndJigsaws) {
  const auto region = [](unsigned at) { return 'J' + std::to_string(region_at(at)); };
  const auto entry = [](unsigned at) {
    return at % 3 == 0 ? '=' + std::to_string(sum_at(at)) : '+' + std::to_string(at / 3 * 3);
  };
  const std::string entries = for_cells(entry);
  const std::string regions = " regions: " + jigsaw_of_four;
  EXPECT_TRUE(reads_as("SumoCueV1D" + entries, no_givens + " rules: diagonal" + triples()));
  EXPECT_TRUE(reads_as("SumoCueV1" + for_cells([&](unsigned at) {
                         return entry(at) + region(at) + (at == 40 ? "\n" : "");
                       }),
                       no_givens + regions + triples()));
  EXPECT_TRUE(reads_as(
      "SumoCueV1" + for_cells([&](unsigned at) { return (at == 0 ? "=7" : "=0") + region(at); }),
      '7' + no_givens.substr(1) + regions));
  EXPECT_TRUE(is_refused("SumoCueV1=3+5", "1:12: no cage starts at cell 5"));
  EXPECT_TRUE(is_refused("SumoCueV1=3+0", "too few cells"));
  EXPECT_TRUE(is_refused("SumoCueV1Q" + entries, "starts with = or +"));
  EXPECT_TRUE(is_refused("SumoCueV1" + entries + "J0", "the regions have 1 cell"));
}

TEST(Programs, ACodeKeepsItsRulesAmongWordsAndColumns) {
  const std::string andoku = sample(5) + "||X";
  for (const auto& [code, plain] : std::map<std::string, std::string>{
           {"2x2k:p,_aa__aaba___aaa,9_3a7b6a8b7d", killer_of_four},
           {".Shape~4x4.AntiKing.~R1C1_1", "1............... rules: anti-king"},
           {andoku, sample(5) + " rules: diagonal"}}) {
    EXPECT_TRUE(reads_as("Puzzle 7: " + code, plain));
    EXPECT_TRUE(reads_as(code + " # a good one", plain));
    EXPECT_TRUE(reads_as("id,puzzle\n7,\"" + code + "\"\n", plain));
    EXPECT_TRUE(reads_as(R"({"puzzle":")" + code + "\"}", plain));
    EXPECT_EQ(records_of("b17," + code).at(0).id, "b17");
  }
}

TEST(Programs, ACompressedLinkIsToldHowToExport) {
  for (const std::string link :
       {"https://www.f-puzzles.com/?load=N4IgzglgXgpiBcBOANCA5gJwgEwQbT2AF9ljSSzKLry",
        "https://sudokupad.app/abc123", "fpuzzlesN4IgzglgXgpiBcBOANCA5gJw"})
    EXPECT_TRUE(is_refused(link, "export the puzzle as f-puzzles JSON")) << link;
  EXPECT_TRUE(reads_as("https://sudokupad.app/" + sample(4), sample(4)));
  // One that says where a puzzle is from does no harm.
  const std::string source = "https://sudokupad.app/abc123\n";
  EXPECT_TRUE(reads_as(sample(4) + ',' + source, sample(4)));
  EXPECT_TRUE(reads_as("From " + source + sample(4), sample(4)));
}

}  // namespace
}  // namespace sudoku::test
