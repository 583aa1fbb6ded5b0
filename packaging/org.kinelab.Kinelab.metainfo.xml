<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.kinelab.Kinelab</id>
  <metadata_license>CC0-1.0</metadata_license>
  <project_license>GPL-3.0-or-later</project_license>
  <name>Kinelab</name>
  <summary>Laboratory for mechanics</summary>
  <developer_name>The Kinelab developers</developer_name>
  <description>
    <p>
      Pick a tower of gyroscopes, a floating-arm trebuchet, a falling slinky or a square on a spring. Drag its sliders,
      and watch it move in 3D and 2D beside live charts.
    </p>
    <ul>
      <li>Grab the model, and compare runs side by side</li>
      <li>See how far a run can be trusted</li>
      <li>Sweep and optimize any parameter</li>
      <li>Fit the model to your own measurements</li>
      <li>Export figures, movies and CSV</li>
    </ul>
  </description>
  <launchable type="desktop-id">org.kinelab.Kinelab.desktop</launchable>
  <provides>
    <binary>kinelab</binary>
    <binary>kinelab-cli</binary>
    <mediatype>application/x-kinelab-experiment</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="0.1.0" date="2026-12-25"/>
  </releases>
</component>
