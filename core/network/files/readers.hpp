#pragma once

#include "core/network/files/assembly.hpp"
#include "core/network/files/formats.hpp"

namespace bayeside {

// Each reads the assembly's text into it, and stops at the first fault. It tells whether there was none.
Job<bool> readBif(Assembly& assembly);
Job<bool> readNet(Assembly& assembly);
// XMLBIF or XDSL.
Job<bool> readXml(Assembly& assembly, Encoding encoding);

} // namespace bayeside
