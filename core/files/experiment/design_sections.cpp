// The tables [scatter] and [search], whose words are those of the command line.
#include "core/base/text.h"
#include "core/files/experiment/file_sections.h"
#include "core/files/toml/toml_writer.h"

namespace kinelab {
namespace {

/// A list of texts, or one text.
template <class Item>
std::vector<Item> readEach(const TomlNode& table, std::string_view key, const Scenario& scenario) {
    std::vector<Item> items;
    if (const auto list = table.find(key)) {
        for (const TomlNode& item : list->isArray() ? list->items() : std::vector{*list}) {
            items.push_back(item.located([&] { return Item::parse(item.text(), scenario); }));
        }
    }
    return items;
}

template <class Item, class Spell>
std::string writeEach(std::string_view key, const std::vector<Item>& items, const Spell& spell) {
    std::vector<std::string> texts(items.size());
    std::ranges::transform(items, texts.begin(), [&](const Item& item) { return tomlText(std::invoke(spell, item)); });
    return items.empty() ? "" : tomlLine(key, tomlList(texts));
}

ScatterSettings readBuilds(const TomlNode& table, const Scenario& scenario) {
    ScatterSettings builds{readEach<Tolerance>(table, "spread", scenario)};
    if (const auto runs = table.find("runs")) {
        builds.runs = static_cast<std::size_t>(std::get<double>(runs->valueOf(scatterRunsParameter("runs"))));
    }
    if (const auto seed = table.find("seed")) {
        builds.seed = static_cast<std::uint64_t>(std::get<double>(seed->valueOf(seedParameter("seed"))));
    }
    return builds;
}

std::string writeBuilds(const ScatterSettings& builds) {
    return builds.tolerances.empty()
               ? ""
               : writeEach("spread", builds.tolerances, &Tolerance::spelled) +
                     tomlLine("runs", std::to_string(builds.runs)) + tomlLine("seed", std::to_string(builds.seed));
}

void readScatter(const TomlNode& table, Document& document) {
    table.allowOnly({"spread", "runs", "seed"});
    document.scatter = readBuilds(table, *document.experiment.scenario);
    document.scatter.check(*document.experiment.scenario);
}

void readSearch(const TomlNode& table, Document& document) {
    const Scenario& scenario = *document.experiment.scenario;
    table.allowOnly({"maximize", "minimize", "target", "vary", "require", "allow_warnings", "spread", "runs", "seed"});
    const bool minimize = table.find("minimize").has_value();
    if (minimize ? table.find("maximize").has_value() : !table.find("maximize") && !table.find("target")) {
        table.refuse(KL_TEXT("the search does not have one goal. Allowed: maximize or minimize, or only a target"));
    }
    table.required("vary");
    document.search = {.result = table.textOf(minimize ? "minimize" : "maximize"),
                       .maximize = !minimize,
                       .ranges = readEach<SearchRange>(table, "vary", scenario),
                       .requirements = readEach<Requirement>(table, "require", scenario),
                       .allowWarnings = table.find("allow_warnings") && table.required("allow_warnings").boolean(),
                       .targets = readEach<Target>(table, "target", scenario),
                       .builds = readBuilds(table, scenario)};
    document.search.check(scenario);
}

std::string writeSearch(const Document& document) {
    const Search& search = document.search;
    if (search.ranges.empty()) {
        return "";
    }
    return "\n[search]\n" + tomlTextLine(search.maximize ? "maximize" : "minimize", search.result) +
           writeEach("target", search.targets,
                     [](const Target& target) { return target.result + "=" + exactNumber(target.value); }) +
           writeEach("vary", search.ranges,
                     [](const SearchRange& range) {
                         return range.name + "=" + exactNumber(range.low) + ":" + exactNumber(range.high);
                     }) +
           writeEach("require", search.requirements, &Requirement::spelled) +
           (search.allowWarnings ? tomlLine("allow_warnings", "true") : "") + writeBuilds(search.builds);
}

}  // namespace

const FileSection scatterSection{"scatter", readScatter,
                                 [](const Document& document) {
                                     return (document.scatter.tolerances.empty() ? "" : "\n[scatter]\n") +
                                            writeBuilds(document.scatter);
                                 },
                                 [](const Document& document) { return !document.scatter.tolerances.empty(); }};

const FileSection searchSection{"search", readSearch, writeSearch,
                                [](const Document& document) { return !document.search.ranges.empty(); }};

}  // namespace kinelab
