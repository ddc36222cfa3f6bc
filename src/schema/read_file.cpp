#include "schema/read_file.h"

#include "platform/file_info.h"

#include <fmt/format.h>

#include <algorithm>
#include <fstream>

namespace totality {

std::optional<std::string> read_bytes(const std::filesystem::path& file, std::uintmax_t max_bytes,
                                      std::string_view what, Diagnostics& diagnostics) {
    const auto reject = [&](const std::string& message) {
        diagnostics.error(file_location(file.string()), message);
        return std::nullopt;
    };
    std::error_code error;
    if (!std::filesystem::is_regular_file(file, error))
        return reject(error ? "cannot be read: " + error.message() : "is not a plain file");
    const std::optional<FileStamp> stamp = file_stamp(file);
    if (!stamp) return reject("cannot be opened");
    const auto size = static_cast<std::uintmax_t>(stamp->size);
    if (size > max_bytes)
        return reject(fmt::format("is {} bytes; {} may have at most {} MiB", size, what, max_bytes / mebibyte));
    std::string bytes(size, 0);
    if (!std::ifstream{file, std::ios::binary}.read(bytes.data(), std::ssize(bytes))) return reject("cannot be opened");
    return bytes;
}

bool is_within(const std::filesystem::path& path, const std::filesystem::path& folder) {
    std::error_code error;
    const std::filesystem::path root = std::filesystem::canonical(folder.empty() ? "." : folder, error);
    const std::filesystem::path real =
        error ? root : std::filesystem::weakly_canonical(std::filesystem::absolute(path), error);
    return !error && std::ranges::mismatch(root, real).in1 == root.end();
}

} // namespace totality
