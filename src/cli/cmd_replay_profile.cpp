/// The `replay info`, `replay verify` and `profile` subcommands.
#include "cli/commands.h"
#include "cli/messages.h"
#include "platform/user_folders.h"
#include "runner/replay_playback.h"
#include "runner/snapshot.h"
#include "runner/verify_replay.h"
#include "schema/describe.h"
#include "schema/encode.h"
#include "store/profile_file.h"

#include <fmt/format.h>

#include <fmt/chrono.h>
#include <iostream>

namespace totality {
namespace {

Value::Table table_of_run(const RunRecord& record) {
    auto table = std::get<Value::Table>(encode(record, {}).data);
    table.insert(std::ranges::find(table, "score_parts", &Entry::key), {"score", {record.score_parts.total()}});
    for (Entry& entry : table)
        if (const auto* text = entry.value.as<std::string>(); text != nullptr && text->empty()) entry.value = {};
    return table;
}

template <class Range, class Convert> Value list_of(const Range& range, Convert convert) {
    Value::List list;
    for (const auto& element : range) list.push_back({convert(element)});
    return {list};
}

Value::Table table_of_bests(const std::pair<const ScoreCategory, PersonalBests>& entry) {
    const auto& [category, bests] = entry;
    return {{"stage", {category.stage}},
            {"difficulty", {category.difficulty}},
            {"mods", category.mods ? list_of(*category.mods, std::identity{}) : Value{}},
            {"score", {bests.score}},
            {"seconds", {bests.seconds}},
            {"level", {bests.level}},
            {"kills", {bests.kills}}};
}

Value profile_report(Profile& profile) {
    const MetaProgress progress = profile.meta_progress();
    std::map<std::pair<std::string, std::string>, std::int64_t> clears;
    auto modded_clears = clears;
    std::set<std::string> codex;
    std::int64_t runs = 0;
    for (const StatCounter& count : progress.counters) {
        if (count.stat == name_of(TrackedStat::victories)) {
            clears[{count.stage, count.difficulty}] += count.sum;
            if (count.mods && !count.mods->empty()) modded_clears[{count.stage, count.difficulty}] += count.sum;
        }
        if (count.stat == name_of(TrackedStat::runs)) runs += count.sum;
        if (!count.subject.empty()) codex.insert(count.subject);
    }
    const auto clear = [&](const auto& entry) {
        return Value::Table{{"stage", {entry.first.first}},
                            {"difficulty", {entry.first.second}},
                            {"victories", {entry.second}},
                            {"modded_victories", {modded_clears[entry.first]}}};
    };
    const auto meta_upgrade = [](const auto& entry) {
        return Value::Table{{"id", {entry.first}}, {"rank", {std::int64_t{entry.second}}}};
    };
    return {Value::Table{{"file", {profile.name()}},
                         {"version", {std::ssize(profile_schema())}},
                         {"runs", {runs}},
                         {"coins", {progress.coins}},
                         {"spent", {progress.spent}},
                         {"achievements", list_of(progress.achievements, std::identity{})},
                         {"unlocks", list_of(progress.unlocks, std::identity{})},
                         {"codex", list_of(codex, std::identity{})},
                         {"keepsakes", list_of(progress.meta_upgrades, meta_upgrade)},
                         {"clears", list_of(clears, clear)},
                         {"bests", list_of(personal_bests_of(progress), table_of_bests)},
                         {"suspended", list_of(profile.suspended_runs(), table_of_run)},
                         {"history", list_of(profile.history(), table_of_run)}}};
}

void confirm_reset(const Profile& profile) {
    fmt::print(stderr, "This forgets all progress in {}. Type yes to go on: ", profile.name());
    std::string answer;
    std::cin >> answer;
    if (answer != "yes") throw BadCommand{"nothing was reset; type yes, or give --yes"};
}

Value restore_profile(const std::filesystem::path& folder, Recovery recovery) {
    if (!has_profile(folder)) throw FileError{folder.string(), "holds no profile to restore"};
    try {
        const Profile intact{folder};
        throw BadCommand{fmt::format("{} is not damaged, so it is left as it is", intact.name())};
    } catch (const DamagedDatabase&) {
        const std::optional<std::int64_t> date = recovery == Recovery::from_backup ? backup_date(folder) : std::nullopt;
        const std::filesystem::path damaged_path = recover_profile(folder, recovery);
        Profile profile{folder};
        return {Value::Table{{"set_aside", damaged_path.empty() ? Value{} : Value{damaged_path.string()}},
                             {"backup_date", date ? Value{*date} : Value{}},
                             {"finished_runs", {std::ssize(profile.history())}},
                             {"suspended_runs", {std::ssize(profile.suspended_runs())}}}};
    }
}

} // namespace

std::filesystem::path active_profile_folder(const Options& options) {
    if (options.subcommand == Subcommand::sim) return options.profile;
    if (options.subcommand != Subcommand::play || options.bot || !options.screenshot.empty()) return {};
    return options.profile.empty() ? data_folder(save_folder_name(options)) : options.profile;
}

Profile open_profile_with_hint(const std::filesystem::path& folder) {
    try {
        return Profile{folder};
    } catch (const DamagedDatabase& error) {
        const std::string command =
            "totality profile restore" + (folder == data_folder() ? "" : " --profile " + shell_quote(folder.string()));
        throw FileError{error.what(),
                        backup_date(folder)
                            ? fmt::format("`{}` sets it aside and goes back to the last good backup", command)
                            : fmt::format("there is no backup; `{} --afresh` sets it aside and starts again", command)};
    }
}

ExitCode run_profile(const Options& options) {
    const std::filesystem::path folder =
        options.profile.empty() ? data_folder(save_folder_name(options)) : options.profile;
    if (folder.empty()) throw BadCommand{"neither XDG_DATA_HOME nor HOME is set; name a folder with --profile"};
    if (options.subcommand == Subcommand::profile_restore) {
        print(restore_profile(folder, options.afresh ? Recovery::from_scratch : Recovery::from_backup), options);
        return ExitCode::success;
    }
    const bool has_file = has_profile(folder);
    if (!has_file) print_note(fmt::format("there is no profile in {} yet", folder.string()));
    Profile profile = open_profile_with_hint(has_file ? folder : "");
    if (options.subcommand == Subcommand::profile_reset && !options.confirmed) confirm_reset(profile);
    print(options.subcommand == Subcommand::profile_show ? profile_report(profile)
                                                         : Value{Value::Table{{"copy", {profile.reset().string()}}}},
          options);
    if (const std::string notice = profile.take_notice().text(); !notice.empty()) print_warning(notice);
    return ExitCode::success;
}

ExitCode run_replay_info(const Options& options) {
    const Archive replay{replay_format, options.replay};
    const std::vector<ChunkHeader> headers = read_chunk_headers(replay);
    Value::Table table = table_of_run(read_record(replay));
    std::erase_if(table, [](const Entry& entry) {
        return entry.key == "replay" || entry.key == "kept" || entry.key == "save" || entry.key == "paid";
    });

    const bool verifiable =
        std::ranges::count(headers, simulation_version, &ChunkHeader::simulation) == std::ssize(headers);
    table.insert(table.end(), {{"first_tick", {std::int64_t{headers.front().from.count}}},
                               {"state_hash", {Hash{headers.back().state_hash}.text()}},
                               {"checkpoints", {std::ssize(headers)}},
                               {"bytes", {static_cast<std::int64_t>(file_size(options.replay))}},
                               {"version", {std::int64_t{replay.version()}}},
                               {"simulation_version", {std::int64_t{headers.front().simulation}}},
                               {"verifiable", {verifiable}},
                               {"reloads", {std::ranges::count_if(headers, &ChunkHeader::reloaded)}},
                               {"bookmarks", encode(bookmarks_in(headers), {})}});
    print({table}, options);
    return ExitCode::success;
}

ExitCode run_replay_verify(const Options& options) {
    const VerifyResult verified = verify_replay(Archive{replay_format, options.replay}, options.execution);
    if (verified.reloaded)
        print_note(
            fmt::format("content was reloaded at {:.1f} s, so it is verified only that far", verified.ticks.seconds()));
    print({Value::Table{{"ok", {true}},
                        {"checkpoints", {static_cast<std::int64_t>(verified.checkpoints)}},
                        {"ticks", {std::int64_t{verified.ticks.count}}},
                        {"state_hash", {verified.state_hash.text()}},
                        {"reloaded", {verified.reloaded}}}},
          options);
    return ExitCode::success;
}

} // namespace totality
