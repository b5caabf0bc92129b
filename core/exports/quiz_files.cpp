#include "core/exports/quiz_files.hpp"

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "core/base/unicode.hpp"
#include "core/exports/markup.hpp"
#include "core/probability/wording.hpp"
#include <fmt/format.h>

namespace bayeside {

namespace {

constexpr std::string_view declaration = "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n";

// A question as both formats need it. Its texts are HTML.
struct Item {
  std::string name;
  std::string text;
  std::string working;
  Question question;
  std::optional<Asked> asked;

  std::string number(double value) const {
    return fmt::format("{:.10f}", asked && asked->isCount ? value : 100 * value);
  }
};

Item itemAt(const PracticeSet& set, std::size_t index) {
  Question question = set.question(index);
  Item item{say(Str::numberedQuestion, {std::to_string(index + 1)}), paragraphs(question.text), "", {}, {}};
  if (!question.numbers.empty()) {
    // Kinds come in turn, so the place alone would always pick the same cell.
    const Asked& asked = item.asked.emplace(
        question.numbers[static_cast<std::size_t>(question.numbers.front().answer) % question.numbers.size()]);
    item.text += element("p", asked.isCount ? say(Str::giveCount, {asked.label}) : say(Str::givePercentage));
  }
  for (const std::string& line : workedLines(question)) item.working += element("p", line);
  item.question = std::move(question);
  return item;
}

std::string moodleHtml(const std::string& tag, const std::string& html, const std::string& attributes = {},
                       const std::string& more = {}) {
  return "<" + tag + attributes + " format=\"html\">" + element("text", html) + more + "</" + tag + ">";
}

// Moodle takes the first answer that matches.
std::string moodleNumbers(const Item& item, const Asked& asked) {
  const auto answer = [](const char* fraction, const std::string& value, const std::string& tolerance, Str feedback) {
    return fmt::format(R"(<answer fraction="{}">{}{}{}</answer>)", fraction, element("text", value),
                       element("tolerance", tolerance), moodleHtml("feedback", element("p", say(feedback))));
  };
  std::string xml = answer("100", item.number(asked.answer), item.number(asked.tolerance), Str::verdictRight);
  for (const Slip& slip : asked.slips)
    xml += answer("0", item.number(slip.value), item.number(asked.isCount ? asked.tolerance : toleranceFor(slip.value)),
                  slip.feedback);
  return xml + answer("0", "*", "0", Str::verdictWrong) +
         "<unitgradingtype>0</unitgradingtype><showunits>3</showunits>";
}

std::string moodleChoices(const Question& question) {
  std::string xml =
      "<single>true</single><shuffleanswers>false</shuffleanswers><answernumbering>none</answernumbering>";
  for (std::size_t choice = 0; choice < question.choices.size(); ++choice) {
    const bool right = choice == question.rightChoice;
    xml +=
        moodleHtml("answer", element("p", question.choices[choice]), right ? R"( fraction="100")" : R"( fraction="0")",
                   moodleHtml("feedback", element("p", say(right ? Str::verdictRight : Str::verdictWrong))));
  }
  return xml;
}

std::string material(const std::string& html) {
  return R"(<material><mattext texttype="text/html">)" + escapedText(html) + "</mattext></material>";
}

std::string qtiResponse(const Item& item) {
  if (item.asked)
    return R"(<response_str ident="response1" rcardinality="Single"><render_fib fibtype="Decimal"><response_label ident="answer1"/></render_fib></response_str>)";
  std::string xml = R"(<response_lid ident="response1" rcardinality="Single"><render_choice>)";
  for (std::size_t choice = 0; choice < item.question.choices.size(); ++choice)
    xml += fmt::format(R"(<response_label ident="choice{}">{}</response_label>)", choice,
                       material(element("p", item.question.choices[choice])));
  return xml + "</render_choice></response_lid>";
}

std::string qtiCondition(const Item& item) {
  if (!item.asked)
    return fmt::format(R"(<varequal respident="response1">choice{}</varequal>)", item.question.rightChoice);
  const Asked& asked = *item.asked;
  return fmt::format(
      R"(<or><varequal respident="response1">{}</varequal><and><vargte respident="response1">{}</vargte><varlte respident="response1">{}</varlte></and></or>)",
      item.number(asked.answer), item.number(asked.answer - asked.tolerance),
      item.number(asked.answer + asked.tolerance));
}

// Canvas takes every range of a numerical question as right, so the slips can only be listed.
std::string slipList(const Item& item) {
  std::string html = element("p", say(Str::verdictWrong));
  if (const auto& asked = item.asked)
    for (const Slip& slip : asked->slips)
      html += element("p", say(Str::ifYouAnswered, {valueText(*asked, slip.value), say(slip.feedback)}));
  return html;
}

} // namespace

std::string moodleXml(const PracticeSet& set) {
  std::string xml = std::string(declaration) + "<quiz>\n";
  for (std::size_t index = 0; index < set.size(); ++index) {
    const Item item = itemAt(set, index);
    xml += fmt::format(R"(<question type="{}"><name>{}</name>{}{}<defaultgrade>1</defaultgrade>{})",
                       item.asked ? "numerical" : "multichoice", element("text", item.name),
                       moodleHtml("questiontext", item.text), moodleHtml("generalfeedback", item.working),
                       item.asked ? moodleNumbers(item, *item.asked) : moodleChoices(item.question));
    for (const std::string& hint : item.question.hints) xml += moodleHtml("hint", element("p", hint));
    xml += "</question>\n";
  }
  return xml + "</quiz>\n";
}

std::string qtiManifest() {
  return fmt::format(
      R"({0}<manifest identifier="bayeside" xmlns="http://www.imsglobal.org/xsd/imsccv1p1/imscp_v1p1"><metadata><schema>IMS Content</schema><schemaversion>1.1.3</schemaversion></metadata><organizations/><resources><resource identifier="questions" type="imsqti_xmlv1p2"><file href="{1}"/></resource></resources></manifest>)",
      declaration, qtiFileName);
}

std::string qtiXml(const PracticeSet& set) {
  // Canvas replaces what it has imported under the same identifier, so different sets need different ones.
  std::uint32_t hash = 0;
  for (const Parameter& parameter : writeSet(set))
    for (const char c : parameter.value + "&") hash = (hash * 31) + static_cast<unsigned char>(c);
  std::string xml = fmt::format(
      R"({}<questestinterop xmlns="http://www.imsglobal.org/xsd/ims_qtiasiv1p2"><assessment ident="bayeside{}" title="Bayeside {}"><section ident="root_section">)",
      declaration, hash, set.seed);
  for (std::size_t index = 0; index < set.size(); ++index) {
    const Item item = itemAt(set, index);
    xml += fmt::format(
        R"(<item ident="bayeside{}_{}" title="{}"><itemmetadata><qtimetadata>)"
        R"(<qtimetadatafield><fieldlabel>question_type</fieldlabel><fieldentry>{}_question</fieldentry></qtimetadatafield>)"
        R"(<qtimetadatafield><fieldlabel>points_possible</fieldlabel><fieldentry>1</fieldentry></qtimetadatafield>)"
        R"(</qtimetadata></itemmetadata><presentation>{}{}</presentation>)"
        R"(<resprocessing><outcomes><decvar varname="SCORE" vartype="Decimal" minvalue="0" maxvalue="100"/></outcomes>)"
        R"(<respcondition continue="Yes"><conditionvar><other/></conditionvar><displayfeedback feedbacktype="Response" linkrefid="general_fb"/></respcondition>)"
        R"(<respcondition continue="No"><conditionvar>{}</conditionvar><setvar action="Set" varname="SCORE">100</setvar></respcondition>)"
        R"(<respcondition continue="Yes"><conditionvar><other/></conditionvar><displayfeedback feedbacktype="Response" linkrefid="general_incorrect_fb"/></respcondition>)"
        R"(</resprocessing><itemfeedback ident="general_fb"><flow_mat>{}</flow_mat></itemfeedback>)"
        R"(<itemfeedback ident="general_incorrect_fb"><flow_mat>{}</flow_mat></itemfeedback></item>)"
        "\n",
        hash, index, item.name, item.asked ? "numerical" : "multiple_choice", material(item.text), qtiResponse(item),
        qtiCondition(item), material(item.working), material(slipList(item)));
  }
  return xml + "</section></assessment></questestinterop>\n";
}

} // namespace bayeside
