#include "fuzz/readers.h"

#include "bot/party.h"
#include "content/assets/tiled.h"
#include "content/authoring/audit.h"
#include "content/authoring/sheets.h"
#include "content/load.h"
#include "fuzz/menagerie.h"
#include "fuzz/spoil.h"
#include "runner/accounts.h"
#include "runner/playback.h"
#include "runner/snapshot.h"
#include "runner/verify.h"
#include "schema/toml.h"
#include "support/folder.h"
#include "support/one_file.h"

namespace totality {
namespace {

using Seeds = std::vector<std::string>;

constexpr int steps_tried = 20;
constexpr std::array sheet_kinds{"weapons", "enemies", "items", "characters"};

const TestFolder& scratch_mod() {
    static const TestFolder folder;
    return folder;
}

std::string file_in_scratch_mod() {
    return scratch_mod().path / "stages" / "fuzzed.toml";
}

bool plays_with_mod(const std::string& toml) {
    Diagnostics diagnostics;
    const std::array layers{menagerie_layer(), layer_from(toml, file_in_scratch_mod(), diagnostics)};
    if (layers.back().sources.empty()) return false;
    const std::optional<Content> content = resolve_content(layers, diagnostics);
    if (!content) return false;
    audit(*content, layers, diagnostics);
    deal_every_card(*content);
    play_each_stage(unpack_content(pack_content(*content)), steps_tried);
    return true;
}

/// Each definition as `show` writes it, with every key present.
Seeds content_seeds() {
    Seeds seeds;
    for (const Source& source : menagerie_layer().sources)
        seeds.push_back(to_toml({Value::Table{
            {source.kind, {Value::Table{{source.id, definition_of(menagerie(), source.kind, source.id)}}}}}}));
    return seeds;
}

/// The first byte picks the kind.
Seeds sheet_seeds() {
    Seeds seeds;
    for (std::size_t kind = 0; kind < sheet_kinds.size(); ++kind)
        for (const std::string& sheet : {export_sheet(sheet_kinds[kind], menagerie(), DecimalMark::point),
                                         export_sheet(sheet_kinds[kind], menagerie(), DecimalMark::comma)})
            seeds.push_back(static_cast<char>(kind) + sheet);
    seeds.push_back('\0' + std::string{"Title\r\n\r\nID;Level;Damage;Name\r\nzap;3;1.000,5;\"'=A\"\"B\"\r\n"});
    seeds.emplace_back("\1id\thealth\tmovement.gait\nmite\t2.5\thovers\n");
    return seeds;
}

bool imports(const std::string& bytes) {
    if (bytes.empty()) return false;
    scratch_mod().write("table.csv", bytes.substr(1));
    Draft draft{{menagerie_layer(), Layer{scratch_mod().path}}};
    Diagnostics diagnostics;
    return import_sheet(sheet_kinds[static_cast<unsigned char>(bytes[0]) % sheet_kinds.size()],
                        scratch_mod().path / "table.csv", menagerie(), draft, 1, diagnostics)
        .has_value();
}

Seeds map_seeds() {
    return {fuzz_file("maps/room.tmx"), fuzz_file("maps/arena.tmx"), fuzz_file("maps/setting.tmj")};
}

bool plays_map(const std::string& bytes) {
    scratch_mod().write("maps/map.tmx", bytes);
    try {
        std::size_t budget = asset_budget;
        read_tiled({whole_file(file_in_scratch_mod()), "maps/map.tmx", budget});
    } catch (const BadAsset&) {
        return false;
    }
    return std::ranges::count_if(
               std::array{"[rooms.hall]\ntiled = 'maps/map.tmx'", "[stages.arena.terrain]\ntiled = 'maps/map.tmx'",
                          "[[stages.yard.goal.levels]]\nboss = 'king'\nboss_after = 0\nterrain.tiled = 'maps/map.tmx'"},
               plays_with_mod) > 0;
}

std::string opened(const Format& format, const std::string& file) {
    const Archive archive{format, "seed", file};
    Column tree;
    for (std::size_t kind = 0; kind < names_of(Section{}).size(); ++kind) {
        const auto section = static_cast<Section>(kind);
        for (std::size_t i = 0; i < archive.count(section); ++i)
            tree.parts.emplace_back(archive.read(section, i, [](Column column) { return column; })).key =
                name_of(section);
    }
    return flatten(tree);
}

Archive sealed_again(const Format& format, const std::string& bytes) {
    constexpr auto tags = names_of(Section{});
    std::string file = archive_header(format);
    try {
        for (const Column& part : unflatten(bytes).parts)
            file += seal(format, static_cast<Section>((std::ranges::find(tags, part.key) - tags.begin()) % tags.size()),
                         part);
    } catch (const Unsound&) {
        file = bytes;
    }
    return {format, "fuzzed", file};
}

/// Calls `keep(run, bots)`, which may advance the run, at intervals from the start of each stage to its end.
template <class Keep> Seeds stored_seeds(const Format& format, Keep keep) {
    Seeds seeds;
    for (std::size_t stage = 0; stage < menagerie().stages.size(); ++stage) {
        Run run{menagerie(), whole_party_on(Id<StageDef>::at(stage), menagerie(), 1), {.threads = 1}};
        BotParty bots{Skill::expert, run.state().players.size(), menagerie(), 1};
        std::array<bool, names_of(OfferKind{}).size()> offered{};
        for (int step = 0, due = 0; step < 6000 && bots.play_on(run); ++step) {
            const Offer& offer = run.state().offer;
            if (step >= due || (offer.player && !std::exchange(offered[static_cast<std::size_t>(offer.kind)], true))) {
                seeds.push_back(opened(format, keep(run, bots)));
                due = step + std::max(step / 3, 60);
            }
            run.step(bots.decide(run));
        }
    }
    return seeds;
}

Seeds run_seeds() {
    return stored_seeds(suspended_format, [](const Run& run, const BotParty& bots) {
        return suspended_bytes(snapshot_of(run, pack_crew(bots.crew())), sealed_content(menagerie()));
    });
}

bool resumes(const std::string& bytes) {
    try {
        const Archive archive = sealed_again(suspended_format, bytes);
        Suspended suspended = read_suspended(archive);
        BotParty bots{archive.naming_faults([&] {
                          return unpack_crew(suspended.snapshot.controller, suspended.snapshot.state.players.size());
                      }),
                      *suspended.content};
        Run run = resumed(*suspended.content, std::move(suspended.snapshot), {.threads = 1});
        Recorder recorder{run};
        for (int step = 0; step < steps_tried; ++step) {
            const std::span<const Command> commands = bots.decide(run);
            recorder.note(commands, run.step(commands));
        }
        counts_of(run);
        return true;
    } catch (const BadFile&) {
        return false;
    }
}

Seeds replay_seeds() {
    return stored_seeds(replay_format, [](Run& run, BotParty& bots) {
        std::string file = replay_opening(run.state(), run.now() == Tick{}, sealed_content(menagerie()));
        Recorder recorder{run};
        for (int step = 1; step <= steps_tried; ++step) {
            const std::span<const Command> commands = bots.decide(run);
            recorder.note(commands, run.step(commands));
            if (step % (steps_tried / 2) == 0) file += sealed_reel(recorder.cut());
        }
        return file + replay_closing(record_of(run));
    });
}

bool plays_back(const std::string& bytes) {
    try {
        Playback playback{sealed_again(replay_format, bytes)};
        while (!playback.is_over()) playback.step();
        playback.seek(playback.start());
        verify(sealed_again(replay_format, bytes), {.threads = 1});
        return true;
    } catch (const BadFile&) {
        return false;
    }
}

} // namespace

std::span<const FuzzedReader> fuzzed_readers() {
    static constexpr std::array<FuzzedReader, 5> readers{{{"content", content_seeds, plays_with_mod},
                                                          {"csv", sheet_seeds, imports},
                                                          {"tiled", map_seeds, plays_map},
                                                          {"run", run_seeds, resumes, true},
                                                          {"replay", replay_seeds, plays_back, true}}};
    return readers;
}

bool spoil_archive(std::string& bytes, Random& random) {
    try {
        Column tree = unflatten(bytes);
        // Favour the state and the track: the content has by far the most columns, and its own fuzz target.
        const auto section = draw_weighted(random, tree.parts, [](const Column& part) {
            return part.key == name_of(Section::state) || part.key == name_of(Section::track) ? 8.0F : 1.0F;
        });
        if (!section || !spoil(tree.parts[*section], random)) return false;
        bytes = flatten(tree);
        return true;
    } catch (const Unsound&) {
        return false;
    }
}

} // namespace totality
