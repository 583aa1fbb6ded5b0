// Preloaded into a program, this breaks off its first write to a file under $WRITE_FAULT_FOLDER half way.
// $WRITE_FAULT is a signal's number, which goes to the whole process group as Ctrl-C does; or 0 for a full disk.

#include <sys/syscall.h>
#include <unistd.h>

#include <atomic>
#include <cerrno>
#include <csignal>
#include <cstdlib>
#include <filesystem>
#include <string>

namespace {

bool isWatched(int descriptor) {
    const char* folder = std::getenv("WRITE_FAULT_FOLDER");
    std::error_code none;
    return folder != nullptr && std::filesystem::read_symlink("/proc/self/fd/" + std::to_string(descriptor), none)
                                    .string()
                                    .starts_with(folder);
}

}  // namespace

// NOLINTNEXTLINE(readability-inconsistent-declaration-parameter-name): the C library's names are reserved.
extern "C" ssize_t write(int descriptor, const void* bytes, size_t count) {
    static std::atomic<bool> brokenOff = false;
    if (!isWatched(descriptor)) {
        return syscall(SYS_write, descriptor, bytes, count);
    }
    if (!brokenOff.exchange(true)) {
        return syscall(SYS_write, descriptor, bytes, (count + 1) / 2);
    }
    if (const int signal = std::stoi(std::getenv("WRITE_FAULT")); signal != 0) {
        kill(0, signal);
        for (;;) {
            pause();  // A disk that never answers again, so the signal always comes in mid-write.
        }
    }
    errno = ENOSPC;
    return -1;
}
