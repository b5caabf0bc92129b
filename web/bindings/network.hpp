#pragma once

#include <emscripten/val.h>

#include "core/network/network.hpp"

namespace bayeside {

// A network that the library holds for a program.
class HeldNetwork {
public:
  const Network& network() const { return network_; }
  // Each gives a line for each node, of its name, label and states between tabs.
  emscripten::val hold(Network network);
  emscripten::val read(const std::string& text);

  // Takes a node and its state in turn, each followed by a line feed. Gives the posteriors and then the log of the
  // evidence, in memory that the next call reuses.
  emscripten::val inferFrom(const std::string& evidence);
  emscripten::val write(const std::string& format) const;
  // The places of each arc's two nodes in turn, in the same memory.
  emscripten::val arcs();
  // A list for each node, or null.
  emscripten::val patients() const;

private:
  Network network_;
  Directory directory_{network_};
  std::vector<double> numbers_;
};

} // namespace bayeside
