#include "lab/sweep/journal.h"
#include "lab/sweep/design.h"
#include "platform/files.h"
#include "schema/decode.h"
#include "schema/describe.h"
#include "schema/encode.h"
#include "schema/file_bytes.h"
#include "schema/toml.h"
#include "schema/toml_edit.h"
#include <cstring>
#include <deque>
#include <fcntl.h>
#include <fmt/format.h>
#include <fstream>
#include <sys/file.h>
#include <unistd.h>

namespace totality {
namespace {

constexpr const char* manifest_name = "sweep.toml";
constexpr const char* journal_name = "journal.txt";

template <class T> T decoded(const Value* table, Diagnostics& diagnostics, const std::string& name) {
    T value;
    Origins origins;
    if (table != nullptr) decode(*table, type_of<T>(), &value, Target::fresh, {}, origins, diagnostics);
    if (!diagnostics.clean()) throw BadFile{name, diagnostics.problems().front().cause};
    return value;
}

Manifest read_manifest(const std::filesystem::path& folder) {
    const std::string name = (folder / manifest_name).string();
    if (!std::filesystem::exists(name)) throw BadFile{folder.string(), "holds no sweep; `lab run --out` makes one"};
    Diagnostics diagnostics;
    const std::optional<Value> table = parse_toml(
        read_bytes(name, 32 * mebibyte, "a manifest", diagnostics).value_or(""), whole_file(name), diagnostics);
    if (const Value* version = table ? table->find("version") : nullptr;
        version != nullptr && version->as<std::int64_t>() != nullptr &&
        *version->as<std::int64_t>() > Manifest{}.version)
        throw FromNewerRelease{name, *version->as<std::int64_t>(), Manifest{}.version};
    auto manifest = decoded<Manifest>(table ? &*table : nullptr, diagnostics, name);
    const auto fits = [&](const ArmRecord& arm) { return arm.values.size() == manifest.axes.size(); };
    if (manifest.arms.empty() || manifest.axes.size() < names_of(Axis{}).size() ||
        !std::ranges::all_of(manifest.arms, fits) || manifest.runs < 1 ||
        manifest.runs > most_runs / std::ssize(manifest.arms) || manifest.seed < 0 || manifest.seed > greatest_seed ||
        manifest.shard.index < 1 || manifest.shard.index > manifest.shard.count)
        throw BadFile{name, "is damaged: its runs, arms and shard do not agree"};
    return manifest;
}

RunResult read_result(const std::string& line, const std::string& name) {
    Diagnostics diagnostics;
    const std::optional<Value> table = parse_toml("run = " + line, whole_file(name), diagnostics);
    return decoded<RunResult>(table ? table->find("run") : nullptr, diagnostics, name);
}

/// In words, what makes two sweeps differ, apart from their shards and their numbers of runs; or nothing.
std::string mismatch(const Manifest& one, const Manifest& other) {
    if (one.simulation_version != other.simulation_version) return "it was played by another version of the game";
    if (one.seed != other.seed) return fmt::format("its seeds begin at {}, and not {}", one.seed, other.seed);
    if (one.conditions != other.conditions)
        return fmt::format("it has {}, and not {}", one.conditions, other.conditions);
    if (one.axes != other.axes) return "it sets other fields";
    if (one.arms.size() != other.arms.size())
        return fmt::format("it has {} combinations, and not {}", one.arms.size(), other.arms.size());
    for (std::size_t arm = 0; arm < one.arms.size(); ++arm)
        for (std::size_t axis = 0; axis < one.axes.size(); ++axis)
            if (const std::string& value = one.arms[arm].values[axis]; value != other.arms[arm].values[axis])
                return fmt::format("its {} is {}, and not {}", one.axes[axis], quote(value),
                                   quote(other.arms[arm].values[axis]));
    return std::ranges::equal(one.arms, other.arms, {}, &ArmRecord::content_hash, &ArmRecord::content_hash)
               ? ""
               : "its content differs";
}

} // namespace

Journal::Journal(std::filesystem::path folder) : folder_(std::move(folder)), manifest_(read_manifest(folder_)) {
    find_places();
}

Journal::Journal(std::filesystem::path folder, Manifest manifest)
    : folder_(std::move(folder)), manifest_(std::move(manifest)) {}

Journal::Journal(std::filesystem::path folder, Manifest manifest, bool afresh)
    : Journal(std::move(folder), std::move(manifest)) {
    const bool holds_one = std::filesystem::exists(folder_ / manifest_name);
    for (const char* name : {journal_name, "runs.csv", "timeline.csv", "report.html"})
        if (!holds_one && !afresh && std::filesystem::exists(folder_ / name) &&
            !std::filesystem::is_empty(folder_ / name))
            throw BadFile{(folder_ / name).string(), "is no sweep's, and would be overwritten; choose another --out"};
    if (holds_one && !afresh) {
        const Manifest held = read_manifest(folder_);
        std::string differs = mismatch(held, manifest_);
        if (held.runs > manifest_.runs) differs = fmt::format("it has {} runs", held.runs);
        if (held.shard.index != manifest_.shard.index || held.shard.count != manifest_.shard.count)
            differs = fmt::format("it is shard {}/{}", held.shard.index, held.shard.count);
        if (!differs.empty())
            throw BadFile{folder_.string(),
                          "holds another sweep: " + differs + ". Choose another --out, or replace it with --afresh"};
        find_places();
    }
    make_folder(folder_);
    const std::string name = (folder_ / journal_name).string();
    descriptor_ = open(name.c_str(), O_WRONLY | O_CREAT | O_CLOEXEC, 0666);
    // A file system that has no locks, as some clusters' have not, is trusted.
    if (descriptor_ >= 0 && flock(descriptor_, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK)
        throw BadFile{folder_.string(), "another sweep is being played into it"};
    if (descriptor_ < 0 || ftruncate(descriptor_, static_cast<off_t>(length_)) != 0)
        throw Unwritable{name, std::strerror(errno)};
    write_whole(folder_ / manifest_name, to_toml(encode(manifest_, {})));
}

Journal::~Journal() {
    if (descriptor_ >= 0) close(descriptor_);
}

void Journal::find_places() {
    std::ifstream file{folder_ / journal_name, std::ios::binary};
    // A last line with no end was cut short.
    for (std::string line; std::getline(file, line) && !file.eof(); length_ += line.size() + 1) {
        const std::string name = fmt::format("{}:{}", (folder_ / journal_name).string(), places_.size() + 1);
        const int run = read_result(line, name).run;
        if (run < 0 || run >= manifest_.total() || !manifest_.shard.holds(run) || !places_.emplace(run, length_).second)
            throw BadFile{name, fmt::format("run {} is repeated, or is not of this sweep", run)};
    }
}

std::vector<int> Journal::missing() const {
    std::vector<int> runs;
    for (int run = 0; run < manifest_.total(); ++run)
        if (manifest_.shard.holds(run) && !places_.contains(run)) runs.push_back(run);
    return runs;
}

void Journal::add(const RunResult& result) {
    const std::string line = inline_toml(encode(result, {})) + "\n";
    // After the last whole line, and so over any that a full disk cut short.
    for (std::size_t done = 0; done < line.size();) {
        const ssize_t written =
            pwrite(descriptor_, line.data() + done, line.size() - done, static_cast<off_t>(length_ + done));
        if (written < 0) throw Unwritable{(folder_ / journal_name).string(), std::strerror(errno)};
        done += static_cast<std::size_t>(written);
    }
    places_[result.run] = std::exchange(length_, length_ + line.size());
}

void Journal::each(const std::function<void(const RunResult&)>& visit) const {
    std::ifstream file{folder_ / journal_name, std::ios::binary};
    std::string line;
    for (const auto& [run, place] : places_) {
        std::getline(file.seekg(static_cast<std::streamoff>(place)), line);
        visit(read_result(line, (folder_ / journal_name).string()));
    }
}

void merge_shards(std::span<const std::filesystem::path> shards, const std::filesystem::path& into) {
    std::deque<Journal> journals;
    for (const std::filesystem::path& shard : shards) journals.emplace_back(shard);
    Manifest whole = journals.front().manifest();
    const int count = whole.shard.count;
    std::map<int, std::string> holders;
    std::vector<std::string> faults;
    for (const Journal& journal : journals) {
        const Manifest& manifest = journal.manifest();
        const std::string name =
            fmt::format("{} (shard {}/{})", journal.folder().string(), manifest.shard.index, manifest.shard.count);
        std::string differs = mismatch(manifest, whole);
        if (manifest.runs != whole.runs) differs = fmt::format("it has {} runs, and not {}", manifest.runs, whole.runs);
        if (manifest.shard.count != count) differs = fmt::format("it is not one of {}", count);
        if (!differs.empty())
            faults.push_back(fmt::format("{} does not match {}: {}", name, shards.front().string(), differs));
        else if (const auto [first, is_new] = holders.emplace(manifest.shard.index, journal.folder().string()); !is_new)
            faults.push_back(fmt::format("{} repeats {}", name, first->second));
        else if (const std::size_t left = journal.missing().size(); left > 0)
            faults.push_back(fmt::format("{} lacks {} runs; give its command again", name, left));
        if (std::filesystem::weakly_canonical(journal.folder()) == std::filesystem::weakly_canonical(absolute(into)))
            faults.push_back(name + " is also --out");
    }
    for (int index = 1; index <= count && faults.size() < 100; ++index)
        if (!holders.contains(index)) faults.push_back(fmt::format("shard {}/{} is missing", index, count));
    if (!faults.empty())
        throw BadFile{into.string(), fmt::format("nothing was merged:\n  {}", fmt::join(faults, "\n  "))};
    whole.shard = {};
    Journal merged{into, whole, false};
    const std::vector<int> wanted = merged.missing();
    for (const Journal& journal : journals)
        journal.each([&](const RunResult& result) {
            if (std::ranges::binary_search(wanted, result.run)) merged.add(result);
        });
}

} // namespace totality
