#include "workshop/recovery_file.h"

#include "platform/files.h"
#include "schema/describe.h"
#include "schema/pack.h"
#include "schema/vet.h"

#include <fmt/format.h>

#include <fstream>
#include <random>

namespace totality {
namespace {

namespace fs = std::filesystem;

constexpr const char* recovery_extension = ".unsaved";

struct StoredText {
    std::string folder;
    std::string kind;
    std::string id;
    FileText before;
    FileText after;

    template <class S> static constexpr auto fields() {
        return std::array{field<&S::folder>("folder"), field<&S::kind>("kind"), field<&S::id>("id"),
                          field<&S::before>("before"), field<&S::after>("after")};
    }
};

std::string stored_name(const Layer& layer) {
    std::error_code gone;
    return fs::canonical(layer.folder, gone).string();
}

/// The lock is a separate file because each write replaces the recovery file, which would drop a lock on it.
fs::path lock_file_of(fs::path file) {
    return file.replace_extension(".lock");
}

std::optional<FileLock> try_to_own(const fs::path& file) {
    std::ofstream{lock_file_of(file), std::ios::app}.close();
    return FileLock::try_lock(lock_file_of(file));
}

std::vector<fs::path> newest_first(const fs::path& folder) {
    std::multimap<fs::file_time_type, fs::path, std::greater<>> by_time;
    std::error_code absent;
    for (const fs::directory_entry& entry : fs::directory_iterator(folder, absent))
        if (entry.path().extension() == recovery_extension) by_time.emplace(entry.last_write_time(absent), entry);
    std::vector<fs::path> files;
    files.reserve(by_time.size());
    for (const auto& [time, file] : by_time) files.push_back(file);
    return files;
}

/// Empty if any file belongs to a mod that is not open. Throws `Unsound`.
std::vector<Unsaved> read_work(const std::string& bytes, const std::vector<Layer>& layers) {
    std::vector<Unsaved> files;
    for (const StoredText& one : unpack<std::vector<StoredText>>(unflatten(bytes))) {
        const bool is_manifest = DefName{one.kind, one.id} == DefName::manifest();
        insist(is_manifest || (is_id(one.id) && std::ranges::count(content_kinds(), one.kind) > 0),
               "it has an invalid definition kind or id");
        const auto layer = std::ranges::find(layers, one.folder, stored_name);
        if (layer == layers.end()) return {};
        files.push_back(
            {{static_cast<std::size_t>(layer - layers.begin()), {one.kind, one.id}}, one.before, one.after});
    }
    return files;
}

} // namespace

RecoveryFile::RecoveryFile(const fs::path& home) {
    std::random_device random;
    if (!home.empty())
        file_ = home / "workshop" / fmt::format("{:08x}{:08x}{}", random(), random(), recovery_extension);
}

RecoveryFile::~RecoveryFile() {
    writer_.finish();
    if (std::error_code harmless; lock_) fs::remove(lock_file_of(file_), harmless);
}

Recovered RecoveryFile::recover(const Workbench& bench) {
    Recovered recovered;
    std::vector<std::pair<fs::path, FileLock>> taken;
    for (const fs::path& file : newest_first(file_.parent_path())) {
        std::optional<FileLock> lock = try_to_own(file);
        if (!lock) continue;
        try {
            const std::optional<std::string> bytes = read_if_present(file);
            const std::vector<Unsaved> work =
                bytes ? read_work(*bytes, bench.draft().layers()) : std::vector<Unsaved>{};
            const bool overlaps = std::ranges::any_of(work, [&](const Unsaved& one) {
                return std::ranges::count(recovered.files, one.file, &Unsaved::file) > 0;
            });
            recovered.more_remains = recovered.more_remains || overlaps;
            if (work.empty() || overlaps) continue;
            recovered.files.insert(recovered.files.end(), work.begin(), work.end());
            taken.emplace_back(file, std::move(*lock));
        } catch (const std::runtime_error& error) {
            const std::string aside = file.string() + ".damaged";
            std::error_code stuck;
            fs::rename(file, aside, stuck);
            recovered.error = fmt::format("{}: holds unsaved work that cannot be read: {}", aside, error.what());
        }
    }
    // Remove the old recovery files only after this workshop's file holds their contents.
    keep(recovered.files, bench);
    writer_.finish();
    if (write_failed_) return recovered;
    for (std::error_code harmless; const auto& [file, lock] : taken) {
        fs::remove(file, harmless);
        fs::remove(lock_file_of(file), harmless);
    }
    return recovered;
}

void RecoveryFile::keep(const std::vector<Unsaved>& files, const Workbench& bench) {
    if (file_.empty()) return;
    std::vector<StoredText> texts;
    texts.reserve(files.size());
    for (const auto& [file, before, after] : files)
        texts.push_back({stored_name(bench.draft().layers()[file.layer]), file.def.kind, file.def.id, before, after});
    writer_.post([this, bytes = texts.empty() ? FileText{} : flatten(pack(texts))] {
        try {
            if (bytes) {
                make_folder(file_.parent_path(), Readers::owner);
                if (!lock_) lock_ = try_to_own(file_);
                write_whole(file_, *bytes);
            } else if (lock_) {
                remove_file(file_);
            }
            write_failed_ = false;
        } catch (const BadFile&) {
            write_failed_ = true;
        }
    });
}

} // namespace totality
