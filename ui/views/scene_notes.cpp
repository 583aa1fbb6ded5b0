#include "ui/views/scene_notes.h"

#include <QCoreApplication>
#include <QPainter>
#include <algorithm>
#include <cmath>

#include "core/base/text.h"
#include "ui/style/text.h"
#include "ui/style/wording.h"

namespace kinelab::ui {
namespace {

constexpr double noteMargin = 12;
constexpr double noteRow = 18;

class Notes {
public:
    Notes(QPainter& painter, const Camera& camera, const Look& look)
        : painter_(painter), camera_(camera), look_(look), theme_(look.theme) {}

    /// Text just above a point of the scene, kept inside the picture and clear of the text before it.
    void label(const Vec3& position, const QString& text, const QColor& color) {
        const ScreenPoint point = camera_.project(position);
        if (point.nearness >= camera_.nearLimit() || !QRectF({}, camera_.size).contains(point.at)) {
            return;
        }
        QRectF box(0, 0, painter_.fontMetrics().horizontalAdvance(text) + 8, noteRow);
        box.moveTo(std::max(0.0, std::min(point.at.x() - box.width() / 2, camera_.size.width() - box.width())),
                   std::max(0.0, point.at.y() - noteRow - 6));
        while (std::ranges::any_of(taken_, [&](const QRectF& other) { return other.intersects(box); })) {
            box.translate(0, -noteRow - 1);
        }
        taken_.push_back(box);
        panel(box);
        painter_.setPen(color);
        painter_.drawText(box, Qt::AlignCenter, text);
    }

    /// A row at the bottom left: a bar as long as a round amount of a quantity.
    void keyRow(const QString& name, const Unit& unit, double pixelsPerSi, double longest, const QColor& color) {
        if (!std::isnormal(pixelsPerSi) || pixelsPerSi < 0) {
            return;
        }
        const ShownUnit shown = shownUnit(unit, look_.units);
        const double amount = shown.toSi(roundNumberBelow(shown.fromSi(longest / pixelsPerSi)));
        const QPointF from = nextKeyRow();
        const QPointF to = from + QPointF(amount * pixelsPerSi, 0);
        painter_.setPen(QPen(color, 1.5));
        painter_.drawLine(from, to);
        if (name.isEmpty()) {
            painter_.drawLine(from - QPointF(0, 3), from + QPointF(0, 3));
            painter_.drawLine(to - QPointF(0, 3), to + QPointF(0, 3));
        } else {
            painter_.drawLine(to, to + QPointF(-5, -3));
            painter_.drawLine(to, to + QPointF(-5, 3));
        }
        keyText(to, (name + " " + qString(formatQuantity(amount, unit, look_.units))).trimmed());
    }

    void tensionKey() {
        const QPointF from = nextKeyRow();
        const QRectF bar(from - QPointF(0, 2.5), QSizeF(44, 5));
        QLinearGradient colors(bar.topLeft(), bar.topRight());
        for (const double tension : {-1, 0, 1}) {
            colors.setColorAt((tension + 1) / 2, theme_.tensionColor(tension));
        }
        painter_.fillRect(bar, colors);
        keyText(from + QPointF(bar.width(), 0), QCoreApplication::translate("SceneNotes", "compressed to stretched"));
    }

    /// Each energy as a bar from zero, to the scale of the whole run.
    void energyBars(const Frame& frame) {
        const Recording& run = *frame.recording;
        const Scenario& scenario = *run.experiment.scenario;
        const std::array parts{EnergyChannel::kinetic, EnergyChannel::gravity, EnergyChannel::elastic,
                               EnergyChannel::dissipated, EnergyChannel::workInput};
        Extent scale{0, 1e-12 * run.model->plan().energyScale};
        for (const EnergyChannel part : parts) {
            scale.include(run.extents[scenario.channelIndex(part)].low);
            scale.include(run.extents[scenario.channelIndex(part)].high);
        }
        constexpr double nameWidth = 72;
        constexpr double barWidth = 50;
        panel(QRectF(noteMargin - 6, noteMargin - 4, nameWidth + barWidth + 68, noteRow * parts.size() + 8));
        for (std::size_t i = 0; i < parts.size(); ++i) {
            const Channel& channel = scenario.channels[scenario.channelIndex(parts[i])];
            const QRectF row(noteMargin, noteMargin + noteRow * static_cast<double>(i), nameWidth + barWidth + 56,
                             noteRow);
            const QRectF track(row.left() + nameWidth, row.top() + 4, barWidth, noteRow - 8);
            const double value = frame.channels[scenario.channelIndex(parts[i])];
            const auto xOf = [&](double energy) {
                return track.left() + barWidth * std::clamp((energy - scale.low) / (scale.high - scale.low), 0.0, 1.0);
            };
            painter_.fillRect(track, theme_.grid);
            painter_.fillRect(QRectF(QPointF(xOf(0), track.top()), QPointF(xOf(value), track.bottom())).normalized(),
                              theme_.color(channel.hue));
            painter_.fillRect(QRectF(xOf(0) - 0.5, track.top() - 2, 1, track.height() + 4), theme_.muted);
            painter_.setPen(theme_.muted);
            painter_.drawText(row, Qt::AlignVCenter, translated(channel.label));
            painter_.drawText(row, Qt::AlignVCenter | Qt::AlignRight,
                              qString(formatQuantity(std::abs(value) < 1e-6 * (scale.high - scale.low) ? 0 : value,
                                                     channel.unit, look_.units, 3)));
        }
    }

private:
    void panel(const QRectF& box) {
        painter_.setPen(Qt::NoPen);
        painter_.setBrush(withOpacity(theme_.surface, 0.8));
        painter_.drawRoundedRect(box, 4, 4);
    }

    QPointF nextKeyRow() { return {noteMargin, camera_.size.height() - noteMargin - 2 - noteRow * keyRows_++}; }

    void keyText(QPointF after, const QString& text) {
        panel(QRectF(after + QPointF(5, -8), QSizeF(painter_.fontMetrics().horizontalAdvance(text) + 6, 16)));
        painter_.setPen(theme_.muted);
        painter_.drawText(after + QPointF(8, 4), text);
    }

    QPainter& painter_;
    const Camera& camera_;
    const Look& look_;
    const Theme& theme_;
    int keyRows_ = 0;
    std::vector<QRectF> taken_;
};

/// Where a ghost is furthest from the run, which is where its tag tells most.
std::optional<Vec3> mostApart(const Scene& ghost, const std::vector<Vec3>& run) {
    const std::vector<Vec3> points = pointsOf(ghost);
    if (points.empty() || run.empty()) {
        return std::nullopt;
    }
    // The end of a trail is the point that the scenario follows.
    const std::vector<Vec3> trail = pointsOf(ghost, Layer::trails);
    if (!trail.empty()) {
        return trail.back();
    }
    std::size_t furthest = 0;
    const auto gap = [&](std::size_t i) { return (points[i] - run[i * run.size() / points.size()]).squaredNorm(); };
    for (std::size_t i = 0; i < points.size(); ++i) {
        furthest = gap(i) > gap(furthest) ? i : furthest;
    }
    return points[furthest];
}

}  // namespace

void paintSceneNotes(QPainter& painter, const Moment& moment, const Camera& camera, const Look& look) {
    const Scene& scene = moment.frame.scene;
    const Theme& theme = look.theme;
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setFont(drawingFont());
    Notes notes(painter, camera, look);
    for (const Label& label : scene.labels) {
        if (look.view.shows(label.style.layer)) {
            const QString amount = label.quantity ? qString(formatQuantity(label.quantity->value, label.quantity->unit,
                                                                           look.units, label.quantity->digits))
                                                  : "";
            notes.label(label.position, (translated(label.text) + " " + amount).trimmed(),
                        theme.color(label.style.role));
        }
    }
    for (const Ghost& ghost : moment.ghosts) {
        if (const auto position = mostApart(ghost.scene, pointsOf(scene))) {
            notes.label(*position, ghost.tag, theme.muted);
        }
    }
    if (camera.flat()) {
        notes.keyRow({}, units::meters, camera.scale, 110, theme.muted);
    }
    for (const ArrowScale& scale : scene.arrowScales) {
        if (look.view.shows(scale.layer)) {
            const auto info = std::ranges::find(switchableLayers(), scale.layer, &LayerInfo::layer);
            const Role role = scale.layer == Layer::velocity
                                  ? Role::velocity
                                  : (scale.layer == Layer::force ? Role::force : Role::angularMomentum);
            const QString layerName = info == switchableLayers().end() ? " " : translated(info->label);
            notes.keyRow(scale.name.empty() ? layerName : translated(scale.name), scale.unit,
                         scale.meters * camera.scale, 70, theme.color(scale.role.value_or(role)));
        }
    }
    if (look.view.shows(Layer::tension)) {
        notes.tensionKey();
    }
    if (look.view.energyBars) {
        notes.energyBars(moment.frame);
    }
}

}  // namespace kinelab::ui
