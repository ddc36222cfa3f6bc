/// The `replay info`, `replay verify` and `profile` subcommands.
#include "cli/commands.h"
#include "runner/playback.h"
#include "runner/snapshot.h"
#include "runner/verify.h"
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

Value::Table table_of_bests(const std::pair<const Category, Bests>& entry) {
    const auto& [category, bests] = entry;
    return {{"stage", {category.stage}},
            {"difficulty", {category.difficulty}},
            {"mods", category.mods ? list_of(*category.mods, std::identity{}) : Value{}},
            {"score", {bests.score}},
            {"seconds", {bests.seconds}},
            {"level", {bests.level}},
            {"kills", {bests.kills}}};
}

Value shown(Profile& profile) {
    const Career career = profile.career();
    std::map<std::pair<std::string, std::string>, std::int64_t> clears;
    auto modded_clears = clears;
    std::set<std::string> codex;
    std::int64_t runs = 0;
    for (const Count& count : career.counts) {
        if (count.measure == name_of(Measure::victories)) {
            clears[{count.stage, count.difficulty}] += count.sum;
            if (count.mods && !count.mods->empty()) modded_clears[{count.stage, count.difficulty}] += count.sum;
        }
        if (count.measure == name_of(Measure::runs)) runs += count.sum;
        if (!count.subject.empty()) codex.insert(count.subject);
    }
    const auto clear = [&](const auto& entry) {
        return Value::Table{{"stage", {entry.first.first}},
                            {"difficulty", {entry.first.second}},
                            {"victories", {entry.second}},
                            {"modded_victories", {modded_clears[entry.first]}}};
    };
    const auto keepsake = [](const auto& entry) {
        return Value::Table{{"id", {entry.first}}, {"rank", {std::int64_t{entry.second}}}};
    };
    return {Value::Table{{"file", {profile.name()}},
                         {"version", {std::ssize(profile_schema())}},
                         {"runs", {runs}},
                         {"coins", {career.coins}},
                         {"spent", {career.spent}},
                         {"achievements", list_of(career.achievements, std::identity{})},
                         {"unlocks", list_of(career.unlocks, std::identity{})},
                         {"codex", list_of(codex, std::identity{})},
                         {"keepsakes", list_of(career.keepsakes, keepsake)},
                         {"clears", list_of(clears, clear)},
                         {"bests", list_of(bests_of(career), table_of_bests)},
                         {"suspended", list_of(profile.suspended(), table_of_run)},
                         {"history", list_of(profile.history(), table_of_run)}}};
}

void require_consent(const Profile& profile) {
    fmt::print(stderr, "This forgets all progress in {}. Type yes to go on: ", profile.name());
    std::string answer;
    std::cin >> answer;
    if (answer != "yes") throw BadCommand{"nothing was reset; type yes, or give --yes"};
}

Value restored(const std::filesystem::path& folder, Recovery recovery) {
    if (!has_profile(folder)) throw BadFile{folder.string(), "holds no profile to restore"};
    try {
        const Profile sound{folder};
        throw BadCommand{fmt::format("{} is not damaged, so it is left as it is", sound.name())};
    } catch (const DamagedDatabase&) {
        const std::optional<std::int64_t> date = recovery == Recovery::from_backup ? backup_date(folder) : std::nullopt;
        const std::filesystem::path aside = set_aside(folder, recovery);
        Profile profile{folder};
        return {Value::Table{{"set_aside", aside.empty() ? Value{} : Value{aside.string()}},
                             {"backup_date", date ? Value{*date} : Value{}},
                             {"finished_runs", {std::ssize(profile.history())}},
                             {"suspended_runs", {std::ssize(profile.suspended())}}}};
    }
}

} // namespace

std::filesystem::path profile_in_play(const Options& options) {
    if (options.verb == Verb::sim) return options.profile;
    if (options.verb != Verb::play || options.bot || !options.screenshot.empty()) return {};
    return options.profile.empty() ? data_folder() : options.profile;
}

Profile open_or_advise(const std::filesystem::path& folder) {
    try {
        return Profile{folder};
    } catch (const DamagedDatabase& problem) {
        const std::string command =
            "totality profile restore" + (folder == data_folder() ? "" : " --profile " + shell_word(folder.string()));
        throw BadFile{problem.what(),
                      backup_date(folder)
                          ? fmt::format("`{}` sets it aside and goes back to the last good backup", command)
                          : fmt::format("there is no backup; `{} --afresh` sets it aside and starts again", command)};
    }
}

Exit run_profile(const Options& options) {
    const std::filesystem::path folder = options.profile.empty() ? data_folder() : options.profile;
    if (folder.empty()) throw BadCommand{"neither XDG_DATA_HOME nor HOME is set; name a folder with --profile"};
    if (options.verb == Verb::profile_restore) {
        print(restored(folder, options.afresh ? Recovery::afresh : Recovery::from_backup), options);
        return Exit::success;
    }
    const bool is_there = has_profile(folder);
    if (!is_there) fmt::print(stderr, "totality: note: there is no profile in {} yet\n", folder.string());
    Profile profile = open_or_advise(is_there ? folder : "");
    if (options.verb == Verb::profile_reset && !options.confirmed) require_consent(profile);
    print(options.verb == Verb::profile_show ? shown(profile)
                                             : Value{Value::Table{{"copy", {profile.reset().string()}}}},
          options);
    if (const std::string notice = profile.take_notice(); !notice.empty())
        fmt::print(stderr, "totality: warning: {}\n", notice);
    return Exit::success;
}

Exit run_replay_info(const Options& options) {
    const Archive replay{replay_format, options.replay};
    const std::vector<ReelHeading> headings = read_headings(replay);
    Value::Table table = table_of_run(read_record(replay));
    std::erase_if(table, [](const Entry& entry) {
        return entry.key == "replay" || entry.key == "kept" || entry.key == "save" || entry.key == "paid";
    });

    const bool verifiable =
        std::ranges::count(headings, simulation_version, &ReelHeading::simulation) == std::ssize(headings);
    table.insert(table.end(), {{"first_tick", {std::int64_t{headings.front().from.count}}},
                               {"state_hash", {Hash{headings.back().state_hash}.text()}},
                               {"checkpoints", {std::ssize(headings)}},
                               {"bytes", {static_cast<std::int64_t>(file_size(options.replay))}},
                               {"version", {std::int64_t{replay.version()}}},
                               {"simulation_version", {std::int64_t{headings.front().simulation}}},
                               {"verifiable", {verifiable}},
                               {"reloads", {std::ranges::count_if(headings, &ReelHeading::reloaded)}},
                               {"bookmarks", encode(bookmarks_in(headings), {})}});
    print({table}, options);
    return Exit::success;
}

Exit run_replay_verify(const Options& options) {
    const Verified verified = verify(Archive{replay_format, options.replay}, options.execution);
    if (verified.reloaded)
        fmt::print(stderr, "totality: note: content was reloaded at {:.1f} s, so it is verified only that far\n",
                   verified.ticks.seconds());
    print({Value::Table{{"ok", {true}},
                        {"checkpoints", {static_cast<std::int64_t>(verified.checkpoints)}},
                        {"ticks", {std::int64_t{verified.ticks.count}}},
                        {"state_hash", {verified.state_hash.text()}},
                        {"reloaded", {verified.reloaded}}}},
          options);
    return Exit::success;
}

} // namespace totality
