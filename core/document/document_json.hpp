#pragma once

#include "core/document/document.hpp"

// A document as a scenario file, stored work and a message all hold it.
namespace bayeside {

std::string writeDocumentJson(const Document& document);

// A bare scenario or differential opens too.
Expected<Document> readDocumentJson(std::string_view text);

} // namespace bayeside
