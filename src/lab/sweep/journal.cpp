#include "lab/sweep/journal.h"
#include "lab/sweep/manifest_params.h"
#include "lab/sweep/sweep_plan.h"
#include "platform/files.h"
#include "schema/decode.h"
#include "schema/describe.h"
#include "schema/encode.h"
#include "schema/read_file.h"
#include "schema/toml.h"
#include "schema/toml_edit.h"

#include <fmt/format.h>

#include <deque>
#include <fstream>

namespace totality {
namespace {

constexpr const char* manifest_name = "sweep.toml";
constexpr const char* journal_name = "journal.txt";

template <class T> T decoded(const Value* table, Diagnostics& diagnostics, const std::string& name) {
    T value;
    FieldLocations origins;
    if (table != nullptr) decode(*table, type_of<T>(), &value, DecodeTarget::fresh, {}, origins, diagnostics);
    if (!diagnostics.ok()) throw FileError{name, diagnostics.entries().front().message};
    return value;
}

Manifest read_manifest(const std::filesystem::path& folder) {
    const std::string name = (folder / manifest_name).string();
    if (!std::filesystem::exists(name)) throw FileError{folder.string(), "holds no sweep; `lab run --out` makes one"};
    Diagnostics diagnostics;
    const std::optional<Value> table = parse_toml(
        read_bytes(name, 32 * mebibyte, "a manifest", diagnostics).value_or(""), file_location(name), diagnostics);
    if (const Value* version = table ? table->find("version") : nullptr;
        version != nullptr && version->as<std::int64_t>() != nullptr &&
        *version->as<std::int64_t>() > Manifest{}.version)
        throw NewerVersionError{name, *version->as<std::int64_t>(), Manifest{}.version};
    auto manifest = decoded<Manifest>(table ? &*table : nullptr, diagnostics, name);
    const auto fits = [&](const ArmRecord& arm) { return arm.values.size() == manifest.axes.size(); };
    if (manifest.arms.empty() || manifest.axes.size() < names_of(Axis{}).size() ||
        !std::ranges::all_of(manifest.arms, fits) || manifest.runs < 1 ||
        manifest.runs > max_sweep_runs / std::ssize(manifest.arms) || manifest.seed < 0 ||
        manifest.seed > max_sweep_seed || manifest.shard.index < 1 || manifest.shard.index > manifest.shard.count)
        throw FileError{name, "is damaged: its runs, arms and shard do not agree"};
    return manifest;
}

RunResult read_result(const std::string& line, const std::string& name) {
    Diagnostics diagnostics;
    const std::optional<Value> table = parse_toml("run = " + line, file_location(name), diagnostics);
    return decoded<RunResult>(table ? table->find("run") : nullptr, diagnostics, name);
}

constexpr const char* afresh_advice = "Choose another --out, or discard it with --afresh";

bool has_bytes(const std::filesystem::path& file) {
    return std::filesystem::is_regular_file(file) && !std::filesystem::is_empty(file);
}

} // namespace

bool has_sweep(const std::filesystem::path& folder) {
    return has_bytes(folder / manifest_name);
}

Journal::Journal(std::filesystem::path folder)
    : folder_(std::move(folder)), manifest_(read_manifest(folder_)), arm_hashes_(hashes_of_arms(manifest_)) {
    index_lines();
    // A fresh sweep writes its manifest before any run, so if the manifest is unchanged, the runs just read belong to
    // it.
    if (!mismatch_between(read_manifest(folder_), manifest_).empty())
        throw FileError{folder_.string(), "was replaced by another sweep while it was being read"};
}

Journal::Journal(std::filesystem::path folder, Manifest manifest, bool afresh)
    : folder_(std::move(folder)), manifest_(std::move(manifest)), arm_hashes_(hashes_of_arms(manifest_)) {
    // Checked before locking, so that a refusal creates no file, and again under the lock, in case another process
    // wrote.
    if (!afresh) require_same_sweep();
    lock();
    if (!afresh) {
        require_same_sweep();
        index_lines();
    }
    // A full disk fails here, before anything has changed. The old runs are removed before the new manifest is
    // committed.
    AtomicFile new_manifest{folder_ / manifest_name};
    new_manifest.append(to_toml(encode(manifest_, {})));
    if (afresh || !has_sweep(folder_)) discard_runs();
    file_->truncate(length_);
    new_manifest.commit();
}

void Journal::require_same_sweep() const {
    if (!has_sweep(folder_)) {
        if (const std::filesystem::path journal = folder_ / journal_name; has_bytes(journal))
            throw FileError{journal.string(), fmt::format("has no {} beside it, and would be overwritten. {}",
                                                          manifest_name, afresh_advice)};
        return;
    }
    const Manifest existing = read_manifest(folder_);
    std::string differs = mismatch_between(existing, manifest_);
    if (differs.empty() && existing.shard != manifest_.shard)
        differs = existing.shard.count > 1
                      ? fmt::format("it is shard {}/{}", existing.shard.index, existing.shard.count)
                      : "it is a whole sweep, not a shard";
    if (!differs.empty())
        throw FileError{folder_.string(), fmt::format("holds another sweep: {}. {}", differs, afresh_advice)};
    if (existing.runs <= manifest_.runs) return;
    // The run count may be lowered, as after too large a --runs, provided that no finished run is lost.
    if (const Journal played{folder_}; played.size() > 0 && played.lines_.rbegin()->first >= manifest_.total())
        throw FileError{folder_.string(),
                        fmt::format("holds this sweep with more runs: it has {} runs of each combination, and {} would "
                                    "lose some that were played. {}",
                                    existing.runs, manifest_.runs, afresh_advice)};
}

void Journal::lock() {
    make_folder(folder_);
    if (!file_.emplace(folder_ / journal_name).try_lock())
        throw FileError{folder_.string(), "another sweep is being played into it"};
}

void Journal::index_lines() {
    const std::filesystem::path path = folder_ / journal_name;
    std::ifstream file{path, std::ios::binary};
    int number = 0;
    // The last line is truncated if it has no newline, or if a power cut left part of it as zeros.
    for (std::string line; std::getline(file, line) && !file.eof(); length_ += line.size() + 1) {
        if (line.find('\0') != std::string::npos && file.peek() == std::ifstream::traits_type::eof()) break;
        const std::string name = fmt::format("{}:{}", path.string(), ++number);
        if (line.find_first_not_of(" \t\r") == std::string::npos) continue;
        const RunResult result = read_result(line, name);
        const int run = result.run;
        if (run < 0 || run >= manifest_.total() || !manifest_.shard.contains(run) ||
            !lines_.emplace(run, Line{length_, std::hash<std::string>{}(line)}).second)
            throw FileError{name, fmt::format("run {} is repeated, or is not of this sweep", run)};
        if (!result.setup_hash.empty() && result.setup_hash != setup_hash(run))
            throw FileError{name, fmt::format("run {} was not played as {} says: one of the two files is another "
                                              "sweep's, or has been edited",
                                              run, manifest_name)};
    }
    if (!file.eof() && std::filesystem::exists(path)) throw FileError{path.string(), "cannot be read"};
}

/// Removes the reports before the journal is truncated, so that no report outlives its journal.
void Journal::discard_runs() {
    for (const char* name : {report_page_name, runs_table_name, timeline_table_name})
        if (std::error_code error; has_bytes(folder_ / name) && !std::filesystem::remove(folder_ / name, error))
            throw WriteError{(folder_ / name).string(), "cannot be removed: " + error.message()};
    std::ifstream file{folder_ / journal_name, std::ios::binary};
    for (std::string line; std::getline(file, line);)
        discarded_ += line.find("state_hash") != std::string::npos ? 1 : 0;
}

std::vector<int> Journal::missing() const {
    std::vector<int> runs;
    for (int run = 0; run < manifest_.total(); ++run)
        if (manifest_.shard.contains(run) && !lines_.contains(run)) runs.push_back(run);
    return runs;
}

std::string Journal::setup_hash(int run) const {
    Hash hash = arm_hashes_[manifest_.arm_of(run)];
    hash.add(static_cast<std::uint64_t>(manifest_.seed_of(run)));
    return hash.text();
}

void Journal::append(RunResult result) {
    result.setup_hash = setup_hash(result.run);
    std::string line = inline_toml(encode(result, {}));
    const Line location{length_, std::hash<std::string>{}(line)};
    line += '\n';
    file_->append(line);
    lines_[result.run] = location;
    length_ += line.size();
}

void Journal::add(const RunResult& result) {
    if (!lines_.contains(result.run)) append(result);
    file_->sync();
}

void Journal::add_missing_from(const Journal& shard) {
    shard.each([&](const RunResult& result) {
        if (!lines_.contains(result.run)) append(result);
    });
    file_->sync();
}

void Journal::each(const std::function<void(const RunResult&)>& visit) const {
    const std::string name = (folder_ / journal_name).string();
    std::ifstream file{name, std::ios::binary};
    std::string line;
    for (const auto& [run, location] : lines_) {
        if (!std::getline(file.seekg(static_cast<std::streamoff>(location.offset)), line) ||
            std::hash<std::string>{}(line) != location.hash)
            throw FileError{name, "was replaced or removed while it was in use"};
        visit(read_result(line, name));
    }
}

std::unique_ptr<Journal> merge_shards(std::span<const std::filesystem::path> shards, const std::filesystem::path& into,
                                      bool afresh) {
    std::deque<Journal> journals;
    for (const std::filesystem::path& shard : shards) journals.emplace_back(shard);
    Manifest combined = journals.front().manifest();
    const int count = combined.shard.count;
    std::map<int, std::string> holders;
    std::vector<std::string> errors;
    for (const Journal& journal : journals) {
        const Manifest& manifest = journal.manifest();
        const std::string name =
            fmt::format("{} (shard {}/{})", journal.folder().string(), manifest.shard.index, manifest.shard.count);
        std::string differs = mismatch_between(manifest, combined);
        if (manifest.runs != combined.runs)
            differs = fmt::format("it has {} runs, and not {}", manifest.runs, combined.runs);
        if (manifest.shard.count != count) differs = fmt::format("it is not one of {}", count);
        if (!differs.empty())
            errors.push_back(fmt::format("{} does not match {}: {}", name, shards.front().string(), differs));
        else if (const auto [first, is_new] = holders.emplace(manifest.shard.index, journal.folder().string()); !is_new)
            errors.push_back(fmt::format("{} repeats {}", name, first->second));
        else if (const std::size_t left = journal.missing().size(); left > 0)
            errors.push_back(fmt::format("{} lacks {} runs; run its command again", name, left));
        if (std::error_code absent; std::filesystem::equivalent(journal.folder(), into, absent))
            errors.push_back(name + " is also --out");
    }
    for (int index = 1; index <= count && errors.size() < 100; ++index)
        if (!holders.contains(index)) errors.push_back(fmt::format("shard {}/{} is missing", index, count));
    if (!errors.empty())
        throw FileError{into.string(), fmt::format("nothing was merged:\n  {}", fmt::join(errors, "\n  "))};
    combined.shard = {};
    auto merged = std::make_unique<Journal>(into, combined, afresh);
    for (const Journal& journal : journals) merged->add_missing_from(journal);
    return merged;
}

} // namespace totality
