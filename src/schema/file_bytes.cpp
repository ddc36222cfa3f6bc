#include "schema/file_bytes.h"

#include <fmt/format.h>

#include <algorithm>
#include <fstream>

namespace totality {

std::optional<std::string> read_bytes(const std::filesystem::path& file, std::uintmax_t most, std::string_view what,
                                      Diagnostics& diagnostics) {
    const auto refuse = [&](const std::string& cause) {
        diagnostics.error(whole_file(file.string()), cause);
        return std::nullopt;
    };
    std::error_code problem;
    if (!std::filesystem::is_regular_file(file, problem))
        return refuse(problem ? "cannot be read: " + problem.message() : "is not a plain file");
    const std::uintmax_t size = std::filesystem::file_size(file, problem);
    if (size > most) return refuse(fmt::format("is {} bytes; {} may have at most {} MiB", size, what, most / mebibyte));
    std::string bytes(size, 0);
    if (!std::ifstream{file, std::ios::binary}.read(bytes.data(), std::ssize(bytes))) return refuse("cannot be opened");
    return bytes;
}

bool is_within(const std::filesystem::path& path, const std::filesystem::path& folder) {
    std::error_code problem;
    const std::filesystem::path root = std::filesystem::canonical(folder.empty() ? "." : folder, problem);
    const std::filesystem::path real =
        problem ? root : std::filesystem::weakly_canonical(std::filesystem::absolute(path), problem);
    return !problem && std::ranges::mismatch(root, real).in1 == root.end();
}

} // namespace totality
