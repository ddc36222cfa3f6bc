#include "platform/certificates.h"

namespace totality {

std::string trusted_root_of(std::span<const std::string> /*chain*/) {
    return {};
}

} // namespace totality
