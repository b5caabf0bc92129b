#pragma once

#include <optional>
#include <string_view>

#include "core/document/document.hpp"
#include "core/document/fields.hpp"

namespace bayeside {

// `text` has lines of cells between tabs. With headings it is a whole differential, which replaces the document's.
// Without them it is a block, whose first cell goes to `corner`.
Expected<Document> withPasted(Document document, std::string_view text, std::optional<Slot> corner = std::nullopt);

} // namespace bayeside
