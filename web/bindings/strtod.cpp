// The JSON reader calls strtod, which in Emscripten's C library works in emulated 128-bit arithmetic and takes a third
// of a call to the library. The linker sends those calls here.

#include <cstring>

#include <fast_float/fast_float.h>

// NOLINTNEXTLINE(*-reserved-identifier, *-identifier-naming, misc-use-internal-linkage): the linker fixes the name.
extern "C" double __wrap_strtod(const char* text, const char** end) {
  double value = 0;
  const char* after = fast_float::from_chars(text, text + std::strlen(text), value).ptr;
  if (end) *end = after;
  return value;
}
