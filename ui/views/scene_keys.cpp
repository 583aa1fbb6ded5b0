#include "ui/views/scene_keys.h"

#include <QCoreApplication>
#include <algorithm>

#include "core/base/text.h"
#include "ui/style/text.h"
#include "ui/style/wording.h"

namespace kinelab::ui {
namespace {

class SceneKeys {
    Q_DECLARE_TR_FUNCTIONS(SceneKeys)

public:
    explicit SceneKeys(NotePainter& notes) : notes_(notes), painter_(notes.painter), theme_(notes.look.theme) {}

    /// A bar as long as a round amount of a quantity: an arrow if it has a name.
    void scale(const QString& name, const Unit& unit, double pixelsPerSi, double longest, const QColor& color) {
        if (!std::isnormal(pixelsPerSi) || pixelsPerSi < 0) {
            return;
        }
        const ShownUnit shown = shownUnit(unit, notes_.look.units);
        longest = std::min(longest, notes_.camera.size.width() / 5);
        const double amount = shown.toSi(roundNumberBelow(shown.fromSi(longest / pixelsPerSi)));
        const auto from = nextRow(amount * pixelsPerSi,
                                  (name + " " + qString(formatQuantity(amount, unit, notes_.look.units))).trimmed());
        if (!from) {
            return;
        }
        const QPointF to = *from + QPointF(amount * pixelsPerSi, 0);
        const double barb = name.isEmpty() ? 0 : -5;
        painter_.setPen(QPen(color, 1.5));
        painter_.drawLine(*from, to);
        painter_.drawLine(to, to + QPointF(barb, -3));
        painter_.drawLine(to, to + QPointF(barb, 3));
        if (name.isEmpty()) {
            painter_.drawLine(*from - QPointF(0, 3), *from + QPointF(0, 3));
        }
    }

    void tension() {
        if (const auto from = nextRow(44, tr("compressed to stretched"))) {
            const QRectF bar(*from - QPointF(0, 2.5), QSizeF(44, 5));
            QLinearGradient colors(bar.topLeft(), bar.topRight());
            for (const double tension : {-1, 0, 1}) {
                colors.setColorAt((tension + 1) / 2, theme_.tensionColor(tension));
            }
            painter_.fillRect(bar, colors);
        }
    }

    void nothingToDraw(const LayerInfo& layer) { nextRow(0, tr("%1: nothing to draw").arg(translated(layer.label))); }

private:
    /// Writes the text after a symbol of this width, and gives where the symbol starts.
    std::optional<QPointF> nextRow(double symbol, const QString& text) {
        const double indent = symbol > 0 ? symbol + 8 : 0;
        const QString shown = notes_.elided(text, notes_.camera.size.width() - NotePainter::margin - indent - 5);
        const QPointF start(NotePainter::margin,
                            notes_.camera.size.height() - NotePainter::margin - 2 - NotePainter::row * rows_++);
        const QRectF box(start - QPointF(4, 8.5), QSizeF(indent + notes_.widthOf(shown) + 8, 17));
        if (!notes_.layout.take(box)) {
            return std::nullopt;
        }
        notes_.panel(box);
        painter_.setPen(theme_.muted);
        painter_.drawText(start + QPointF(indent, 4), shown);
        return start;
    }

    NotePainter& notes_;
    QPainter& painter_;
    const Theme& theme_;
    int rows_ = 0;
};

bool drawsAnything(const Frame& frame, Layer layer, const Camera& camera) {
    const Scene& scene = frame.scene;
    const auto isOf = [&](const auto& shape) {
        return shape.style.layer == layer || (layer == Layer::tension && shape.style.tension);
    };
    const auto any = [&](const auto&... shapes) { return (std::ranges::any_of(shapes, isOf) || ...); };
    const auto& channels = frame.recording->experiment.scenario->channels;
    for (std::size_t i = 0; i < frame.recording->extents.size(); ++i) {
        if (channels[i].layer == layer && !frame.recording->extents[i].empty()) {
            return true;  // In the charts.
        }
    }
    return (layer == Layer::trails && frame.state.time == 0) ||
           any(scene.plates, scene.prisms, scene.lines, scene.links, scene.coils, scene.spheres, scene.labels) ||
           std::ranges::any_of(scene.arrows,
                               [&](const Arrow& arrow) { return isOf(arrow) && shownArrow(arrow, camera); });
}

}  // namespace

void paintKeys(NotePainter& notes, const Frame& frame) {
    const Look& look = notes.look;
    SceneKeys keys(notes);
    if (notes.camera.flat()) {
        keys.scale({}, units::meters, notes.camera.scale, 110, look.theme.muted);
    }
    for (const LayerInfo& info : switchableLayers()) {
        if (!look.view.shows(info.layer)) {
            continue;
        }
        if (!drawsAnything(frame, info.layer, notes.camera)) {
            keys.nothingToDraw(info);
            continue;
        }
        const Role role = info.layer == Layer::velocity
                              ? Role::velocity
                              : (info.layer == Layer::force ? Role::force : Role::angularMomentum);
        for (const ArrowScale& scale : frame.scene.arrowScales) {
            if (scale.layer == info.layer) {
                keys.scale(translated(scale.name.empty() ? info.label : scale.name), scale.unit,
                           scale.meters * notes.camera.scale, 70, look.theme.color(scale.role.value_or(role)));
            }
        }
        if (info.layer == Layer::tension) {
            keys.tension();
        }
    }
}

void paintEnergyBars(NotePainter& notes, const Frame& frame, double top) {
    const Recording& run = *frame.recording;
    const Scenario& scenario = *run.experiment.scenario;
    const Theme& theme = notes.look.theme;
    QPainter& painter = notes.painter;
    const std::array parts{EnergyChannel::kinetic, EnergyChannel::gravity, EnergyChannel::elastic,
                           EnergyChannel::dissipated, EnergyChannel::workInput};
    Extent scale{0, 1e-12 * run.model->plan().energyScale};
    double nameWidth = 0;
    for (const EnergyChannel part : parts) {
        const std::size_t index = scenario.channelIndex(part);
        scale.include(run.extents[index].low);
        scale.include(run.extents[index].high);
        nameWidth = std::max(nameWidth, notes.widthOf(translated(scenario.channels[index].label)) + 8);
    }
    const double valueWidth =
        notes.widthOf("-0.00000 " + qString(shownUnit(units::joules, notes.look.units).symbol)) + 6;
    const double barWidth =
        std::clamp(notes.camera.size.width() - nameWidth - valueWidth - 2 * NotePainter::margin, 12.0, 50.0);
    const QRectF rows(NotePainter::margin, top, nameWidth + barWidth + valueWidth, NotePainter::row * parts.size());
    if (!notes.layout.take(rows.adjusted(-6, -4, 6, 4))) {
        return;
    }
    notes.panel(rows.adjusted(-6, -4, 6, 4));
    for (QRectF row(rows.topLeft(), QSizeF(rows.width(), NotePainter::row)); const EnergyChannel part : parts) {
        const Channel& channel = scenario.channels[scenario.channelIndex(part)];
        const QRectF track(row.left() + nameWidth, row.top() + 4, barWidth, row.height() - 8);
        const double value = frame.channels[scenario.channelIndex(part)];
        const auto xOf = [&](double energy) {
            return track.left() + barWidth * std::clamp((energy - scale.low) / (scale.high - scale.low), 0.0, 1.0);
        };
        painter.fillRect(track, theme.grid);
        painter.fillRect(QRectF(QPointF(xOf(0), track.top()), QPointF(xOf(value), track.bottom())).normalized(),
                         theme.color(channel.hue));
        painter.fillRect(QRectF(xOf(0) - 0.5, track.top() - 2, 1, track.height() + 4), theme.muted);
        painter.setPen(theme.muted);
        painter.drawText(row, Qt::AlignVCenter, translated(channel.label));
        painter.drawText(row, Qt::AlignVCenter | Qt::AlignRight,
                         qString(formatQuantity(std::abs(value) < 1e-6 * (scale.high - scale.low) ? 0 : value,
                                                channel.unit, notes.look.units, 3)));
        row.translate(0, row.height());
    }
}

}  // namespace kinelab::ui
