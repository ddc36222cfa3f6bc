/// The rule for every file whose name a user gives: an output never destroys something else.
#pragma once

#include <cstdint>
#include <filesystem>
#include <string_view>

namespace totality {

struct OutputKind {
    std::string_view name; ///< as in "is not a replay"
    /// Whether a file that begins with these bytes is an earlier output of this kind.
    bool (*matches)(std::string_view start);
};

enum class Overwrite : std::uint8_t { own_kind, anything };

struct Output {
    std::filesystem::path path; ///< empty if none was asked for
    OutputKind kind{};
    Overwrite overwrite = Overwrite::own_kind;

    bool empty() const { return path.empty(); }
};

/// Throws Unwritable unless the path is unused, a device, a pipe, or a file that is not read-only and is either empty
/// or an earlier output of the same kind. With Overwrite::anything, every plain file passes.
void require_replaceable(const Output& output);

/// Whether a file is an earlier output of that kind.
bool holds_kind(const std::filesystem::path& file, const OutputKind& kind);

/// Throws Unwritable for an existing file that is marked read-only. Replacing one by renaming would not notice.
void require_not_read_only(const std::filesystem::path& file);

/// A character device or a pipe, which is written to and never replaced.
bool is_stream(const std::filesystem::path& path);

} // namespace totality
