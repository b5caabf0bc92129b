#include <algorithm>
#include <cmath>

#include <catch2/catch_test_macros.hpp>
#include <catch2/matchers/catch_matchers_floating_point.hpp>
#include <catch2/matchers/catch_matchers_string.hpp>

#include "core/network/files/formats.hpp"
#include "core/network/layout.hpp"
#include "tests/support/networks.hpp"

using namespace bayeside;
using namespace bayeside::testing;
using Catch::Matchers::ContainsSubstring;
using Catch::Matchers::WithinAbs;

namespace {

constexpr std::string_view twoNodesInBif = "variable Flu { type discrete [ 2 ] { yes, no }; }\n"
                                           "variable Cough { type discrete [ 2 ] { yes, no }; }\n"
                                           "probability ( Flu ) { table 0.1, 0.9; }\n";

std::string bifWith(std::string_view rest) { return std::string(twoNodesInBif).append(rest); }

std::string genie(std::string_view node) {
  return std::string(
             R"(<smile><nodes><cpt id="A"><state id="on"/><state id="off"/><probabilities>.5 .5</probabilities>)")
      .append("</cpt>\n")
      .append(node)
      .append("</nodes></smile>");
}

void checkRefused(const std::string& text, ErrorCode code, std::initializer_list<const char*> parts) {
  const auto network = readNetwork(text);
  CAPTURE(text.substr(0, 400));
  REQUIRE_FALSE(network);
  CHECK(network.error().code == code);
  for (const char* part : parts) CHECK_THAT(network.error().message, ContainsSubstring(part));
}

} // namespace

TEST_CASE("Every format gives back the names, labels, places and every digit") {
  Examples examples(73);
  for (int run = 0; run < 120; ++run) {
    Network network = randomNetwork(examples, 1 + examples.below(7));
    if (run % 2 == 0) network.places = layeredPlaces(network);
    for (const auto format : {NetworkFormat::bif, NetworkFormat::xmlbif, NetworkFormat::xdsl, NetworkFormat::net}) {
      const std::string text = writeNetwork(network, format);
      CAPTURE(text);
      const Network read = readNetwork(text).value();
      if (format != NetworkFormat::xdsl) REQUIRE(read == network);
      // XDSL lists parents first.
      const auto order = parentsFirst(network);
      for (std::size_t place = 0; format == NetworkFormat::xdsl && place < order.size(); ++place) {
        Variable variable = read[place];
        for (std::size_t& parent : variable.parents) parent = order[parent];
        REQUIRE(variable == network[order[place]]);
        if (run % 2 == 0) REQUIRE(read.places.at(place) == network.places[order[place]]);
      }
    }
  }
}

TEST_CASE("Each format's table order is read as its makers write it") {
  const std::vector expected{0.7, 0.3, 0.2, 0.8};
  for (
      const std::string& text : {
          bifWith("probability ( Cough | Flu ) { (no) 0.2, 0.8; (yes) 0.7, 0.3; }"),
          bifWith(R"(probability ( "Cough" "Flu" ) { /* by state */ table 0.7 0.2 0.3 0.8 ; } // end)"),
          bifWith("probability\u00A0( Cough\u00A0| Flu ) {\u00A0default\u00A00.2\u00A00.8; (yes) 0.7, 0.3; }"),
          bifWith("PROBABILITY(Cough|Flu){DEFAULT .2,8e-1;(yes)+0.7,0.3;}"),
          "\uFEFFprobability ( Cough | Flu ) { (yes) 0.7, 0.3;\r\n(no) 0.2, 0.8; }\r\n" + bifWith(""),
          std::string("variable A { type discrete [2] { very high, low }; } variable B { type discrete [2] { a, b }; }"
                      "probability (A) { table .5 .5; } probability (B | A) { (low) .2 .8; (very high) .7 .3; }"),
          std::string("% Hugin\nclass C { node_size = (1 1); node A { states = (\"\" \"\"); state_values = (1 2); }"
                      "discrete node B { states = (\"a\" \"b\"); } potential (A) { data = (.5 .5); }"
                      "potential (B | A) { data = ((0.7 0.3) % A=1\n (0.2 0.8)); } }"),
          std::string("<bif><network><variable><name>A</name><outcome>1</outcome><outcome>2</outcome></variable>"
                      "<variable><name> B </name><outcome>1</outcome><outcome>2</outcome></variable>"
                      "<definition><for>A</for><table>.5 .5</table></definition><definition><for>B</for>"
                      "<given>A</given><table>.7 .3<!-- 2 -->.2 .8</table></definition></network></bif>"),
          genie(
              R"(<cpt id="B"><state id="a"/><state id="b"/><parents>A</parents><probabilities>.7 .3 .2 .8</probabilities></cpt>)"),
          genie(R"(<noisymax id="B"><state id="a"/><state id="b"/><parents>A</parents><strengths>1 0</strengths>)"
                "<parameters>0 1 .625 .375 .2 .8</parameters></noisymax>"),
      }) {
    CAPTURE(text);
    const Network network = readNetwork(text).value();
    for (std::size_t entry = 0; entry < 4; ++entry)
      CHECK_THAT(network[1].table->at(entry), WithinAbs(expected[entry], 1e-15));
  }
  const auto rule = readNetwork(genie(R"(<deterministic id="B"><state id="a"/><state id="b"/><parents>A</parents>)"
                                      "<resultingstates>b a</resultingstates></deterministic>"));
  CHECK(*rule.value()[1].table == std::vector{0.0, 1.0, 1.0, 0.0});
}

TEST_CASE("Rows that miss 1 by rounding are rescaled") {
  const auto network =
      readNetwork("variable A { type discrete [3] { a, b, c }; } probability (A) { table .33 .33 .33; }");
  CHECK_THAT(network.value()[0].row(0)[0], WithinAbs(1.0 / 3, 1e-15));
}

TEST_CASE("An XML file's bytes are read in the encoding that it declares") {
  const std::string text = R"(<?xml version="1.0" encoding="ISO-8859-1"?>)" +
                           genie("<cpt id=\"fi\xE8vre\"><state id=\"a\"/><probabilities>1</probabilities></cpt>");
  CHECK(readingNetwork(text, Encoding::declared).finish().value()[1].name == "fièvre");
  // A byte-order mark has the last word.
  CHECK_FALSE(readingNetwork(std::string_view("\uFEFF<\0\0\0s\0\0\0", 11), Encoding::declared).finish());
}

TEST_CASE("A malformed file is refused with its line, and with the node") {
  const auto check = [](const std::string& text, std::initializer_list<const char*> parts) {
    checkRefused(text, ErrorCode::invalidInput, parts);
  };
  check("", {"no node"});
  check("age,outcome\n1,2", {"Line 1", "BIF, XMLBIF, XDSL or NET", "age"});
  check("\x1F\x8B\x08", {"compressed"});
  check(bifWith(""), {"Line 2", "“Cough” has no table"});
  check(bifWith("probability ( Cough | Flu ) {\n(yes) 0.7, 0.3\n(no) 0.2, 0.8; }"), {"Line 6", "a number or “;”"});
  check(bifWith("probability ( Cough | Flu ) {\n(yes) 0.7, 0.3;"), {"Line 5", "“}”", "ends here"});
  check(bifWith("probability ( Cough | Flu ) { (yes) 0.7, 0.3; }"), {"Line 4", "Cough", "Flu: no", "missing"});
  check(bifWith("probability ( Cough | Flu ) { (yes) 1, 0; (yes) 1, 0; }"), {"Cough", "twice"});
  check(bifWith("probability ( Cough | Flu ) { (maybe) 1, 0; }"), {"Cough", "maybe", "yes and no"});
  check(bifWith("probability ( Cough | Flu ) { table 0.7 0.3 0.2; }"), {"Cough", "Found 3 values, but expected 4"});
  check(bifWith("probability ( Cough ) { table 0,7 0,3; }"), {"Cough", "Found 4"});
  check(bifWith("probability ( Cough ) { table 0.7, 0.2; }"), {"Cough", "add up to 0.9"});
  check(bifWith("probability ( Cough ) { table -0.1, 1.1; }"), {"Cough", "-0.1 is not a probability"});
  check(bifWith("probability ( Cough ) { table nan, 1; }"), {"Line 4", "nan"});
  check(bifWith("probability ( Cough | Cold ) { table 1, 0; }"), {"Line 4", "no node named “Cold”"});
  check(bifWith("variable Flu { type discrete [ 1 ] { a }; }"), {"Line 4", "“Flu” is used twice"});
  check("variable A { type discrete [ 3 ] { a, b }; }", {"“A” lists 2 states"});
  check("variable \"A { }", {"never closed"});
  check("node A { states = (\"a\"); } node B { states = (\"a\"); } node C { states = (\"a\"); }"
        "potential (A | B) { data = (1); } potential (B | C) { data = (1); } potential (C | B) { data = (1); }",
        {"cycle", "B → C"});
  check(genie("<cpt id=\"B\">\n</node>"), {"Line 3", "XML"});
  check(genie(R"(<cpt id="B"><state id="a"/><probabilities>one</probabilities></cpt>)"), {"Line 2", "a number", "one"});
  check("<svg/>", {"<BIF>", "svg"});
}

TEST_CASE("Decision, utility and continuous nodes are unsupported, by name") {
  for (const std::string& text :
       {genie(R"(<decision id="Treat"/>)"), genie(R"(<equation id="Treat"/>)"), std::string("net {} utility Treat {}"),
        std::string("continuous node Treat {}"), std::string("variable Treat { type continuous; }"),
        std::string(R"(<BIF><NETWORK><VARIABLE TYPE="decision"><NAME>Treat</NAME></VARIABLE></NETWORK></BIF>)")})
    checkRefused(text, ErrorCode::unsupported, {"“Treat”"});
}

TEST_CASE("A file past a limit is refused before it takes the memory") {
  const auto nodes = [](std::size_t count) {
    std::string text;
    for (std::size_t node = 0; node < count; ++node)
      text += "variable n" + std::to_string(node) + " { type discrete [2] { a, b }; }\n";
    return text;
  };
  checkRefused(nodes(mostNodes + 1), ErrorCode::tooLarge, {"10,000 nodes"});
  std::string family = nodes(40) + "probability ( n0";
  for (int parent = 1; parent < 40; ++parent) family += ", n" + std::to_string(parent);
  checkRefused(family + ") { default 1, 0; }", ErrorCode::tooLarge, {"n0", "512 MB"});
  CHECK(checkNetworkFileSize(50e6));
  CHECK_THAT(checkNetworkFileSize(61e6).error().message, ContainsSubstring("61 MB"));
}
