/// The overwrite policy for files that the user names: an output never replaces a file of another kind.
#pragma once

#include <cstdint>
#include <filesystem>
#include <string_view>

namespace totality {

struct OutputKind {
    std::string_view name; ///< used in messages, such as "a replay"
    /// Whether a file that begins with these bytes is an earlier output of this kind.
    bool (*matches)(std::string_view start);
};

enum class Overwrite : std::uint8_t { same_kind, anything };

struct Output {
    std::filesystem::path path; ///< empty if no output was requested
    OutputKind kind{};
    Overwrite overwrite = Overwrite::same_kind;

    bool empty() const { return path.empty(); }
};

/// Throws WriteError unless the path is unused, a device, a pipe, or a file that is not read-only and is either empty
/// or an earlier output of the same kind. With Overwrite::anything, every plain file passes.
void require_replaceable(const Output& output);

/// Whether a file is an earlier output of that kind.
bool is_output_of_kind(const std::filesystem::path& file, const OutputKind& kind);

/// Throws `WriteError` if the file exists and is read-only. Replacing it by a rename would ignore that.
void require_not_read_only(const std::filesystem::path& file);

/// Whether the path is a character device or a pipe, which is written to directly and never replaced.
bool is_stream(const std::filesystem::path& path);

} // namespace totality
