/// The libFuzzer entry points. TOTALITY_READER names the reader to fuzz; tools/fuzz runs this program.
#include "fuzz/fuzzed_readers.h"
#include "platform/files.h"

#include <algorithm>
#include <cstdlib>

namespace totality {
namespace {

const FuzzedReader& chosen_reader() {
    const char* name = std::getenv("TOTALITY_READER");
    const auto found = std::ranges::find(fuzzed_readers(), name != nullptr ? name : "", &FuzzedReader::name);
    if (found == fuzzed_readers().end()) throw std::invalid_argument{"TOTALITY_READER names no reader"};
    return *found;
}

} // namespace

// NOLINTBEGIN(readability-identifier-naming): these are libFuzzer's names.
extern "C" {

std::size_t LLVMFuzzerMutate(char* data, std::size_t size, std::size_t max_size);

int LLVMFuzzerInitialize(int* /*count*/, char*** /*arguments*/) {
    const char* corpus = std::getenv("TOTALITY_CORPUS");
    if (corpus == nullptr) return 0;
    int number = 0;
    for (const std::string& seed : chosen_reader().seeds())
        write_atomic(std::filesystem::path{corpus} / ("seed-" + std::to_string(++number)), seed);
    return 0;
}

int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
    chosen_reader().read({data, size});
    return 0;
}

std::size_t LLVMFuzzerCustomMutator(char* data, std::size_t size, std::size_t max_size, unsigned seed) {
    Random random{seed};
    std::string bytes{data, size};
    if (!chosen_reader().is_archive || random.chance(0.1F) || !mutate_archive(bytes, random) || bytes.size() > max_size)
        return LLVMFuzzerMutate(data, size, max_size);
    return bytes.copy(data, max_size);
}
}
// NOLINTEND(readability-identifier-naming)

} // namespace totality
