#include "platform/files.h"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <cstdlib>
#include <random>

namespace totality {
namespace {

/// The XDG specification says to ignore a relative path.
std::filesystem::path base_folder(const char* variable, const char* within_home) {
    if (const char* named = std::getenv(variable); named != nullptr && named[0] == '/')
        return std::filesystem::path{named} / "totality";
    const char* home = std::getenv("HOME");
    return home == nullptr || home[0] == 0 ? "" : std::filesystem::path{home} / within_home / "totality";
}

/// A new name is durable once its folder is synced. Some file systems cannot sync a folder, and the name exists either
/// way, so failure is ignored.
void sync_parent_folder(const std::filesystem::path& path) {
    const int folder = open(path.has_parent_path() ? path.parent_path().c_str() : ".", O_RDONLY | O_CLOEXEC);
    fsync(folder);
    close(folder);
}

} // namespace

AtomicFile::AtomicFile(const std::filesystem::path& path) : name_(path.string()) {
    open_temporary();
}

AtomicFile::AtomicFile(const Output& output) : name_(output.path.string()), output_(output) {
    require_replaceable(output);
    if (!is_stream(output.path)) {
        open_temporary();
        return;
    }
    descriptor_ = open(name_.c_str(), O_WRONLY | O_CLOEXEC | O_NOCTTY);
    require(descriptor_ >= 0);
}

void AtomicFile::open_temporary() {
    std::error_code error;
    target_ = std::filesystem::weakly_canonical(std::filesystem::absolute(name_, error), error);
    // Follow a symlink even if its target does not exist yet.
    for (std::error_code absent; !error && std::filesystem::is_symlink(target_, absent);)
        target_ = std::filesystem::weakly_canonical(target_.parent_path() / read_symlink(target_, error), error);
    if (error) throw WriteError{name_, "cannot be written: " + error.message()};
    if (std::filesystem::exists(target_, error) && !std::filesystem::is_regular_file(target_, error))
        throw WriteError{name_, "cannot be written: it is not a plain file"};
    temporary_path_ = target_.string() + "." + std::to_string(std::random_device{}()) + std::string{suffix};
    descriptor_ = open(temporary_path_.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
    require(descriptor_ >= 0);
    if (struct stat old{}; stat(target_.c_str(), &old) == 0) fchmod(descriptor_, old.st_mode & 0777U);
}

AtomicFile::~AtomicFile() {
    close(descriptor_);
    if (!temporary_path_.empty()) unlink(temporary_path_.c_str());
}

void AtomicFile::require(bool succeeded) const {
    if (!succeeded) throw WriteError{name_, "cannot be written: " + std::generic_category().message(errno)};
}

void AtomicFile::append(std::string_view bytes) {
    while (!bytes.empty()) {
        const ssize_t written = write(descriptor_, bytes.data(), bytes.size());
        require(written > 0);
        bytes.remove_prefix(written);
    }
}

void AtomicFile::commit() {
    if (temporary_path_.empty()) return; // a stream
    if (output_) require_replaceable(*output_);
    require(fsync(descriptor_) == 0 && rename(temporary_path_.c_str(), target_.c_str()) == 0);
    temporary_path_.clear();
    sync_parent_folder(target_);
}

void replace_file(const std::filesystem::path& from, const std::filesystem::path& to) {
    if (struct stat old{}; stat(to.c_str(), &old) == 0) chmod(from.c_str(), old.st_mode & 0777U);
    if (rename(from.c_str(), to.c_str()) != 0)
        throw WriteError{to.string(), "cannot be written: " + std::generic_category().message(errno)};
    sync_parent_folder(to);
}

void remove_file(const std::filesystem::path& file) {
    if (unlink(file.c_str()) == 0) return sync_parent_folder(file);
    if (errno != ENOENT)
        throw WriteError{file.string(), "cannot be removed: " + std::generic_category().message(errno)};
}

void make_folder(const std::filesystem::path& folder, Permissions permissions) {
    std::error_code unreachable;
    if (std::filesystem::is_directory(folder, unreachable)) return;
    if (folder.has_parent_path()) make_folder(folder.parent_path(), permissions);
    if (mkdir(folder.c_str(), permissions == Permissions::owner_only ? 0700 : 0777) == 0)
        return sync_parent_folder(folder);
    // Another process may have just created it.
    if (const int reason = errno; !std::filesystem::is_directory(folder, unreachable))
        throw WriteError{folder.string(), "cannot be made: " + std::generic_category().message(reason)};
}

std::filesystem::path data_folder() {
    return base_folder("XDG_DATA_HOME", ".local/share");
}

std::filesystem::path config_folder() {
    return base_folder("XDG_CONFIG_HOME", ".config");
}

std::filesystem::path state_folder() {
    return base_folder("XDG_STATE_HOME", ".local/state");
}

} // namespace totality
