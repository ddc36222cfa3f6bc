#include "content/loading/load_content.h"
#include "core/match.h"
#include "core/timing.h"
#include "fuzz/all_features.h"
#include "fuzz/extreme_values.h"
#include "schema/type.h"
#include "support/test_folder.h"
#include <gmock/gmock.h>
#include <map>
#include <set>

namespace totality {
namespace {

constexpr int extreme_steps = 240;

void collect_ranged_keys(const Type& type, const FieldMeta& meta, const std::string& key,
                         std::map<const FieldMeta*, std::string>& found, std::set<const Type*>& seen) {
    const auto within = [&](const Type& inner) { collect_ranged_keys(inner, meta, key, found, seen); };
    match(
        type.shape,
        [&](const auto&) {
            if (std::isfinite(meta.max)) found[&meta] = key;
        },
        [&](const shape::Record& record) {
            if (!seen.insert(&type).second) return;
            for (const Field& field : record.authored())
                collect_ranged_keys(field.type(), field.meta, key + "." + std::string{field.key}, found, seen);
        },
        [&](const shape::Optional& optional) { within(optional.element()); },
        [&](const shape::List& list) { within(list.element()); },
        [&](const shape::Variant& variant) {
            for (const auto record : variant.records) within(record());
        });
}

/// With TOTALITY_TRACE set, prints each case and how long it took, so that a crash or a slow case can be identified.
void expect_plays(const Content& changed, std::uint64_t seed, const std::string& name) {
    const Content content = unpack_content(pack_content(changed)); // which compiles its formulas again
    const bool traced = sample_size("TOTALITY_TRACE", 0) > 0;
    if (traced) std::cerr << name << ": ";
    const float took = milliseconds_for([&] {
        EXPECT_EQ(thrown_message_of([&] {
                      build_every_card(content);
                      play_each_stage(content, extreme_steps, seed);
                  }),
                  "")
            << name;
    });
    if (traced) std::cerr << took << " ms\n";
}

TEST(Extremes, AllFeaturesPackUsesEveryRangedField) {
    std::map<const FieldMeta*, std::string> missing;
    std::set<const Type*> seen;
    for (const std::string_view kind : content_kinds())
        collect_ranged_keys(type_of_kind(kind), required_field, std::string{kind}, missing, seen);
    ASSERT_GT(missing.size(), 300);
    Content content = all_features_content();
    for (const RangedField& ranged_field : ranged_fields_of(content)) missing.erase(ranged_field.meta);
    EXPECT_THAT(missing, testing::IsEmpty());
}

TEST(Extremes, EachFieldAtMinAndMaxIsRejectedOrPlays) {
    Content plain = all_features_content();
    const std::size_t ends = 2 * ranged_fields_of(plain).size();
    for (std::size_t end = 0; end < ends; end += sample_size("TOTALITY_EXTREME_STRIDE", 41)) {
        Content content = plain;
        const RangedField ranged_field = ranged_fields_of(content)[end / 2];
        ranged_field.set_extreme(end % 2 == 1);
        if (is_valid_content(content)) expect_plays(content, 1, ranged_field.path + (end % 2 == 1 ? " up" : " down"));
    }
}

TEST(Extremes, ManyExtremeFieldsTogetherPlay) {
    const int first = sample_size("TOTALITY_FIRST_SEED", 0);
    for (int seed = first; seed < first + sample_size("TOTALITY_SEEDS", 2); ++seed) {
        Random random = random_stream(seed, "extremes");
        expect_plays(
            with_random_extremes(all_features_content(), std::array{0.03F, 0.1F, 0.3F, 1.0F}[seed % 4], random), seed,
            "seed " + std::to_string(seed));
    }
}

} // namespace
} // namespace totality
