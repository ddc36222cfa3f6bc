#include "bot/party.h"
#include "content/loading/content_hashes.h"
#include "content/loading/load_content.h"
#include "core/match.h"
#include "fuzz/all_features.h"
#include "schema/type.h"
#include "support/single_file_pack.h"

#include <gmock/gmock.h>

#include <functional>
#include <set>

namespace totality {
namespace {

/// One scalar, string or reference in some content, with the field that holds it.
struct ContentLeaf {
    const Type& type;
    void* value;
    const Field& field;
    ContentPart part;
    std::string path;
};
using LeafVisitor = std::function<void(const ContentLeaf&)>;

void visit_leaves(const ContentLeaf& node, const LeafVisitor& visit) {
    const auto inner = [&](const Type& type, void* value) {
        visit_leaves({type, value, node.field, node.part, node.path}, visit);
    };
    match(
        node.type.shape, [&](const auto&) { visit(node); },
        [&](const shape::Record& record) {
            for (const Field& row : record.fields)
                if (!row.meta.derived)
                    visit_leaves({row.type(), row.in(node.value), row,
                                  row.meta.part == ContentPart::rules ? node.part : row.meta.part,
                                  node.path + "." + std::string{row.key}},
                                 visit);
        },
        [&](const shape::List& list) {
            for (std::size_t i = 0; i < list.size(node.value); ++i) inner(list.element(), list.at(node.value, i));
        },
        [&](const shape::Optional& optional) {
            if (optional.get(node.value) != nullptr) inner(optional.element(), optional.get_or_create(node.value));
        },
        [&](const shape::Variant& variant) {
            inner(variant.records[variant.index(node.value)](), variant.get(node.value));
        });
}

void for_each_leaf(Content& content, const LeafVisitor& visit) {
    const Field whole{};
    for_each_kind(content, [&]<class Def>(Catalog<Def>& catalog) {
        for (Def& def : catalog.defs)
            visit_leaves({type_of_kind(Def::kind), &def, whole, part_of_kind<Def>(), std::string{Def::kind}}, visit);
    });
}

/// Gives the leaf a different value. A reference becomes the first or the second of its kind.
void change_leaf(const ContentLeaf& leaf) {
    void* value = leaf.value;
    const auto flip = [&](const shape::Integer& integer) { integer.set(value, integer.get(value) == 0 ? 1 : 0); };
    match(
        leaf.type.shape, [](const auto&) { FAIL() << "not a leaf"; },
        [&](shape::Boolean) { *static_cast<bool*>(value) = !*static_cast<bool*>(value); },
        [&](shape::Float) { *static_cast<float*>(value) += 0.37F; },
        [&](shape::Computed) {
            Formula& formula = *static_cast<Formula*>(value);
            if (formula.text.empty())
                formula.value += 0.37F;
            else
                formula.text += " + 1";
        },
        [&](const shape::Blob& blob) {
            const AssetData other{"other bytes"};
            std::string stored;
            other.save_blob(
                [](void* into, const void* bytes, std::size_t size) {
                    static_cast<std::string*>(into)->append(static_cast<const char*>(bytes), size);
                },
                &stored);
            blob.load(value, stored);
        },
        [&](shape::Text) { static_cast<std::string*>(value)->insert(0, "translated "); },
        [&](shape::Colour) { static_cast<Color*>(value)->g = static_cast<Color*>(value)->g < 0.5F ? 1.0F : 0.0F; },
        [&](const shape::Integer& integer) { flip(integer); }, [&](const shape::Enum& choice) { flip(choice.index); },
        [&](const shape::Reference& reference) { flip(reference.index); },
        [&](const shape::AnyReference& any) { any.set(value, 0, any.index(value) == 0 ? 1 : 0); });
}

Content all_features_with(const std::string& toml) {
    Diagnostics diagnostics;
    const std::array packs{all_features_pack(), pack_from_toml(toml, "mod.toml", diagnostics)};
    Content content = resolve_despite_errors(packs, diagnostics);
    EXPECT_THAT(diagnostics.lines(), testing::IsEmpty());
    return content;
}

/// The new ids sort first, so every existing model, sound and piece of music is renumbered.
constexpr const char* added_assets = R"(
    [models.a]
    parts = [{ shape = "box" }]
    [sounds.a]
    tones = [{}]
    [music.a]
    layers = [{ sound = "a", notes = "a3" }]
)";

struct HashedPlay {
    std::vector<std::string> state_hashes; ///< every few ticks, on each stage in turn
    bool hashed_a_hazard = false;          ///< a hazard is the only part of the state that names an asset
};

HashedPlay play_and_hash(const Content& content) {
    HashedPlay play;
    for (std::size_t stage = 0; stage < content.stages.size(); ++stage) {
        Run run{content, full_party_config(Id<StageDef>::at(stage), content, 1), {.threads = 1}};
        BotPartyState bot_state = new_bot_party_state(Skill::expert, run.state().players.size(), 1);
        bot_state.endless = true;
        BotParty bots{bot_state, content};
        for (int step = 0; step < 1200 && bots.wants_to_continue(run); ++step) {
            run.step(bots.decide(run));
            if (step % 20 != 0) continue;
            play.state_hashes.push_back(state_hash(run.state()).text());
            play.hashed_a_hazard = play.hashed_a_hazard || !run.state().hazards.empty();
        }
    }
    return play;
}

TEST(ContentHashes, ChangingEveryAssetAndTextFieldLeavesTheRulesHashAndPlayAlone) {
    const Content& plain = all_features_content();
    Content scrambled = all_features_with(added_assets);
    for_each_leaf(scrambled, [](const ContentLeaf& leaf) {
        if (leaf.part != ContentPart::rules) change_leaf(leaf);
    });
    EXPECT_EQ(content_hashes(scrambled).rules, content_hashes(plain).rules);
    EXPECT_NE(content_hashes(scrambled).assets, content_hashes(plain).assets);
    EXPECT_NE(content_hashes(scrambled).text, content_hashes(plain).text);

    const HashedPlay expected = play_and_hash(plain);
    EXPECT_TRUE(expected.hashed_a_hazard);
    EXPECT_EQ(play_and_hash(scrambled).state_hashes, expected.state_hashes);
}

TEST(ContentHashes, EachFieldChangesTheHashOfItsOwnPartAndNoOther) {
    Content content = all_features_content();
    ContentHashes before = content_hashes(content);
    std::set<const Field*> tried;
    for_each_leaf(content, [&](const ContentLeaf& leaf) {
        if (!tried.insert(&leaf.field).second) return;
        change_leaf(leaf);
        ContentHashes after = content_hashes(content);
        for (const ContentPart part : {ContentPart::rules, ContentPart::assets, ContentPart::text})
            EXPECT_EQ(after.of(part) != before.of(part), part == leaf.part) << leaf.path;
        before = after;
    });
    EXPECT_GT(tried.size(), 600);
}

TEST(ContentHashes, NoColourOrAssetOrDisplayTextCountsAsRules) {
    Content content = all_features_with("[decrees.law]\ngroups = ['laws']");
    std::set<std::string> found;
    for_each_leaf(content, [&](const ContentLeaf& leaf) {
        const auto* reference = std::get_if<shape::Reference>(&leaf.type.shape);
        const bool names_asset =
            reference != nullptr &&
            std::ranges::count(names(ModelDef::kind, SoundDef::kind, MusicDef::kind), reference->kind) > 0;
        if (leaf.part == ContentPart::rules && (names_asset || std::holds_alternative<shape::Colour>(leaf.type.shape) ||
                                                std::holds_alternative<shape::Text>(leaf.type.shape)))
            found.insert(leaf.path);
    });
    EXPECT_THAT(found, testing::ElementsAre("decrees.groups", "decrees.price.triggers.signal", "items.tags",
                                            "items.triggers.do.options.do.do.signal", "items.triggers.signal",
                                            "rooms.map", "stages.director.events.pool", "stages.flow.id",
                                            "traits.set.tag", "weapons.triggers.signal"));
}

TEST(ContentHashes, AddingAnAssetChangesOnlyTheAssetsHash) {
    const ContentHashes plain = content_hashes(all_features_content());
    const ContentHashes added = content_hashes(all_features_with(added_assets));
    EXPECT_EQ(added.rules, plain.rules);
    EXPECT_NE(added.assets, plain.assets);
    EXPECT_EQ(added.text, plain.text);
}

TEST(ContentHashes, AnIdThatTheRulesUseIsPartOfThem) {
    Content renamed = all_features_content();
    renamed.enemies.ids.back() += "s";
    EXPECT_NE(content_hashes(renamed).rules, content_hashes(all_features_content()).rules);
}

TEST(ContentHashes, TheWholeContentHashCoversEveryPart) {
    for (const char* change : {"health = 7", "color = '#010203'", "name = 'Milbe'"})
        EXPECT_NE(hash_of_content(all_features_with(std::string{"[enemies.mite]\n"} + change)),
                  hash_of_content(all_features_content()))
            << change;
}

} // namespace
} // namespace totality
