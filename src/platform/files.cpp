#include "platform/files.h"

#include <random>

namespace totality {

NewerVersionError::NewerVersionError(const std::string& name, std::int64_t version, std::int64_t newest)
    : FileError(name, "is from a newer release: its format is version " + std::to_string(version) +
                          ", and this one reads up to " + std::to_string(newest)) {}

void require_written(const std::string& name, std::error_code error) {
    if (error) throw WriteError{name, "cannot be written: " + error.message()};
}

AtomicFile::AtomicFile(const std::filesystem::path& path) : name_(path.string()) {
    open_temporary();
}

AtomicFile::AtomicFile(const Output& output) : name_(output.path.string()), output_(output) {
    require_replaceable(output);
    if (is_stream(output.path))
        require_written(name_, file_.open(output.path, NativeFile::Mode::existing_stream));
    else
        open_temporary();
}

void AtomicFile::open_temporary() {
    std::error_code error;
    target_ = std::filesystem::weakly_canonical(std::filesystem::absolute(name_, error), error);
    // Follow a symlink even if its target does not exist yet.
    for (std::error_code absent; !error && std::filesystem::is_symlink(target_, absent);)
        target_ = std::filesystem::weakly_canonical(target_.parent_path() / read_symlink(target_, error), error);
    require_written(name_, error);
    if (std::filesystem::exists(target_, error) && !std::filesystem::is_regular_file(target_, error))
        throw WriteError{name_, "cannot be written: it is not a plain file"};
    temporary_path_ = target_.string() + "." + std::to_string(std::random_device{}()) + std::string{suffix};
    require_written(name_, file_.open(temporary_path_, NativeFile::Mode::create_new));
    copy_permissions(target_, temporary_path_);
}

AtomicFile::~AtomicFile() {
    file_.close();
    if (std::error_code harmless; !temporary_path_.empty()) std::filesystem::remove(temporary_path_, harmless);
}

void AtomicFile::append(std::string_view bytes) {
    require_written(name_, file_.write(bytes));
}

void AtomicFile::commit() {
    if (temporary_path_.empty()) return; // a stream
    if (output_) require_replaceable(*output_);
    require_written(name_, file_.sync());
    file_.close(); // Windows cannot rename an open file
    require_written(name_, rename_over(temporary_path_, target_));
    temporary_path_.clear();
}

void write_atomic(const std::filesystem::path& path, std::string_view bytes) {
    AtomicFile file{path};
    file.append(bytes);
    file.commit();
}

void write_atomic(const Output& output, std::string_view bytes) {
    AtomicFile file{output};
    file.append(bytes);
    file.commit();
}

void replace_file(const std::filesystem::path& from, const std::filesystem::path& to) {
    copy_permissions(to, from);
    require_written(to.string(), rename_over(from, to));
}

void remove_file(const std::filesystem::path& file) {
    if (const std::error_code error = remove_one_file(file); error && error != std::errc::no_such_file_or_directory)
        throw WriteError{file.string(), "cannot be removed: " + error.message()};
}

void make_folder(const std::filesystem::path& folder, Permissions permissions) {
    std::error_code unreachable;
    if (std::filesystem::is_directory(folder, unreachable)) return;
    if (folder.has_relative_path() && folder.has_parent_path()) make_folder(folder.parent_path(), permissions);
    // Another process may have just created it.
    if (const std::error_code error = make_one_folder(folder, permissions);
        error && !std::filesystem::is_directory(folder, unreachable))
        throw WriteError{folder.string(), "cannot be made: " + error.message()};
}

} // namespace totality
