/// The game's readers of strangers' files, each with valid files to start from.
#pragma once

#include "core/random.h"
#include <span>
#include <string>
#include <vector>

namespace totality {

struct FuzzedReader {
    std::string_view name;
    std::vector<std::string> (*seeds)();
    /// Returns whether they were accepted, and if so has played them. It may not throw.
    bool (*read)(const std::string& bytes);
    /// Its bytes are a tree of a file's sections, which `read` seals; or if they are no tree, the file itself.
    bool is_archive = false;
};

std::span<const FuzzedReader> fuzzed_readers();

/// Spoils one section of such a tree. Returns false if it is none.
bool spoil_archive(std::string& bytes, Random& random);

} // namespace totality
