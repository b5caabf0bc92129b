#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>

#include "core/base/job.hpp"
#include "core/network/network.hpp"

namespace bayeside {

inline constexpr std::size_t largestNetworkFile = 50'000'000;

enum class NetworkFormat : std::uint8_t { bif, xmlbif, xdsl, net };
inline constexpr auto networkFormatWords = std::to_array<std::string_view>({"bif", "xmlbif", "xdsl", "net"});

// An XML file names its own encoding, which no longer holds once someone has made text of it.
enum class Encoding : std::uint8_t { utf8, declared };

Expected<void> checkNetworkFileSize(double bytes);

// The format is told from the text, which must outlive the job.
Job<Expected<Network>> readingNetwork(std::string_view text, Encoding encoding = Encoding::utf8);
Expected<Network> readNetwork(std::string_view text);

// A name that the format cannot hold is respelt, and kept beside that in a property which these readers know.
std::string writeNetwork(const Network& network, NetworkFormat format);

} // namespace bayeside
