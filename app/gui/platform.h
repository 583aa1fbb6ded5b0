#pragma once

namespace kinelab::gui {

enum class Need { window, pictures, plots };

/// Chooses Qt's platform, before the application is made: Qt would abort without a display. Pictures use the display
/// if there is one, for OpenGL, and plots never do. Throws Failure if a window is needed and cannot be had.
void preparePlatform(Need need);

/// Adds the fonts that the self-contained archive has beside the program. Needs the application.
void addOwnFonts();

}  // namespace kinelab::gui
