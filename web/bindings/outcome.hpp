#pragma once

#include <emscripten/val.h>

#include "core/base/error.hpp"

namespace bayeside {

// {value} or {error: {code, message}}, as web/outcome.ts declares.
inline emscripten::val outcome(const Expected<emscripten::val>& result) {
  emscripten::val wrapped = emscripten::val::object();
  if (result) {
    wrapped.set("value", *result);
    return wrapped;
  }
  emscripten::val error = emscripten::val::object();
  error.set("code", std::string(nameOf(result.error().code)));
  error.set("message", result.error().message);
  wrapped.set("error", error);
  return wrapped;
}

} // namespace bayeside
