/// A new, private folder among the system's temporary files, which is removed with its contents on destruction.
#pragma once

#include <filesystem>
#include <string>

namespace totality {

class TemporaryFolder {
public:
    /// The folder's name begins with `prefix`. Throws `WriteError`.
    explicit TemporaryFolder(const std::string& prefix);
    TemporaryFolder(const TemporaryFolder&) = delete;
    TemporaryFolder& operator=(const TemporaryFolder&) = delete;
    ~TemporaryFolder() {
        std::error_code ignored;
        std::filesystem::remove_all(path_, ignored);
    }

    const std::filesystem::path& path() const { return path_; }

private:
    std::filesystem::path path_;
};

} // namespace totality
