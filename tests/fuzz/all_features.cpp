#include "fuzz/all_features.h"

#include "bot/party.h"
#include "content/loading/load_content.h"
#include "content/text/card_text.h"
#include "runner/replay_recorder.h"
#include "runner/snapshot.h"
#include "runner/validate_track.h"
#include "schema/read_file.h"
#include "schema/validate.h"
#include "sim/validate_state.h"
#include "support/single_file_pack.h"

namespace totality {

std::string fuzz_file(const std::string& name) {
    Diagnostics diagnostics;
    return read_bytes(std::filesystem::path{FUZZ_FOLDER} / name, mebibyte, "", diagnostics).value();
}

const ContentPack& all_features_pack() {
    static const ContentPack content_pack = [] {
        Diagnostics diagnostics;
        return pack_from_toml(fuzz_file("all_features.toml"), "all_features.toml", diagnostics);
    }();
    return content_pack;
}

const Content& all_features_content() {
    static const Content content = [] {
        Diagnostics diagnostics;
        Content resolved = resolve_despite_errors({&all_features_pack(), 1}, diagnostics);
        if (!diagnostics.ok()) throw std::logic_error{diagnostics.lines().front()};
        return resolved;
    }();
    return content;
}

RunConfig full_party_config(Id<StageDef> stage, const Content& content, std::uint64_t seed) {
    RunConfig config{.stage = stage, .seed = seed, .difficulty = content.rules().difficulty};
    for (std::size_t i = 0; i < std::min<std::size_t>(content.characters.size(), max_players); ++i)
        config.characters.push_back(Id<CharacterDef>::at(i));
    for (std::size_t i = 0; i < content.items.size(); ++i) config.starting_items.set(Id<ItemDef>::at(i), 1);
    for (std::size_t i = 0; i < content.meta_upgrades.size(); ++i)
        config.meta_upgrades.set(Id<MetaUpgradeDef>::at(i), 1);
    return config;
}

void play_each_stage(const Content& content, int steps, std::uint64_t seed) {
    for (std::size_t stage = 0; stage < content.stages.size(); ++stage) {
        Run run{content, full_party_config(Id<StageDef>::at(stage), content, seed), {.threads = 1}};
        const std::size_t player_count = run.state().players.size();
        BotPartyState bot_state = new_bot_party_state(Skill::expert, player_count, seed);
        bot_state.endless = true;
        BotParty bots{bot_state, content};
        ReplayRecorder recorder{run};
        for (int step = 0; step < steps && bots.wants_to_continue(run); ++step) {
            const std::span<const Command> commands = bots.decide(run);
            recorder.record_step(commands, run.step(commands));
        }
        const IdRegistry registry = id_registry_of(content);
        validate_fields(run.state(), registry);
        validate_fields(run.summary(), registry);
        validate_state(run.state(), content);
        Column track;
        run_to_end(pack_track_in_steps(recorder.end_chunk().track, track));
        validate_track(unpack_track(track, content), content, run.stage(), run.terrain().props.size(), player_count);
    }
}

void build_every_card(const Content& content) {
    const Build build = starting_build(content, content.rules().character);
    each_grantable(content, [&](GrantableId grantable) {
        if (grantable.as<WeaponDef>() || grantable.as<ItemDef>() || grantable.as<UpgradeDef>() ||
            grantable.as<PartyBuffDef>() || grantable.as<PactDef>())
            offered_card(content, build, grantable);
    });
}

} // namespace totality
