/// Fuzz targets for the game's readers of untrusted files and network bytes, each with valid seed inputs.
#pragma once

#include "core/random.h"
#include <span>
#include <string>
#include <vector>

namespace totality {

struct FuzzedReader {
    std::string_view name;
    std::vector<std::string> (*seeds)();
    /// Returns whether the bytes were accepted, after playing them if they were. Must not throw.
    bool (*read)(const std::string& bytes);
    /// If true, the input is a column tree of a file's sections, which `read` encodes as an archive. Input that is not
    /// a tree is read as the file itself.
    bool is_archive = false;
};

std::span<const FuzzedReader> fuzzed_readers();

/// Mutates one section of such a tree. Returns false if the bytes are not a tree.
bool mutate_archive(std::string& bytes, Random& random);

} // namespace totality
