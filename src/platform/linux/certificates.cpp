#include "platform/certificates.h"

namespace totality {

std::vector<std::string> extra_root_certificates() {
    return {};
}

} // namespace totality
