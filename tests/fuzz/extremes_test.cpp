#include "content/load.h"
#include "core/match.h"
#include "core/timing.h"
#include "fuzz/extremes.h"
#include "fuzz/menagerie.h"
#include "schema/type.h"
#include "support/folder.h"
#include <gmock/gmock.h>
#include <map>
#include <set>

namespace totality {
namespace {

constexpr int extreme_steps = 240;

void gather_ranged(const Type& type, const About& about, const std::string& key,
                   std::map<const About*, std::string>& found, std::set<const Type*>& seen) {
    const auto within = [&](const Type& inner) { gather_ranged(inner, about, key, found, seen); };
    match(
        type.shape,
        [&](const auto&) {
            if (std::isfinite(about.max)) found[&about] = key;
        },
        [&](const shape::Record& record) {
            if (!seen.insert(&type).second) return;
            for (const Field& field : record.authored())
                gather_ranged(field.type(), field.about, key + "." + std::string{field.key}, found, seen);
        },
        [&](const shape::Optional& optional) { within(optional.element()); },
        [&](const shape::List& list) { within(list.element()); },
        [&](const shape::Verb& verb) {
            for (const auto record : verb.records) within(record());
        });
}

/// With TOTALITY_TRACE set, prints each case and how long it took, so that a crash or a slow case can be identified.
void expect_plays(const Content& content, std::uint64_t seed, const std::string& name) {
    const bool traced = sample_size("TOTALITY_TRACE", 0) > 0;
    if (traced) std::cerr << name << ": ";
    const float took = milliseconds_for([&] {
        EXPECT_EQ(refusal_of([&] {
                      deal_every_card(content);
                      play_each_stage(content, extreme_steps, seed);
                  }),
                  "")
            << name;
    });
    if (traced) std::cerr << took << " ms\n";
}

TEST(Extremes, AllFeaturesPackUsesEveryRangedField) {
    std::map<const About*, std::string> missing;
    std::set<const Type*> seen;
    for (const std::string_view kind : content_kinds())
        gather_ranged(type_of_kind(kind), given, std::string{kind}, missing, seen);
    ASSERT_GT(missing.size(), 300);
    Content content = menagerie();
    for (const Dial& dial : dials_of(content)) missing.erase(dial.about);
    EXPECT_THAT(missing, testing::IsEmpty());
}

TEST(Extremes, EachFieldAtMinAndMaxIsRejectedOrPlays) {
    Content plain = menagerie();
    const std::size_t ends = 2 * dials_of(plain).size();
    for (std::size_t end = 0; end < ends; end += sample_size("TOTALITY_EXTREME_STRIDE", 41)) {
        Content content = plain;
        const Dial dial = dials_of(content)[end / 2];
        dial.turn(end % 2 == 1);
        if (is_accepted(content)) expect_plays(content, 1, dial.path + (end % 2 == 1 ? " up" : " down"));
    }
}

TEST(Extremes, ManyExtremeFieldsTogetherPlay) {
    const int first = sample_size("TOTALITY_FIRST_SEED", 0);
    for (int seed = first; seed < first + sample_size("TOTALITY_SEEDS", 2); ++seed) {
        Random random = stream(seed, "extremes");
        expect_plays(turned_at_random(menagerie(), std::array{0.03F, 0.1F, 0.3F, 1.0F}[seed % 4], random), seed,
                     "seed " + std::to_string(seed));
    }
}

} // namespace
} // namespace totality
