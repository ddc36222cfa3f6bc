#include "platform/output_policy.h"

#include "platform/file_info.h"
#include "platform/files.h"

#include <fstream>

namespace totality {

bool is_stream(const std::filesystem::path& path) {
    std::error_code absent;
    const std::filesystem::file_status status = std::filesystem::status(path, absent);
    return is_character_file(status) || is_fifo(status);
}

void require_not_read_only(const std::filesystem::path& file) {
    using std::filesystem::perms;
    std::error_code absent;
    const std::filesystem::file_status status = std::filesystem::status(file, absent);
    if (!exists(status)) return;
    // Root can write any file, so check the mode bits too.
    const perms writers = perms::owner_write | perms::group_write | perms::others_write;
    if ((status.permissions() & writers) == perms::none || !has_write_access(file))
        throw WriteError{file.string(), "is read-only, so it is left as it is"};
}

bool is_output_of_kind(const std::filesystem::path& file, const OutputKind& kind) {
    constexpr std::size_t bytes_examined = 4096;
    if (is_stream(file)) return false;
    std::string start(bytes_examined, 0);
    start.resize(std::ifstream{file, std::ios::binary}.read(start.data(), std::ssize(start)).gcount());
    return kind.matches(start);
}

void require_replaceable(const Output& output) {
    std::error_code absent;
    const std::filesystem::file_status status = std::filesystem::status(output.path, absent);
    if (!exists(status) || is_stream(output.path)) return;
    if (!is_regular_file(status)) throw WriteError{output.path.string(), "cannot be written: it is not a plain file"};
    if (output.overwrite == Overwrite::anything) return;
    require_not_read_only(output.path);
    const std::optional<FileStamp> stamp = file_stamp(output.path);
    const bool is_empty = stamp && stamp->size == 0;
    if (!is_empty && !is_output_of_kind(output.path, output.kind))
        throw WriteError{output.path.string(), "exists and is not " + std::string{output.kind.name} +
                                                   ", so it is left as it is. Choose another name, or replace it "
                                                   "with --overwrite"};
}

} // namespace totality
