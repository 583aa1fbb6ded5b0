#pragma once

#include <filesystem>
#include <string_view>

namespace kinelab {

/// A file that appears whole or not at all: it is written under a temporary name, and renamed by `commit`.
/// A symbolic link is followed, and a file that is replaced keeps its group and mode. A pipe or a device is written
/// directly. Every call throws Failure if it cannot do its part.
class OutputFile {
public:
    /// Make it before the long work, so that a target that cannot be written is found at once.
    explicit OutputFile(const std::filesystem::path& path);
    /// Without a commit, the target stays as it was.
    ~OutputFile();
    OutputFile(const OutputFile&) = delete;
    OutputFile& operator=(const OutputFile&) = delete;

    void write(std::string_view bytes);
    void commit();

    /// Where another program may write the content instead. It has the target's extension.
    /// For a pipe or a device it is the target itself.
    const std::filesystem::path& temporaryPath() const { return temporary_; }

private:
    void openTemporary();
    void discard() noexcept;

    std::filesystem::path shown_;   ///< as the user gave it
    std::filesystem::path target_;  ///< at the end of its links; empty if it is written directly
    std::filesystem::path temporary_;
    int descriptor_ = -1;
};

void writeWholeFile(const std::filesystem::path& path, std::string_view bytes);

/// Unbuffered. Throws Failure for a closed pipe or a full disk.
void writeStandardOutput(std::string_view bytes);

/// Whether someone is watching standard error.
bool standardErrorIsTerminal();

/// Removes the temporary file of every OutputFile, and ends the process without unwinding. Any thread may call it.
/// Unless `signal` is 0, the process dies of that instead of exiting.
[[noreturn]] void abandonOutputAndExit(int status, int signal = 0);

}  // namespace kinelab
