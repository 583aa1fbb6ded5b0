#include "tests/support/past_limits.h"

#include "tests/support/zip_file.h"

namespace kinelab::test {
namespace {

/// A valid start, and then the piece until the file has about 15 MB. A `#` in the piece becomes a rising number.
void writeRepeated(const std::filesystem::path& path, const std::string& start, const std::string& piece) {
    std::string text = "scenario = 'square'\n" + start;
    const std::size_t mark = piece.find('#');
    const std::string before = piece.substr(0, mark);
    const std::string after = mark == std::string::npos ? "" : piece.substr(mark + 1);
    for (int number = 0; text.size() < 15'000'000; ++number) {
        text.append(before).append(mark == std::string::npos ? "" : std::to_string(number)).append(after);
    }
    writeFile(path, text);
}

void writeSparse(const std::filesystem::path& path, std::size_t bytes) {
    writeFile(path, "");
    std::filesystem::resize_file(path, bytes);
}

}  // namespace

std::vector<PastLimit> pastEveryLimit(const std::filesystem::path& folder) {
    writeSparse(folder / "large.toml", (16 << 20) + 1);
    writeSparse(folder / "large.csv", (100 << 20) + 1);
    writeFile(folder / "large.ods", zipOf({{"content.xml", std::string((100 << 20) + 1, ' ')}}));
    writeRepeated(folder / "lists.toml", "a = ", "[[[[[[[[");
    writeRepeated(folder / "tables.toml", "a = ", "{a = ");
    writeRepeated(folder / "dots.toml", "a", ".a.a.a.a");
    writeRepeated(folder / "values.toml", "a = [", "1,1,1,1,");
    writeRepeated(folder / "keys.toml", "[view]\n", "key#.a = 1\n");
    writeRepeated(folder / "headings.toml", "", "[[table#]]\n");
    writeRepeated(folder / "pins.toml", "", "[[pins]]" + std::string(1000, ' ') + "\n");

    const std::string run = "kinelab-cli run ";
    const std::string sweep = "kinelab-cli sweep square --csv out.csv --vary ";
    const std::string fit = "kinelab-cli fit square --match y=2 --vary gravity=1:2 --data ";
    std::vector<PastLimit> requests{
        {run + "gyrotower --set gyroscopes=101", "from 1 to 100"},
        {run + "gyrotower --set gyroscopes=1e18", "from 1 to 100"},
        {run + "gyrotower --set rim_points=501", "from 3 to 500"},
        {run + "gyrotower --set rim_points=2", "from 3 to 500"},
        {run + "slinky --set masses=5001", "from 2 to 5000"},
        {run + "slinky --set masses=1", "from 2 to 5000"},
        {run + "gyrotower --set duration=3601", "3600 s"},
        {run + "slinky --set duration=2h", "3600 s"},
        {run + "square --set duration=3601", "3600 s"},
        {run + "gyrotower --set gyroscopes=100 --set rim_points=500 --set time_step=9e-10", "10^10"},
        {run + "gyrotower --set stiffness=1e30", "10^10"},
        {run + "trebuchet --set method=rk4 --set time_step=1e-12", "10^10"},
        {run + "slinky --set method=symplectic_euler --set time_step=9e-11", "10^10"},
        {run + "square --set method=rk4 --set time_step=1e-9", "10^10"},
        {run + "square --csv out.csv --sample-interval 1e-7", "10^8"},
        {run + "trebuchet --csv out.csv --sample-interval 1e-8", "10^8"},
        {sweep + "gravity=1:2:1000001", "1000000"},
        {sweep + "gravity=1:2:1000 --vary width=1:2:1001", "1000000"},
        {sweep + "gravity=1:2:1e6 --vary width=1:2:1e6 --vary x0=1:2:1e6 --vary y0=1:2:1e6", "1000000"},
        {run + "large.toml", "16 MB"},
        {run + "./dev-zero", "16 MB"},
        {fit + "large.csv", "100 MB"},
        {fit + "dev-zero", "100 MB"},
        {fit + "large.ods", "100 MB"},
        {run + "lists.toml", "nested too deeply"},
        {run + "tables.toml", "nested too deeply"},
        {run + "dots.toml", "nested too deeply"},
        {run + "values.toml", "too many values"},
        {run + "keys.toml", "too many keys"},
        {run + "headings.toml", "too many keys"},
        {run + "pins.toml", "10"},
    };
    std::filesystem::create_symlink("/dev/zero", folder / "dev-zero");
    if (std::filesystem::exists(programPath("kinelab"))) {
        for (const std::string way : {"--export-plot", "--screenshot", "--export-movie"}) {
            requests.push_back({"kinelab square " + way + " out.png --size 16384x16385", "16384"});
        }
    }
    return requests;
}

ProcessResult runWithinAGigabyte(const PastLimit& request, const std::filesystem::path& folder) {
    return runProgram({"bash", "-c", "ulimit -v 976562; exec " + request.command},
                      {.environment = {{"PATH", pathWithPrograms()}}, .folder = folder});
}

}  // namespace kinelab::test
