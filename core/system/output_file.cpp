#include "core/system/output_file.h"

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/stat.h>
#include <sys/xattr.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <charconv>
#include <csignal>
#include <cstdlib>
#include <mutex>
#include <optional>
#include <random>
#include <set>
#include <utility>

#include "core/base/error.h"

namespace kinelab {
namespace {

namespace fs = std::filesystem;

struct TemporaryFiles {
    std::mutex mutex;
    std::set<fs::path> paths;
};

TemporaryFiles& temporaryFiles() {
    static TemporaryFiles files;
    return files;
}

Failure cannotWrite(const fs::path& path, int error) {
    return Failure({KL_TEXT("cannot write '{}': {}"), path.string(), std::generic_category().message(error)});
}

/// Gives 0, or the error's number.
int writeAll(int descriptor, std::string_view bytes) {
    while (!bytes.empty()) {
        const ssize_t written = ::write(descriptor, bytes.data(), bytes.size());
        if (written < 0 && errno != EINTR) {
            return errno;
        }
        bytes.remove_prefix(written < 0 ? 0 : written);
    }
    return 0;
}

/// The descriptor that a path such as /dev/fd/1 stands for.
std::optional<int> ownDescriptor(const fs::path& path) {
    std::error_code ignored;
    const std::string name = path.filename();
    int descriptor = 0;
    const bool numbered = std::from_chars(name.data(), name.data() + name.size(), descriptor).ec == std::errc();
    return numbered && fs::equivalent(path.parent_path(), "/dev/fd", ignored) ? std::optional(descriptor)
                                                                              : std::nullopt;
}

/// Unlike fs::canonical, it also follows a link to a file that does not exist yet.
fs::path endOfLinks(fs::path path) {
    constexpr int mostLinks = 40;
    std::error_code ignored;
    for (int i = 0; i < mostLinks && !ownDescriptor(path) && fs::is_symlink(path, ignored); ++i) {
        path = path.parent_path() / fs::read_symlink(path, ignored);
    }
    return path;
}

/// Gives the new file the old one's group, owner, mode and access list, each as far as it can. Only root may give a
/// file away, but any member may give it to a group; and some file systems have none of these. The content matters
/// more.
void copyAccess(const fs::path& oldPath, const struct stat& old, int descriptor) {
    [[maybe_unused]] const int grouped = ::fchown(descriptor, static_cast<uid_t>(-1), old.st_gid);
    [[maybe_unused]] const int owned = ::fchown(descriptor, old.st_uid, static_cast<gid_t>(-1));
    ::fchmod(descriptor, old.st_mode & 0777);
    constexpr auto accessList = "system.posix_acl_access";
    std::array<char, 4096> list{};
    if (const ssize_t size = ::getxattr(oldPath.c_str(), accessList, list.data(), list.size()); size > 0) {
        ::fsetxattr(descriptor, accessList, list.data(), size, 0);
    }
}

}  // namespace

OutputFile::OutputFile(const fs::path& path) : shown_(path), temporary_(path) {
    struct stat old{};
    const bool exists = ::stat(path.c_str(), &old) == 0;
    if (!exists && (errno != ENOENT || !path.has_filename())) {
        throw cannotWrite(path, errno);
    }
    const fs::path end = endOfLinks(path);
    if (const auto own = ownDescriptor(end); own || (exists && !S_ISREG(old.st_mode))) {
        descriptor_ = own ? ::fcntl(*own, F_DUPFD_CLOEXEC, 0) : ::open(path.c_str(), O_WRONLY | O_CLOEXEC | O_NOCTTY);
        if (descriptor_ < 0) {
            throw cannotWrite(path, errno);
        }
        return;
    }
    // A rename would replace even a read-only file.
    if (exists && ::access(path.c_str(), W_OK) != 0) {
        throw cannotWrite(path, errno);
    }
    target_ = fs::absolute(end);
    openTemporary();
    if (exists) {
        copyAccess(path, old, descriptor_);
    }
}

void OutputFile::openTemporary() {
    constexpr std::size_t longestExtension = 16;
    const std::string extension = shown_.extension();
    std::random_device random;
    const std::scoped_lock lock(temporaryFiles().mutex);
    do {
        temporary_ = target_.parent_path() /
                     fmt::format(".kinelab-{:08x}{}", random(), extension.size() <= longestExtension ? extension : "");
        descriptor_ = ::open(temporary_.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
    } while (descriptor_ < 0 && errno == EEXIST);
    if (descriptor_ < 0) {
        throw cannotWrite(shown_, errno);
    }
    temporaryFiles().paths.insert(temporary_);
}

OutputFile::~OutputFile() {
    discard();
}

void OutputFile::discard() noexcept {
    if (descriptor_ >= 0) {
        ::close(std::exchange(descriptor_, -1));
    }
    const std::scoped_lock lock(temporaryFiles().mutex);
    if (!target_.empty() && temporaryFiles().paths.erase(temporary_) != 0) {
        ::unlink(temporary_.c_str());
    }
}

void OutputFile::write(std::string_view bytes) {
    if (const int error = writeAll(descriptor_, bytes)) {
        discard();  // so that a commit cannot follow
        throw cannotWrite(shown_, error);
    }
}

void OutputFile::commit() {
    // Without the sync, a power cut could leave an empty file under the old one's name.
    if ((!target_.empty() && ::fsync(descriptor_) != 0 && errno != EINVAL) ||
        ::close(std::exchange(descriptor_, -1)) != 0) {
        throw cannotWrite(shown_, errno);
    }
    if (!target_.empty()) {
        const std::scoped_lock lock(temporaryFiles().mutex);
        if (::rename(temporary_.c_str(), target_.c_str()) != 0) {
            throw cannotWrite(shown_, errno);
        }
        temporaryFiles().paths.erase(temporary_);
    }
}

void writeWholeFile(const fs::path& path, std::string_view bytes) {
    OutputFile file(path);
    file.write(bytes);
    file.commit();
}

void writeStandardOutput(std::string_view bytes) {
    if (const int error = writeAll(STDOUT_FILENO, bytes)) {
        throw Failure({KL_TEXT("cannot write to standard output: {}"), std::generic_category().message(error)});
    }
}

bool standardErrorIsTerminal() {
    return ::isatty(STDERR_FILENO) != 0;
}

void abandonOutputAndExit(int status, int signal) {
    const std::scoped_lock lock(temporaryFiles().mutex);
    for (const fs::path& path : temporaryFiles().paths) {
        ::unlink(path.c_str());
    }
    if (signal != 0) {
        std::signal(signal, SIG_DFL);
        std::raise(signal);
    }
    std::_Exit(status);
}

}  // namespace kinelab
