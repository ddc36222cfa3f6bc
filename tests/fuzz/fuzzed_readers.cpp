#include "fuzz/fuzzed_readers.h"

#include "bot/party.h"
#include "content/assets/tiled.h"
#include "content/authoring/audit.h"
#include "content/authoring/spreadsheet.h"
#include "content/loading/load_content.h"
#include "content/text/card_text.h"
#include "content/text/nouns.h"
#include "content/translation/content_text.h"
#include "content/translation/message_catalog.h"
#include "fuzz/all_features.h"
#include "fuzz/fuzzed_assets.h"
#include "fuzz/fuzzed_network.h"
#include "fuzz/mutate_columns.h"
#include "net/player_setup_codec.h"
#include "net/prediction.h"
#include "runner/replay_playback.h"
#include "runner/run_stats.h"
#include "runner/snapshot.h"
#include "runner/verify_replay.h"
#include "schema/toml.h"
#include "support/single_file_pack.h"
#include "support/test_folder.h"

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
    const std::array packs{all_features_pack(), pack_from_toml(toml, file_in_scratch_mod(), diagnostics)};
    if (packs.back().sources.empty()) return false;
    const std::optional<Content> content = resolve_content(packs, diagnostics);
    if (!content) return false;
    audit(*content, packs, diagnostics);
    build_every_card(*content);
    play_each_stage(unpack_content(pack_content(*content)), steps_tried);
    return true;
}

/// Each definition as `show` writes it, with every key present.
Seeds content_seeds() {
    Seeds seeds;
    for (const DefinitionFile& source : all_features_pack().sources)
        seeds.push_back(to_toml({Value::Table{
            {source.kind,
             {Value::Table{{source.id, definition_of(all_features_content(), source.kind, source.id)}}}}}}));
    return seeds;
}

/// The first byte picks the kind.
Seeds sheet_seeds() {
    Seeds seeds;
    for (std::size_t kind = 0; kind < sheet_kinds.size(); ++kind)
        for (const std::string& sheet :
             {export_sheet(sheet_kinds[kind], all_features_content(), {}, DecimalMark::point),
              export_sheet(sheet_kinds[kind], all_features_content(), {}, DecimalMark::comma)})
            seeds.push_back(static_cast<char>(kind) + sheet);
    seeds.push_back('\0' + std::string{"Title\r\n\r\nID;Level;Damage;Name\r\nzap;3;1.000,5;\"'=A\"\"B\"\r\n"});
    seeds.emplace_back("\1id\thealth\tmovement.gait\nmite\t2.5\thovers\n");
    return seeds;
}

bool imports_sheet(const std::string& bytes) {
    if (bytes.empty()) return false;
    scratch_mod().write("table.csv", bytes.substr(1));
    PendingEdits draft{{all_features_pack(), ContentPack{scratch_mod().path}}};
    Diagnostics diagnostics;
    return import_sheet(sheet_kinds[static_cast<unsigned char>(bytes[0]) % sheet_kinds.size()],
                        scratch_mod().path / "table.csv", all_features_content(), draft, 1, diagnostics)
        .has_value();
}

Seeds translation_seeds() {
    return {R"(msgid ""
msgstr "Plural-Forms: nplurals=3; plural=(n%10==1 && n%100!=11 ? 0 : !(n/2) || n-1 >= 4*2 ? 1 : 2);\n"

#. A note
msgctxt "weapons"
msgid "Zap"
msgstr "Ż\303\xA9" "\t"

#, python-brace-format
msgid "{count} coin"
msgid_plural "{count} coins"
msgstr[0] "one"
msgstr[1] "{count} {{"
msgstr[2] "{count}"

#, fuzzy
msgid "{event}, {effects}."
msgstr "{effects}: {event}"
)"};
}

bool shows_translation(const std::string& bytes) {
    Diagnostics diagnostics;
    const auto catalog = std::make_shared<MessageCatalog>();
    catalog->add(parse_po(bytes, file_location("xx.po"), diagnostics), diagnostics);
    const Content content = translated(all_features_content(), {"xx", catalog});
    const Build build = starting_build(content, content.rules().character);
    for (std::size_t i = 0; i < content.items.size(); ++i) offered_card(content, build, Id<ItemDef>::at(i));
    return !coins_text(std::ssize(bytes), content).empty() && diagnostics.ok();
}

Seeds map_seeds() {
    return {fuzz_file("maps/room.tmx"), fuzz_file("maps/arena.tmx"), fuzz_file("maps/setting.tmj")};
}

bool plays_map(const std::string& bytes) {
    scratch_mod().write("maps/map.tmx", bytes);
    try {
        std::size_t budget = asset_budget;
        read_tiled({scratch_mod().path, file_location(file_in_scratch_mod()), "maps/map.tmx", budget});
    } catch (const AssetError&) {
        return false;
    }
    return std::ranges::count_if(
               std::array{"[rooms.hall]\ntiled = 'maps/map.tmx'", "[stages.arena.terrain]\ntiled = 'maps/map.tmx'",
                          "[[stages.yard.goal.levels]]\nboss = 'king'\nboss_after = 0\nterrain.tiled = 'maps/map.tmx'"},
               plays_with_mod) > 0;
}

std::string archive_to_tree(const ArchiveFormat& format, const std::string& file) {
    const Archive archive{format, "seed", file};
    Column tree;
    for (std::size_t kind = 0; kind < names_of(Section{}).size(); ++kind) {
        const auto section = static_cast<Section>(kind);
        for (std::size_t i = 0; i < archive.count(section); ++i)
            tree.parts.emplace_back(archive.read(section, i, [](Column column) { return column; })).key =
                name_of(section);
    }
    return serialize_column(tree);
}

Archive tree_to_archive(const ArchiveFormat& format, const std::string& bytes) {
    constexpr auto tags = names_of(Section{});
    std::string file = archive_header(format);
    try {
        for (const Column& part : deserialize_column(bytes).parts)
            file += encode_section(
                format, static_cast<Section>((std::ranges::find(tags, part.key) - tags.begin()) % tags.size()), part);
    } catch (const CorruptData&) {
        file = bytes;
    }
    return {format, "fuzzed", file};
}

/// Calls `keep(run, bots)`, which may advance the run, at intervals from the start of each stage to its end.
template <class Keep> Seeds stored_seeds(const ArchiveFormat& format, Keep keep) {
    Seeds seeds;
    for (std::size_t stage = 0; stage < all_features_content().stages.size(); ++stage) {
        Run run{all_features_content(),
                full_party_config(Id<StageDef>::at(stage), all_features_content(), 1),
                {.threads = 1}};
        BotParty bots{Skill::expert, run.state().players.size(), all_features_content(), 1};
        std::array<bool, names_of(OfferKind{}).size()> offered{};
        for (int step = 0, next_sample_step = 0; step < 6000 && bots.wants_to_continue(run); ++step) {
            const Offer& offer = run.state().offers[0];
            if (step >= next_sample_step ||
                (offer.player && !std::exchange(offered[static_cast<std::size_t>(offer.kind)], true))) {
                seeds.push_back(archive_to_tree(format, keep(run, bots)));
                next_sample_step = step + std::max(step / 3, 60);
            }
            run.step(bots.decide(run));
        }
    }
    return seeds;
}

Seeds run_seeds() {
    return stored_seeds(suspended_format, [](const Run& run, const BotParty& bots) {
        return serialize_snapshot(snapshot_of(run, pack_bot_party(bots.state())),
                                  serialize_content(all_features_content()));
    });
}

bool resumes(const std::string& bytes) {
    try {
        const Archive archive = tree_to_archive(suspended_format, bytes);
        SuspendedRun suspended = read_suspended(archive);
        BotParty bots{archive.with_file_errors([&] {
                          return unpack_bot_party(suspended.snapshot.controller,
                                                  suspended.snapshot.state.players.size());
                      }),
                      *suspended.content};
        Run run = resume_run(*suspended.content, std::move(suspended.snapshot), {.threads = 1});
        ReplayRecorder recorder{run};
        for (int step = 0; step < steps_tried; ++step) {
            const std::span<const Command> commands = bots.decide(run);
            recorder.record_step(commands, run.step(commands));
        }
        run_stat_counters(run);
        return true;
    } catch (const FileError&) {
        return false;
    }
}

Seeds replay_seeds() {
    return stored_seeds(replay_format, [](Run& run, BotParty& bots) {
        std::string file =
            serialize_replay_header(run.state(), run.now() == Tick{}, serialize_content(all_features_content()));
        ReplayRecorder recorder{run};
        for (int step = 1; step <= steps_tried; ++step) {
            const std::span<const Command> commands = bots.decide(run);
            recorder.record_step(commands, run.step(commands));
            if (step % (steps_tried / 2) == 0) file += serialize_chunk(recorder.end_chunk());
        }
        return file + serialize_replay_footer(make_run_record(run));
    });
}

bool plays_back(const std::string& bytes) {
    try {
        Playback playback{tree_to_archive(replay_format, bytes)};
        while (!playback.is_over()) playback.step();
        playback.seek(playback.start());
        verify_replay(tree_to_archive(replay_format, bytes), {.threads = 1});
        return true;
    } catch (const FileError&) {
        return false;
    }
}

std::shared_ptr<const Content> shared_features() {
    return {std::shared_ptr<const Content>{}, &all_features_content()};
}

Seeds snapshot_seeds() {
    return stored_seeds(suspended_format, [](const Run& run, const BotParty&) {
        Roster roster{std::vector<RosterSeat>(run.state().players.size())};
        roster.seats.front() = {MemberId::at(0), 0, true};
        const ConfirmedRun confirmed{{shared_features(), snapshot_of(run, {})}, roster, {.threads = 1}};
        return serialize_snapshot(confirmed.snapshot(), "");
    });
}

/// Takes a peer's snapshot, claims a seat in it, and plays and predicts.
bool joins_from_snapshot(const std::string& bytes) {
    try {
        const Archive archive = tree_to_archive(suspended_format, bytes);
        Snapshot snapshot = read_snapshot(archive, all_features_content());
        std::optional<ConfirmedRun> run;
        archive.with_file_errors(
            [&] { run.emplace(shared_features(), std::move(snapshot), ExecutionOptions{.threads = 1}); });
        InputLog inputs;
        Prediction prediction{*run, inputs, {.threads = 1}};
        inputs.add_action({0, seat_action::Claim{.setup = encode_player_setup({Id<CharacterDef>::at(0)})}});
        View view;
        for (InputFrame frame; ++frame.number < steps_tried / 2;) {
            const to_relay::Input input = inputs.make_input(frame.number, {{.held = pack_controls({.move = {1, 0}})}});
            frame.members[1] = {.is_present = true, .controls = input.controls, .event = input.event};
            FrameOutput output;
            run->apply(frame, output);
            const std::vector<PlayerId> seats = run->roster().seats_of(MemberId::at(1));
            if (!seats.empty()) run->set_owner(seats.front());
            prediction.on_confirmed({}, seats, output.events);
            prediction.predict(frame.number, frame.number + 1, seats, output.events);
            prediction.observe(30, view);
        }
        run_stat_counters(run->run());
        return true;
    } catch (const FileError&) {
        return false;
    }
}

} // namespace

std::span<const FuzzedReader> fuzzed_readers() {
    static constexpr std::array<FuzzedReader, 12> readers{{{"content", content_seeds, plays_with_mod},
                                                           {"csv", sheet_seeds, imports_sheet},
                                                           {"po", translation_seeds, shows_translation},
                                                           {"tiled", map_seeds, plays_map},
                                                           {"gltf", gltf_seeds, reads_gltf},
                                                           {"sprite", sprite_seeds, reads_sprite},
                                                           {"music", music_seeds, reads_music},
                                                           {"run", run_seeds, resumes, true},
                                                           {"replay", replay_seeds, plays_back, true},
                                                           {"relay", relay_seeds, relay_serves},
                                                           {"peer", peer_seeds, peer_plays},
                                                           {"snapshot", snapshot_seeds, joins_from_snapshot, true}}};
    return readers;
}

bool mutate_archive(std::string& bytes, Random& random) {
    try {
        Column tree = deserialize_column(bytes);
        // Favour the state and the track: the content has by far the most columns, and its own fuzz target.
        const auto section = draw_weighted(random, tree.parts, [](const Column& part) {
            return part.key == name_of(Section::state) || part.key == name_of(Section::track) ? 8.0F : 1.0F;
        });
        if (!section || !mutate_columns(tree.parts[*section], random)) return false;
        bytes = serialize_column(tree);
        return true;
    } catch (const CorruptData&) {
        return false;
    }
}

} // namespace totality
