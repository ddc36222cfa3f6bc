#include "core/utf8.h"

#include <utf8proc.h>

#include <cstdlib>
#include <memory>

namespace totality {

std::size_t valid_utf8_length(std::string_view text) {
    std::size_t length = 0;
    for (utf8proc_int32_t code = 0; length < text.size();) {
        const utf8proc_ssize_t size = utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(&text[length]),
                                                       static_cast<utf8proc_ssize_t>(text.size() - length), &code);
        if (code <= 0) break;
        length += size;
    }
    return length;
}

std::string composed(const std::string& text) {
    const std::unique_ptr<void, void (*)(void*)> result{
        utf8proc_NFC(reinterpret_cast<const utf8proc_uint8_t*>(text.c_str())), std::free};
    if (!result) throw std::bad_alloc{};
    return static_cast<const char*>(result.get());
}

} // namespace totality
