// The library's calls on networks. Names cross as one string, since a call for each would cost more than the inference.

#include "web/bindings/network.hpp"

#include <emscripten/bind.h>

#include "core/base/strings.hpp"
#include "core/base/unicode.hpp"
#include "core/document/choices.hpp"
#include "core/network/files/formats.hpp"
#include "core/network/inference.hpp"
#include "web/bindings/outcome.hpp"

namespace bayeside {

using emscripten::val;

val HeldNetwork::hold(Network network) {
  network_ = std::move(network);
  directory_ = Directory(network_);
  std::string names;
  for (const auto& node : network_.nodes) {
    names.append(names.empty() ? "" : "\n").append(node->name).append("\t").append(node->label);
    for (const std::string& state : node->states) names.append("\t").append(state);
  }
  return val(names);
}

val HeldNetwork::read(const std::string& text) {
  return outcome(readNetwork(text).transform([&](Network network) { return hold(std::move(network)); }));
}

val HeldNetwork::inferFrom(const std::string& evidence) {
  std::vector<Observation> findings;
  std::vector<char> isObserved(network_.size());
  const auto names = splitAtAny(evidence, "\n");
  for (std::size_t index = 0; index + 1 < names.size(); index += 2) {
    const auto finding = directory_.find(names[index], names[index + 1]);
    if (!finding) return outcome(at("evidence", finding.error()));
    if (std::exchange(isObserved[finding->node], 1) != 0)
      return outcome(at("evidence", invalid(say(Str::givenTwice, {nodeName(network_, finding->node)})).error()));
    findings.push_back(*finding);
  }
  return outcome(infer(network_, findings).transform([&](Beliefs beliefs) {
    numbers_ = std::move(beliefs.chances);
    numbers_.push_back(beliefs.logEvidence);
    return val(emscripten::typed_memory_view(numbers_.size(), numbers_.data()));
  }));
}

val HeldNetwork::write(const std::string& format) const {
  const auto index = indexOf(format, networkFormatWords);
  if (!index) return outcome(at("format", index.error()));
  return outcome(val(writeNetwork(network_, static_cast<NetworkFormat>(*index))));
}

val HeldNetwork::arcs() {
  numbers_.clear();
  for (std::size_t node = 0; node < network_.size(); ++node)
    for (const std::size_t parent : network_[node].parents)
      for (const std::size_t end : {parent, node}) numbers_.push_back(static_cast<double>(end));
  return val(emscripten::typed_memory_view(numbers_.size(), numbers_.data()));
}

val HeldNetwork::patients() const {
  val all = val::array();
  for (const auto& node : network_.nodes)
    all.call<void>("push", node->patients() ? val::array(*node->patients()) : val::null());
  return all;
}

namespace {

val checkSize(double bytes) { return outcome(checkNetworkFileSize(bytes).transform(val::null)); }

} // namespace

EMSCRIPTEN_BINDINGS(network) {
  emscripten::function("checkNetworkFileSize", checkSize);
  emscripten::class_<HeldNetwork>("HeldNetwork")
      .constructor<>()
      .function("read", &HeldNetwork::read)
      .function("infer", &HeldNetwork::inferFrom)
      .function("write", &HeldNetwork::write)
      .function("arcs", &HeldNetwork::arcs)
      .function("patients", &HeldNetwork::patients);
}

} // namespace bayeside
