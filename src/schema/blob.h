/// A member that saves and loads itself as bytes, such as a library's object. It is stored and hashed, but has no text
/// form, so in content it can only be imported data.
#pragma once

#include <cstddef>
#include <string_view>

namespace totality {

using BlobWrite = void(void* context, const void* bytes, std::size_t size);

/// `load_blob` validates the bytes, and throws `CorruptData`.
template <class T>
concept IsBlob = requires(const T& saved, T& loaded, BlobWrite* write, void* context, std::string_view bytes) {
    saved.save_blob(write, context);
    loaded.load_blob(bytes);
};

} // namespace totality
