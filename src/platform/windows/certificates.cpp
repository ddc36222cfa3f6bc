#include "platform/certificates.h"

#include "platform/windows/win32.h"

#include <wincrypt.h>

namespace totality {

/// Listing the root store is not enough, because Windows downloads a root only when it builds a chain that needs it.
std::string trusted_root_of(std::span<const std::string> chain) {
    HCERTSTORE sent = CertOpenStore(CERT_STORE_PROV_MEMORY, 0, 0, 0, nullptr);
    if (sent == nullptr) return {};
    PCCERT_CONTEXT server = nullptr;
    for (const std::string& encoded : chain)
        CertAddEncodedCertificateToStore(sent, X509_ASN_ENCODING, reinterpret_cast<const BYTE*>(encoded.data()),
                                         static_cast<DWORD>(encoded.size()), CERT_STORE_ADD_ALWAYS,
                                         &encoded == chain.data() ? &server : nullptr);
    std::string purpose = szOID_PKIX_KP_SERVER_AUTH;
    char* purposes = purpose.data();
    CERT_CHAIN_PARA wanted{.cbSize = sizeof wanted, .RequestedUsage = {USAGE_MATCH_TYPE_AND, {1, &purposes}}};
    std::string root;
    if (PCCERT_CHAIN_CONTEXT built = nullptr;
        server != nullptr &&
        CertGetCertificateChain(nullptr, server, nullptr, sent, &wanted, 0, nullptr, &built) != FALSE) {
        const CERT_SIMPLE_CHAIN& path = *built->rgpChain[0];
        const CERT_CONTEXT& last = *path.rgpElement[path.cElement - 1]->pCertContext;
        if (built->TrustStatus.dwErrorStatus == CERT_TRUST_NO_ERROR)
            root.assign(last.pbCertEncoded, last.pbCertEncoded + last.cbCertEncoded);
        CertFreeCertificateChain(built);
    }
    CertFreeCertificateContext(server);
    CertCloseStore(sent, 0);
    return root;
}

} // namespace totality
