#include "fuzz/menagerie.h"

#include "bot/party.h"
#include "content/card_text.h"
#include "content/load.h"
#include "runner/recorder.h"
#include "runner/snapshot.h"
#include "runner/track_soundness.h"
#include "schema/file_bytes.h"
#include "schema/vet.h"
#include "sim/soundness.h"
#include "support/one_file.h"

namespace totality {

std::string fuzz_file(const std::string& name) {
    Diagnostics diagnostics;
    return read_bytes(std::filesystem::path{FUZZ_FOLDER} / name, mebibyte, "", diagnostics).value();
}

const Layer& menagerie_layer() {
    static const Layer layer = [] {
        Diagnostics diagnostics;
        return layer_from(fuzz_file("all_features.toml"), "all_features.toml", diagnostics);
    }();
    return layer;
}

const Content& menagerie() {
    static const Content content = [] {
        Diagnostics diagnostics;
        Content resolved = resolve_regardless({&menagerie_layer(), 1}, diagnostics);
        if (!diagnostics.clean()) throw std::logic_error{diagnostics.lines().front()};
        return resolved;
    }();
    return content;
}

Setup whole_party_on(Id<StageDef> stage, const Content& content, std::uint64_t seed) {
    Setup setup{.stage = stage, .seed = seed, .difficulty = content.rules().difficulty};
    for (std::size_t i = 0; i < std::min<std::size_t>(content.characters.size(), most_players); ++i)
        setup.characters.push_back(Id<CharacterDef>::at(i));
    for (std::size_t i = 0; i < content.items.size(); ++i) setup.gifts.set(Id<ItemDef>::at(i), 1);
    for (std::size_t i = 0; i < content.keepsakes.size(); ++i) setup.keepsakes.set(Id<KeepsakeDef>::at(i), 1);
    return setup;
}

void play_each_stage(const Content& content, int steps, std::uint64_t seed) {
    for (std::size_t stage = 0; stage < content.stages.size(); ++stage) {
        Run run{content, whole_party_on(Id<StageDef>::at(stage), content, seed), {.threads = 1}};
        const std::size_t seats = run.state().players.size();
        Crew crew = new_crew(Skill::expert, seats, seed);
        crew.endless = true;
        BotParty bots{crew, content};
        Recorder recorder{run};
        for (int step = 0; step < steps && bots.play_on(run); ++step) {
            const std::span<const Command> commands = bots.decide(run);
            recorder.note(commands, run.step(commands));
        }
        const Directory directory = directory_of(content);
        vet(run.state(), directory);
        vet(run.summary(), directory);
        check_state(run.state(), content);
        check_footage(unpack_track(pack_track(recorder.cut().footage), content), content, run.stage(),
                      run.terrain().props.size(), seats);
    }
}

void deal_every_card(const Content& content) {
    const Build build = starting_build(content, content.rules().character);
    each_gift(content, [&](Gift gift) {
        if (gift.as<WeaponDef>() || gift.as<ItemDef>() || gift.as<UpgradeDef>() || gift.as<BlessingDef>() ||
            gift.as<DecreeDef>())
            offered_card(content, build, gift);
    });
}

} // namespace totality
