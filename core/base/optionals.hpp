#pragma once

namespace bayeside {

// A predicate for algorithms: the standard library's members have no address that a program may take.
inline constexpr auto hasValue = [](const auto& optional) { return optional.has_value(); };

} // namespace bayeside
