/// The system's trusted root certificates, where OpenSSL cannot find them by itself.
#pragma once

#include <span>
#include <string>

namespace totality {

/// The root that the system trusts for a server's chain, or nothing. All are in DER, and the server's own is first.
std::string trusted_root_of(std::span<const std::string> chain);

} // namespace totality
