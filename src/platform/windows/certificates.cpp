#include "platform/certificates.h"

#include "platform/windows/win32.h"

#include <wincrypt.h>

namespace totality {

std::vector<std::string> extra_root_certificates() {
    std::vector<std::string> certificates;
    HCERTSTORE store = CertOpenSystemStoreW(0, L"ROOT");
    if (store == nullptr) return certificates;
    for (PCCERT_CONTEXT each = CertEnumCertificatesInStore(store, nullptr); each != nullptr;
         each = CertEnumCertificatesInStore(store, each))
        certificates.emplace_back(each->pbCertEncoded, each->pbCertEncoded + each->cbCertEncoded);
    CertCloseStore(store, 0);
    return certificates;
}

} // namespace totality
