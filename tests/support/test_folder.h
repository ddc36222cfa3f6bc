/// A temporary folder for one test, plus support for sampled tests and for checking exceptions.
#pragma once

#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <sstream>

namespace totality {

struct TestFolder {
    TestFolder() {
        std::string name = std::filesystem::temp_directory_path() / "totality-test-XXXXXX";
        path = mkdtemp(name.data());
    }

    TestFolder(const TestFolder&) = delete;
    TestFolder& operator=(const TestFolder&) = delete;
    ~TestFolder() { std::filesystem::remove_all(path); }

    std::string read(const std::filesystem::path& name) const {
        std::ostringstream contents;
        contents << std::ifstream{path / name, std::ios::binary}.rdbuf();
        return contents.str();
    }

    void write(const std::filesystem::path& name, const std::string& bytes) const {
        std::filesystem::create_directories((path / name).parent_path());
        std::ofstream{path / name, std::ios::binary} << bytes;
    }

    std::filesystem::path path;
};

/// The number of cases that a sampled test tries: the environment variable's value if set, otherwise the default.
inline int sample_size(const char* variable, int default_size) {
    const char* value = std::getenv(variable);
    return value != nullptr ? std::atoi(value) : default_size;
}

/// The message of the exception that `act` throws, or an empty string.
template <class Act> std::string thrown_message_of(Act act) {
    try {
        act();
        return {};
    } catch (const std::runtime_error& error) {
        return error.what();
    }
}

} // namespace totality
