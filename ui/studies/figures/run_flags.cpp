#include "ui/studies/figures/run_flags.h"

#include <QCoreApplication>
#include <QStringList>

#include "core/base/text.h"
#include "ui/style/wording.h"

namespace kinelab::ui {
namespace {

struct FlagKey {
    Q_DECLARE_TR_FUNCTIONS(FlagKey)
};

}  // namespace

void RunFlags::add(const SweepRun& run, QPointF spot, bool hasValue) {
    if (run.refused()) {
        refused_ << spot;
    } else if (run.summary.diverged()) {
        failed_ << spot;
    } else if (!hasValue) {
        valueless_[findNamed(scenario_.outcomes, run.summary.outcome).value()] << spot;
    } else if (!run.summary.warnings.empty()) {
        warned_ << spot;
        for (const Warning& warning : run.summary.warnings) {
            warnings_.try_emplace(warning.code, warning.label);
        }
    }
}

std::vector<Flags> RunFlags::flags() const {
    QStringList labels;
    for (const auto& [code, label] : warnings_) {
        labels << translated(label);
    }
    const QString warned = labels.size() > 2 ? FlagKey::tr("Warned") : FlagKey::tr("Warned: %1").arg(labels.join(", "));
    std::vector<Flags> all{{FlagKey::tr("Refused"), Flags::Symbol::slash, refused_},
                           {FlagKey::tr("Failed"), Flags::Symbol::cross, failed_}};
    constexpr std::array symbols{Flags::Symbol::ring, Flags::Symbol::square, Flags::Symbol::diamond,
                                 Flags::Symbol::plus, Flags::Symbol::dash};
    for (std::size_t i = 0; const auto& [index, points] : valueless_) {
        const Option& outcome = scenario_.outcomes[index];
        all.push_back({outcome.name == "completed" ? FlagKey::tr("No value")
                                                   : FlagKey::tr("No value: %1").arg(translated(outcome.label)),
                       symbols[i++ % symbols.size()], points});
    }
    all.push_back({warned, Flags::Symbol::triangle, warned_});
    std::erase_if(all, [](const Flags& kind) { return kind.points.isEmpty(); });
    return all;
}

}  // namespace kinelab::ui
