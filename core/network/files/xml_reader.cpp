// XMLBIF, and GeNIe's XDSL.

#include <algorithm>

#include <pugixml.hpp>

#include "core/base/unicode.hpp"
#include "core/network/files/readers.hpp"
#include "core/network/files/scanner.hpp"
#include "core/network/noisy_max.hpp"

namespace bayeside {
namespace {

using Element = pugi::xml_node;

// pugixml takes 40 to 64 bytes for each, and a file can have one every four bytes.
constexpr std::ptrdiff_t mostTags = 3'000'000;

// XMLBIF is written in capitals and without.
bool isNamed(Element element, std::string_view names) {
  return element.type() == pugi::node_element && isAnyOf(element.name(), names);
}

// Comments can cut it into pieces.
std::string textOf(Element element) {
  std::string text;
  for (const Element piece : element) text.append(text.empty() ? "" : " ").append(piece.value());
  return text;
}

std::vector<std::string> textsIn(Element parent, std::string_view names) {
  std::vector<std::string> texts;
  for (const Element child : parent)
    if (isNamed(child, names)) texts.push_back(textOf(child));
  return texts;
}

Element childOf(Element parent, std::string_view names) {
  return parent.find_child([&](Element child) { return isNamed(child, names); });
}

class XmlReader {
public:
  explicit XmlReader(Assembly& assembly) : assembly_(assembly) {}

  void mark(Element element) {
    assembly_.offset = static_cast<std::size_t>(std::max<std::ptrdiff_t>(0, element.offset_debug()));
  }

  void bifVariable(Element element) {
    if (!isNamed(element, "variable")) return;
    const std::string name = textOf(childOf(element, "name"));
    const char* kind = element.attribute("TYPE").as_string(element.attribute("type").as_string("nature"));
    if (!isAnyOf(kind, "nature chance discrete")) assembly_.refuse(name, kind);
    assembly_.declare(name, textsIn(element, "outcome value"));
    for (const std::string& property : textsIn(element, "property")) assembly_.setProperty(property);
  }

  void bifTable(Element element) {
    if (!isNamed(element, "definition probability")) return;
    std::vector<std::string> family = textsIn(element, "given");
    family.insert(family.begin(), textOf(childOf(element, "for")));
    if (const auto node = assembly_.beginTable(family)) assembly_.setTable(*node, numbersIn(element, "table"));
  }

  void genieNode(Element element) {
    if (element.type() != pugi::node_element) return;
    const char* name = element.attribute("id").value();
    if (!isNamed(element, "cpt deterministic noisymax")) assembly_.refuse(name, element.name());
    if (!element.attribute("dynamic").empty()) assembly_.refuse(name, "dynamic");
    std::vector<std::string> states;
    for (const Element state : element.children("state")) states.emplace_back(state.attribute("id").value());
    assembly_.declare(name, states);
    for (const Element property : element.children("property"))
      assembly_.setProperty(property.attribute("id").value(), textOf(property));
  }

  void genieTable(Element element) {
    if (element.type() != pugi::node_element) return;
    std::vector<std::string> family = wordsIn(element, "parents");
    family.insert(family.begin(), element.attribute("id").value());
    const auto node = assembly_.beginTable(family);
    if (!node) return;
    if (isNamed(element, "cpt")) assembly_.setTable(*node, numbersIn(element, "probabilities"));
    else if (isNamed(element, "deterministic")) deterministic(element, *node);
    else noisyMax(element, *node);
  }

  // A node in a submodel is placed in a window of its own, which says nothing about the whole.
  void genieLooks(Element extensions) {
    for (Element element = extensions.first_child(); !element.empty();) {
      const auto node = isNamed(element, "node") ? assembly_.find(element.attribute("id").value()) : std::nullopt;
      if (node) {
        assembly_.choose(*node);
        assembly_.setProperty("label", textOf(element.child("name")));
        const auto box = numbersAmong(textOf(element.child("position")));
        if (box.size() == 4 && isNamed(element.parent(), "genie"))
          assembly_.setPlace({(box[0] + box[2]) / 2, (box[1] + box[3]) / 2});
      }
      if (isNamed(element, "genie submodel") && !element.first_child().empty()) {
        element = element.first_child();
        continue;
      }
      while (element.next_sibling().empty() && element.parent() != extensions) element = element.parent();
      element = element.next_sibling();
    }
  }

private:
  std::vector<double> numbersIn(Element parent, std::string_view name) {
    const Element element = childOf(parent, name);
    if (!element.empty()) mark(element);
    std::vector<double> numbers;
    for (const Element piece : element) Scanner(assembly_, Scanner::plain, piece.value()).numbers(0, numbers);
    return numbers;
  }

  std::vector<std::string> wordsIn(Element parent, std::string_view name) {
    const std::string text = textOf(childOf(parent, name));
    Scanner scanner(assembly_, Scanner::plain, text);
    std::vector<std::string> words;
    for (auto word = scanner.word(); !word.empty() && words.size() <= mostParents; word = scanner.word())
      words.emplace_back(word);
    return words;
  }

  void deterministic(Element element, std::size_t node) {
    const Variable& variable = assembly_.network()[node];
    const std::size_t width = variable.states.size();
    const std::string text = textOf(element.child("resultingstates"));
    Scanner scanner(assembly_, Scanner::plain, text);
    std::vector<double> table(assembly_.entriesOf(node));
    std::size_t row = 0;
    for (auto word = scanner.word(); !word.empty(); word = scanner.word(), ++row) {
      const auto state = stateNamed(variable, word);
      if (!state) assembly_.fail(state.error());
      else if (row * width < table.size()) table[(row * width) + *state] = 1;
    }
    if (assembly_.checkCount(node, row, table.size() / width)) assembly_.setTable(node, std::move(table));
  }

  // `strengths` lists each parent's states in the order of their rows in `parameters`.
  void noisyMax(Element element, std::size_t node) {
    const Network& network = assembly_.network();
    const std::size_t width = network[node].states.size();
    std::size_t rows = 0;
    for (const std::size_t parent : network[node].parents) rows += network[parent].states.size();
    const std::vector<double> strengths = numbersIn(element, "strengths");
    assembly_.checkCount(node, strengths.size(), rows);
    std::vector<double> parameters = numbersIn(element, "parameters");
    if (!assembly_.checkCount(node, parameters.size(), (rows + 1) * width)) return;
    for (std::size_t row = 0; row <= rows; ++row)
      if (const auto sound = normaliseRow(std::span(parameters).subspan(row * width, width)); !sound)
        assembly_.failAbout(node, sound.error().message);
    std::vector<double> causes = parameters;
    std::size_t first = 0;
    for (const std::size_t parent : network[node].parents) {
      const auto order = std::span(strengths).subspan(first, network[parent].states.size());
      for (std::size_t state = 0; state < order.size(); ++state) {
        const auto place =
            static_cast<std::size_t>(std::ranges::find(order, static_cast<double>(state)) - order.begin());
        if (place == order.size()) assembly_.failAbout(node, say(Str::strengthsWrong));
        else std::copy_n(&parameters[(first + place) * width], width, &causes[(first + state) * width]);
      }
      first += order.size();
    }
    if (!assembly_.hasFailed()) assembly_.setTable(node, noisyMaxTable(network, node, causes));
  }

  Assembly& assembly_;
};

} // namespace

Job<bool> readXml(Assembly& assembly, Encoding encoding) {
  const std::string_view text = assembly.text();
  if (std::ssize(text) > mostTags && std::ranges::count(text, '<') > mostTags) {
    assembly.fail({ErrorCode::tooLarge, say(Str::tooManyTags, {std::to_string(mostTags / 1'000'000)})});
    co_return false;
  }
  co_yield 0;
  pugi::xml_document document;
  const auto parsed = document.load_buffer(text.data(), text.size(), pugi::parse_default,
                                           encoding == Encoding::utf8 ? pugi::encoding_utf8 : pugi::encoding_auto);
  assembly.offset = static_cast<std::size_t>(parsed.offset);
  if (!parsed) assembly.fail(say(Str::notXml, {parsed.description()}));
  XmlReader reader(assembly);
  const Element root = document.document_element();
  const bool isGenie = isNamed(root, "smile");
  const Element nodes = childOf(root, isGenie ? "nodes" : "network");
  reader.mark(root);
  if (nodes.empty()) assembly.fail(say(Str::expectedHere, {say(Str::xmlRoots), shortened(root.name(), 30)}));
  for (const auto read : isGenie ? std::array{&XmlReader::genieNode, &XmlReader::genieTable}
                                 : std::array{&XmlReader::bifVariable, &XmlReader::bifTable})
    for (Element element = nodes.first_child(); !element.empty() && !assembly.hasFailed();
         element = element.next_sibling()) {
      reader.mark(element);
      (reader.*read)(element);
      co_yield assembly.progress();
    }
  if (isGenie) reader.genieLooks(root.child("extensions"));
  co_return !assembly.hasFailed();
}

} // namespace bayeside
