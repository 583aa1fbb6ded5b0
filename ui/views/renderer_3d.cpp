#include "ui/views/renderer_3d.h"

#include <QLineF>
#include <QOffscreenSurface>
#include <QOpenGLContext>
#include <QUrl>
#include <Qt3DCore/QAspectEngine>
#include <Qt3DCore/QAttribute>
#include <Qt3DCore/QBuffer>
#include <Qt3DCore/QEntity>
#include <Qt3DCore/QGeometry>
#include <Qt3DRender/QBlendEquationArguments>
#include <Qt3DRender/QClearBuffers>
#include <Qt3DRender/QCullFace>
#include <Qt3DRender/QDepthTest>
#include <Qt3DRender/QEffect>
#include <Qt3DRender/QGeometryRenderer>
#include <Qt3DRender/QGraphicsApiFilter>
#include <Qt3DRender/QMaterial>
#include <Qt3DRender/QRenderAspect>
#include <Qt3DRender/QRenderCapture>
#include <Qt3DRender/QRenderPass>
#include <Qt3DRender/QRenderSettings>
#include <Qt3DRender/QRenderSurfaceSelector>
#include <Qt3DRender/QRenderTarget>
#include <Qt3DRender/QRenderTargetOutput>
#include <Qt3DRender/QRenderTargetSelector>
#include <Qt3DRender/QShaderProgram>
#include <Qt3DRender/QTechnique>
#include <Qt3DRender/QTexture>
#include <Qt3DRender/QViewport>
#include <algorithm>
#include <cstddef>

namespace kinelab::ui {
namespace {

namespace core3d = Qt3DCore;
namespace render3d = Qt3DRender;

/// The fields are explained in resources/shaders/marks.frag.
struct Vertex {
    std::array<float, 3> position;
    std::array<float, 4> shape;
    std::array<float, 4> ends;
    std::array<float, 4> light;
    std::array<float, 4> color;
};

template <class... Numbers>
std::array<float, sizeof...(Numbers)> floats(Numbers... numbers) {
    return {static_cast<float>(numbers)...};
}

QSurfaceFormat coreFormat() {
    QSurfaceFormat format;
    format.setVersion(3, 3);
    format.setProfile(QSurfaceFormat::CoreProfile);
    return format;
}

/// Magnification is linear across the picture, as a depth buffer needs.
double depthOf(const Mark& mark, const ScreenPoint& point) {
    if (mark.level != Mark::Level::scene) {
        return mark.level == Mark::Level::ground ? 0.9999 : 0;
    }
    return 0.999 * (1 - point.magnification / (Camera::greatestMagnification + 1));
}

void appendQuad(std::vector<Vertex>& vertices, const Mark& mark, const Camera& camera, double pixelRatio) {
    const auto device = [&](QPointF at, double depth) {
        return floats(2 * at.x() / camera.size.width() - 1, 1 - 2 * at.y() / camera.size.height(), 2 * depth - 1);
    };
    const auto rgba = [](const QColor& color) {
        return floats(color.redF(), color.greenF(), color.blueF(), color.alphaF());
    };
    std::array<Vertex, 4> quad{};
    if (mark.kind == Mark::Kind::face) {
        for (std::size_t i = 0; i < quad.size(); ++i) {
            quad[i] = {.position = device(mark.points[i].at, depthOf(mark, mark.points[i])),
                       .shape = {0, 0, 0, 2},
                       .color = rgba(mark.colors[0])};
        }
    } else {
        const ScreenPoint& a = mark.points[0];
        const ScreenPoint& b = mark.points[1];
        const double length = QLineF(a.at, b.at).length();
        const QPointF along = length > 1e-6 ? (b.at - a.at) / length : QPointF(1, 0);
        const QPointF across(-along.y(), along.x());
        const bool rod = mark.kind == Mark::Kind::rod;
        const bool inScene = mark.level == Mark::Level::scene;
        const double radius = std::max(mark.radii[0], mark.radii[1]);
        const double halfWidth = radius + 1 / pixelRatio;
        const double cap = rod ? halfWidth : 0;
        const double depthPerPixel =
            a.magnification * camera.convergence / (camera.scale * pixelRatio * (Camera::greatestMagnification + 1));
        for (std::size_t i = 0; i < quad.size(); ++i) {
            const bool farther = i == 1 || i == 2;
            const double x = farther ? length + cap : -cap;
            const double y = i < 2 ? -halfWidth : halfWidth;
            quad[i] = {.position = device(a.at + x * along + y * across, 0.5),
                       .shape = floats(x * pixelRatio, y * pixelRatio, length * pixelRatio, rod ? 0 : 1),
                       .ends = floats(mark.radii[0] * pixelRatio, mark.radii[1] * pixelRatio, depthOf(mark, a),
                                      depthOf(mark, b)),
                       .light = floats(along.x(), along.y(), inScene ? depthPerPixel : 0,
                                       rod && inScene ? std::clamp(radius - 0.7, 0.0, 1.0) : 0),
                       .color = rgba(mark.colors[farther ? 1 : 0])};
        }
    }
    vertices.insert(vertices.end(), {quad[0], quad[1], quad[2], quad[0], quad[2], quad[3]});
}

render3d::QMaterial* marksMaterial() {
    auto* program = new render3d::QShaderProgram;
    program->setVertexShaderCode(render3d::QShaderProgram::loadSource(QUrl("qrc:/shaders/marks.vert")));
    program->setFragmentShaderCode(render3d::QShaderProgram::loadSource(QUrl("qrc:/shaders/marks.frag")));

    using Blend = render3d::QBlendEquationArguments;
    auto* blending = new Blend;
    blending->setSourceRgb(Blend::SourceAlpha);
    blending->setDestinationRgb(Blend::OneMinusSourceAlpha);
    blending->setSourceAlpha(Blend::Zero);
    blending->setDestinationAlpha(Blend::One);
    auto* depthTest = new render3d::QDepthTest;
    depthTest->setDepthFunction(render3d::QDepthTest::LessOrEqual);

    auto* pass = new render3d::QRenderPass;
    pass->setShaderProgram(program);
    pass->addRenderState(blending);
    pass->addRenderState(depthTest);
    auto* noCulling = new render3d::QCullFace;
    noCulling->setMode(render3d::QCullFace::NoCulling);
    pass->addRenderState(noCulling);

    auto* technique = new render3d::QTechnique;
    technique->graphicsApiFilter()->setApi(render3d::QGraphicsApiFilter::OpenGL);
    technique->graphicsApiFilter()->setProfile(render3d::QGraphicsApiFilter::CoreProfile);
    technique->graphicsApiFilter()->setMajorVersion(3);
    technique->graphicsApiFilter()->setMinorVersion(2);
    technique->addRenderPass(pass);
    auto* effect = new render3d::QEffect;
    effect->addTechnique(technique);
    auto* material = new render3d::QMaterial;
    material->setEffect(effect);
    return material;
}

}  // namespace

struct Renderer3D::Graph {
    Graph() {
        // The default renderer, RHI, captures upside down and crashes without OpenGL.
        qputenv("QT3D_RENDERER", "opengl");
        QSurfaceFormat::setDefaultFormat(coreFormat());
        surface.setFormat(coreFormat());
        surface.create();
        engine.setRunMode(core3d::QAspectEngine::Manual);
        engine.registerAspect(new render3d::QRenderAspect(&engine));

        auto* root = new core3d::QEntity;
        auto* settings = new render3d::QRenderSettings;
        settings->setRenderPolicy(render3d::QRenderSettings::OnDemand);
        settings->setActiveFrameGraph(frameGraph());
        root->addComponent(settings);
        auto* entity = new core3d::QEntity(root);
        entity->addComponent(quads());
        entity->addComponent(marksMaterial());
        engine.setRootEntity(core3d::QEntityPtr(root));
    }

    render3d::QFrameGraphNode* frameGraph() {
        auto* target = new render3d::QRenderTarget;
        const auto attach = [&](auto point, auto format) {
            auto* texture = new render3d::QTexture2D;
            texture->setFormat(format);
            auto* output = new render3d::QRenderTargetOutput;
            output->setAttachmentPoint(point);
            output->setTexture(texture);
            target->addOutput(output);
            return texture;
        };
        textures = {attach(render3d::QRenderTargetOutput::Color0, render3d::QAbstractTexture::RGBA8_UNorm),
                    attach(render3d::QRenderTargetOutput::Depth, render3d::QAbstractTexture::D24)};
        surfaceSelector = new render3d::QRenderSurfaceSelector;
        surfaceSelector->setSurface(&surface);
        auto* targetSelector = new render3d::QRenderTargetSelector(new render3d::QViewport(surfaceSelector));
        targetSelector->setTarget(target);
        clear = new render3d::QClearBuffers(targetSelector);
        clear->setBuffers(render3d::QClearBuffers::ColorDepthBuffer);
        capture = new render3d::QRenderCapture(clear);
        return surfaceSelector;
    }

    render3d::QGeometryRenderer* quads() {
        auto* geometry = new core3d::QGeometry;
        buffer = new core3d::QBuffer(geometry);
        buffer->setUsage(core3d::QBuffer::StreamDraw);
        const auto attribute = [&](const char* name, std::size_t offset, uint size) {
            geometry->addAttribute(
                new core3d::QAttribute(buffer, name, core3d::QAttribute::Float, size, 0, offset, sizeof(Vertex)));
        };
        attribute("position", offsetof(Vertex, position), 3);
        attribute("vertexShape", offsetof(Vertex, shape), 4);
        attribute("vertexEnds", offsetof(Vertex, ends), 4);
        attribute("vertexLight", offsetof(Vertex, light), 4);
        attribute("vertexColor", offsetof(Vertex, color), 4);
        mesh = new render3d::QGeometryRenderer;
        mesh->setGeometry(geometry);
        return mesh;
    }

    /// One pass of the engine draws, and the next hands over the picture.
    QImage grab() {
        const std::unique_ptr<render3d::QRenderCaptureReply> reply(capture->requestCapture());
        for (int pass = 0; pass < 10 && !reply->isComplete(); ++pass) {
            engine.processFrame();
        }
        return reply->image();
    }

    QOffscreenSurface surface;
    core3d::QAspectEngine engine;
    render3d::QRenderSurfaceSelector* surfaceSelector = nullptr;
    std::array<render3d::QTexture2D*, 2> textures{};
    render3d::QClearBuffers* clear = nullptr;
    render3d::QRenderCapture* capture = nullptr;
    core3d::QBuffer* buffer = nullptr;
    render3d::QGeometryRenderer* mesh = nullptr;
};

bool Renderer3D::available() {
    static const bool found = [] {
        QOpenGLContext context;
        context.setFormat(coreFormat());
        if (!context.create()) {
            return false;
        }
        QOffscreenSurface surface;
        surface.setFormat(context.format());
        surface.create();
        return context.makeCurrent(&surface) && !context.isOpenGLES() && context.format().version() >= qMakePair(3, 3);
    }();
    return found;
}

Renderer3D::Renderer3D() = default;
Renderer3D::~Renderer3D() = default;

QImage Renderer3D::render(const std::vector<Mark>& marks, const Camera& camera, const QColor& background,
                          double pixelRatio) {
    const bool first = !graph_;
    if (first) {
        graph_ = std::make_unique<Graph>();
    }
    std::vector<Vertex> vertices(3);  // An empty triangle: Qt3D takes a count of 0 to mean "all".
    vertices.reserve(3 + 6 * marks.size());
    for (const Mark& mark : marks) {
        appendQuad(vertices, mark, camera, pixelRatio);
    }
    graph_->buffer->setData(QByteArray(reinterpret_cast<const char*>(vertices.data()),
                                       static_cast<qsizetype>(vertices.size() * sizeof(Vertex))));
    graph_->mesh->setVertexCount(static_cast<int>(vertices.size()));
    graph_->clear->setClearColor(background);

    const QSize pixels = (camera.size * pixelRatio).toSize().expandedTo({1, 1});
    graph_->surfaceSelector->setExternalRenderTargetSize(pixels);
    for (auto* texture : graph_->textures) {
        texture->setSize(pixels.width(), pixels.height());
    }
    if (first) {
        graph_->grab();  // The first capture is blank: the shaders are not ready.
    }
    QImage image = graph_->grab();
    image.setDevicePixelRatio(pixelRatio);
    return image;
}

}  // namespace kinelab::ui
