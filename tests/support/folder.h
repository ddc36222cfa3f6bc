/// A folder of a test's own, and the files in it.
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
        std::ostringstream whole;
        whole << std::ifstream{path / name, std::ios::binary}.rdbuf();
        return whole.str();
    }

    void write(const std::filesystem::path& name, const std::string& bytes) const {
        std::filesystem::create_directories((path / name).parent_path());
        std::ofstream{path / name, std::ios::binary} << bytes;
    }

    std::filesystem::path path;
};

/// How many cases a sampled test tries: `usual`, or the variable's figure for a full measurement.
inline int sample_size(const char* variable, int usual) {
    const char* figure = std::getenv(variable);
    return figure != nullptr ? std::atoi(figure) : usual;
}

/// The message of what `act` throws, or nothing.
template <class Act> std::string refusal_of(Act act) {
    try {
        act();
        return {};
    } catch (const std::runtime_error& problem) {
        return problem.what();
    }
}

} // namespace totality
