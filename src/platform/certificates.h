/// The system's trusted root certificates, where OpenSSL cannot find them by itself.
#pragma once

#include <string>
#include <vector>

namespace totality {

/// In DER.
std::vector<std::string> extra_root_certificates();

} // namespace totality
