#include "fuzz/fuzzed_readers.h"
#include "support/test_folder.h"
#include <gmock/gmock.h>

namespace totality {

std::ostream& operator<<(std::ostream& out, const FuzzedReader& reader) {
    return out << reader.name;
}

namespace {

class EachReader : public testing::TestWithParam<FuzzedReader> {};

// If its seeds were rejected, a fuzzer would cover almost no code.
TEST_P(EachReader, AcceptsItsSeedsAndSurvivesMutationsOfThem) {
    const FuzzedReader& reader = GetParam();
    const std::vector<std::string> seeds = reader.seeds();
    for (const std::string& seed : seeds) EXPECT_TRUE(reader.read(seed)) << (reader.is_archive ? "" : seed);

    Random random{1};
    const int tries = sample_size("TOTALITY_SPOILT", 60);
    int accepted = 0;
    for (int i = 0; i < tries; ++i) {
        std::string bytes = seeds[i % seeds.size()];
        if (reader.is_archive)
            ASSERT_TRUE(mutate_archive(bytes, random));
        else
            bytes[random.below(static_cast<int>(bytes.size()))] = '9';
        accepted += reader.read(bytes) ? 1 : 0;
    }
    EXPECT_THAT(accepted, testing::AllOf(testing::Gt(0), testing::Lt(tries)));
}

INSTANTIATE_TEST_SUITE_P(Fuzzing, EachReader, testing::ValuesIn(fuzzed_readers().begin(), fuzzed_readers().end()),
                         [](const testing::TestParamInfo<FuzzedReader>& reader) {
                             return std::string{reader.param.name};
                         });

} // namespace
} // namespace totality
